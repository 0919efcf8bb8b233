#include "typing/block_list.hpp"

#include <algorithm>

#include "core/text_file.hpp"

namespace qd::typing {
namespace {

std::vector<Text> caselessWordsOf(TextView text) {
    std::vector<Text> words(1);
    for (const char32_t character : text) {
        if (isLetter(character) || (character >= U'0' && character <= U'9')) {
            words.back() += caseless(character);
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, Text{});
    return words;
}

}  // namespace

BlockList::BlockList(const std::filesystem::path& folder) {
    for (const auto& file : std::filesystem::directory_iterator{folder}) {
        // Copying from a Mac leaves hidden `._NAME.txt` files that hold no text.
        if (file.path().extension() != ".txt" || file.path().filename().string().starts_with('.')) {
            continue;
        }
        const std::string text = readTextFile(file.path());
        for (const std::string_view line : linesOf(text)) {
            Text entry = caseless(toText(trimmed(line)));
            if (entry.empty() || entry.starts_with(U'#')) {
                continue;
            }
            if (entry.find(U'*') == Text::npos) {
                whole_.insert(std::move(entry));
                continue;
            }
            entry.insert(0, entry.starts_with(U'*') ? U"" : U" ");
            entry += entry.ends_with(U'*') ? U"" : U" ";
            std::erase(entry, U'*');
            parts_.push_back(std::move(entry));
        }
    }
}

bool BlockList::blocks(TextView text) const {
    const std::vector<Text> words = caselessWordsOf(text);
    const auto pairs = [this](const Text& first, const Text& second) {
        return whole_.contains(first + U' ' + second);
    };
    return std::ranges::any_of(words, [this](const Text& word) { return blocksWord(word); }) ||
           std::ranges::adjacent_find(words, pairs) != words.end();
}

bool BlockList::blocksPair(TextView first, TextView second) const {
    const std::vector<Text> before = caselessWordsOf(first);
    const std::vector<Text> after = caselessWordsOf(second);
    return !before.empty() && !after.empty() &&
           whole_.contains(before.back() + U' ' + after.front());
}

bool BlockList::blocksWord(const Text& word) const {
    const Text spaced = U' ' + word + U' ';
    return whole_.contains(word) || std::ranges::any_of(parts_, [&spaced](const Text& part) {
               return spaced.find(part) != Text::npos;
           });
}

}  // namespace qd::typing
