#include "typing/block_list.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "core/text/text_file.hpp"
#include "typing/languages.hpp"

namespace qd::typing {
namespace {

/// Not `caseless`, which would make one word of Turkish `sık` and `sik`.
char32_t blockedForm(char32_t character, Casing casing) {
    return character == U'ς' ? U'σ' : lowerCase(character, casing);
}

std::vector<Text> blockedFormsIn(TextView text, Casing casing) {
    Text lowered{text};
    std::ranges::transform(text, lowered.begin(),
                           [casing](char32_t one) { return blockedForm(one, casing); });
    return piecesBetween(lowered,
                         [](char32_t one) { return !isLetter(one) && (one < U'0' || one > U'9'); });
}

}  // namespace

/// All are sorted.
struct BlockList::Entries {
    /// Whole words, and pairs with a space between.
    std::vector<Text> whole;
    /// Parts of words, with a space at an end that has to be the word's own. None starts another.
    std::vector<Text> parts;
    /// Whole words that are let pass, whatever else holds.
    std::vector<Text> innocent;

    void add(Text entry) {
        if (entry.find(U'*') == Text::npos) {
            whole.push_back(std::move(entry));
            return;
        }
        entry.insert(0, entry.starts_with(U'*') ? U"" : U" ");
        entry += entry.ends_with(U'*') ? U"" : U" ";
        std::erase(entry, U'*');
        parts.push_back(std::move(entry));
    }

    void sort() {
        std::ranges::sort(innocent);
        std::ranges::sort(whole);
        std::ranges::sort(parts);
        std::vector<Text> shortest;
        for (Text& part : parts) {
            if (shortest.empty() || !part.starts_with(shortest.back())) {
                shortest.push_back(std::move(part));
            }
        }
        parts = std::move(shortest);
    }

    bool hasPartOf(const Text& word) const {
        const Text spaced = U' ' + word + U' ';
        for (TextView rest = spaced; !rest.empty(); rest.remove_prefix(1)) {
            const auto after =
                std::ranges::partition_point(parts, [rest](TextView part) { return part <= rest; });
            if (after != parts.begin() && rest.starts_with(*std::prev(after))) {
                return true;
            }
        }
        return false;
    }
};

struct BlockList::Files {
    Entries everywhere;
    /// By the file's name. English is always there.
    std::map<std::string, Entries> own{{"english", {}}};
};

BlockList::BlockList(const std::filesystem::path& folder) {
    auto files = std::make_shared<Files>();
    for (const auto& file : filesIn(folder, ".txt", MissingFolder::Throws)) {
        Entries& own = files->own[file.stem().string()];
        const std::string text = readTextFile(file);
        for (std::string_view line : linesOf(text)) {
            line = trimmed(line);
            if (line.empty() || line.starts_with('#')) {
                continue;
            }
            const bool isOwn = line.starts_with('~') || line.starts_with('!');
            Text entry = toText(line.substr(isOwn ? 1 : 0));
            std::ranges::transform(entry, entry.begin(),
                                   [](char32_t one) { return blockedForm(one, Casing::Usual); });
            if (line.starts_with('!')) {
                own.innocent.push_back(std::move(entry));
            } else {
                (isOwn ? own : files->everywhere).add(std::move(entry));
            }
        }
        own.sort();
    }
    files->everywhere.sort();
    own_ = &files->own.at("english");
    files_ = std::move(files);
}

BlockList BlockList::in(std::string_view language) const {
    const WordLanguage* known = languageWithCode(language);
    known = known == nullptr && isUtf8(language) ? languageNamed(toText(language)) : known;
    const auto own = files_->own.find(std::string{known != nullptr ? known->name : ""});
    BlockList list = *this;
    list.own_ = own != files_->own.end() ? &own->second : &files_->own.at("english");
    list.casing_ = known != nullptr ? known->casing : Casing::Usual;
    return list;
}

bool BlockList::blocks(TextView text) const {
    const std::vector<Text> words = blockedFormsIn(text, casing_);
    const auto isBlocked = [this](const Text& word) {
        return !std::ranges::binary_search(own_->innocent, word) &&
               (blocksWhole(word) || files_->everywhere.hasPartOf(word) || own_->hasPartOf(word));
    };
    const auto pairs = [this](const Text& first, const Text& second) {
        return blocksWhole(first + U' ' + second);
    };
    return std::ranges::any_of(words, isBlocked) ||
           std::ranges::adjacent_find(words, pairs) != words.end();
}

bool BlockList::blocksPair(TextView first, TextView second) const {
    const std::vector<Text> before = blockedFormsIn(first, casing_);
    const std::vector<Text> after = blockedFormsIn(second, casing_);
    return !before.empty() && !after.empty() && blocksWhole(before.back() + U' ' + after.front());
}

bool BlockList::blocksWhole(const Text& words) const {
    return std::ranges::binary_search(files_->everywhere.whole, words) ||
           std::ranges::binary_search(own_->whole, words);
}

}  // namespace qd::typing
