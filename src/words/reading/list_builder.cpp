#include "words/reading/list_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/errors.hpp"
#include "core/parsing.hpp"
#include "core/text_file.hpp"
#include "words/reading/look_alikes.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

/// More bytes than this cannot compose to an entry within the limit, so they are never decoded.
constexpr std::size_t kLongestEntryBytes = kLongestEntry * 12;

struct SideWordKey {
    TextView key;
    Text typing::SideWords::* word;
};

constexpr std::array kSideWordKeys{
    SideWordKey{U"boost", &typing::SideWords::boost},
    SideWordKey{U"bomb", &typing::SideWords::bomb},
    SideWordKey{U"prism", &typing::SideWords::prism},
    SideWordKey{U"super", &typing::SideWords::super},
};

bool hasKey(char32_t character) {
    constexpr TextView kNationalSigns = U"¡¿£€§°№·";
    const char32_t key = plainKey(character);
    return (key >= U' ' && key <= U'~') || isLetter(key) ||
           kNationalSigns.find(key) != TextView::npos;
}

/// With single spaces between its words and none around them.
Text singleSpaced(TextView text) {
    Text spaced;
    for (const char32_t character : text) {
        if (character != U' ' && character != U'\t' && character != U'\n') {
            spaced.push_back(character);
        } else if (!spaced.empty() && spaced.back() != U' ') {
            spaced.push_back(U' ');
        }
    }
    if (spaced.ends_with(U' ')) {
        spaced.pop_back();
    }
    return spaced;
}

}  // namespace

void ListBuilder::offer(std::size_t line, std::string_view entry) {
    if (entry.size() <= kLongestEntryBytes) {
        if (Text text = singleSpaced(toText(entry)); text.size() <= kLongestEntry) {
            keep(line, entry, std::move(text));
            return;
        }
    }
    if (entry.find_first_of(kBlanks) == std::string_view::npos) {
        skip(line, entry, SkipReason::TooLong);
        return;
    }
    for (const std::string_view word : piecesOf(entry)) {
        offer(line, word);
    }
}

void ListBuilder::keep(std::size_t line, std::string_view source, Text entry) {
    const auto unseen = [this](char32_t one) { return hasKey(one) && !canShow_(one); };
    if (std::ranges::any_of(entry, unseen)) {
        skip(line, source, SkipReason::NoGlyph);
        return;
    }
    // A tick or a star beside a word costs only itself.
    if (!std::ranges::all_of(entry, hasKey)) {
        const auto strays = std::ranges::stable_partition(entry, hasKey);
        skip(line, toUtf8(Text{strays.begin(), strays.end()}), SkipReason::NoKey);
        entry = singleSpaced(toText(toUtf8(Text{entry.begin(), strays.begin()})));
    }
    if (isRuledLine(source)) {
        skip(line, source, SkipReason::Decoration);
    } else if (!entry.empty()) {
        list_.entries.push_back(std::move(entry));
    }
}

void ListBuilder::skip(std::size_t line, std::string_view text, SkipReason reason) {
    list_.skipped.push_back({.line = line, .excerpt = excerptOf(text), .reason = reason});
}

void ListBuilder::comment(std::size_t line, std::string_view text) {
    const std::size_t colon = text.find(':');
    const Text key = colon == std::string_view::npos ? Text{} : nameKey(text.substr(1, colon - 1));
    const std::string_view value = trimmed(text.substr(colon + 1));
    const auto* side = std::ranges::find(kSideWordKeys, key, &SideWordKey::key);
    if (key == U"title") {
        entitle(value);
    } else if (key == U"forks") {
        list_.sideWords.forks = forkWords(line, value);
    } else if (side != kSideWordKeys.end()) {
        list_.sideWords.*side->word = sideWord(line, value);
    } else {
        skip(line, text, SkipReason::Comment);
    }
}

Text ListBuilder::sideWord(std::size_t line, std::string_view word) const {
    constexpr std::size_t kLongestSideWord = 16;
    Text text = excerptOf(word);
    const auto fits = [this](char32_t one) { return isLetter(one) && canShow_(one); };
    if (text.empty() || text.size() > kLongestSideWord || !std::ranges::all_of(text, fits)) {
        throw BadInput{fmt::format(
            "line {}: \"{}\" cannot be a side word. Use 1 to {} letters that the font can show",
            line, toUtf8(text), kLongestSideWord)};
    }
    return text;
}

std::vector<Text> ListBuilder::forkWords(std::size_t line, std::string_view words) const {
    std::vector<Text> forks;
    std::set<char32_t> initials;
    for (const std::string_view word : piecesOf(words, ",; \t")) {
        forks.push_back(sideWord(line, word));
        initials.insert(lowerCase(forks.back().front()));
    }
    if (forks.size() < 2 || initials.size() != forks.size()) {
        throw BadInput{fmt::format(
            "line {}: give two or more fork words, each with another first letter", line)};
    }
    return forks;
}

void ListBuilder::entitle(std::string_view title) {
    if (list_.title.empty()) {
        list_.title = excerptOf(title.substr(0, title.find_last_not_of(": \t") + 1));
    }
}

WordList ListBuilder::finish() && {
    std::ranges::stable_sort(list_.skipped, {}, &Skipped::line);
    if (list_.entries.empty()) {
        throw BadInput{"there are no words to type" +
                       (list_.skipped.empty() ? "" : "; " + describe(list_.skipped.back()))};
    }
    replaceLookAlikes(list_.entries);
    return std::move(list_);
}

}  // namespace qd::words
