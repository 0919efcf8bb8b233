#include "words/reading/list_builder.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <utility>

#include "core/errors.hpp"
#include "core/spelling.hpp"
#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"
#include "typing/languages.hpp"
#include "words/reading/look_alikes.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

bool isOnEveryKeyboard(char32_t character) {
    return character >= U' ' && character <= U'~';
}

bool hasKey(char32_t character) {
    return isOnEveryKeyboard(plainKey(character)) || isLetter(character) ||
           TextView{U"¡¿£€§°№·"}.find(character) != TextView::npos;
}

/// With single spaces between its words and none around them.
Text singleSpaced(Text text) {
    std::ranges::replace_if(text, [](char32_t one) { return one == U'\t' || one == U'\n'; }, U' ');
    const auto twice = [](char32_t one, char32_t next) { return one == U' ' && next == U' '; };
    text.erase(std::ranges::unique(text, twice).begin(), text.end());
    text.erase(text.find_last_not_of(U' ') + 1);
    text.erase(0, text.find_first_not_of(U' '));
    return text;
}

}  // namespace

std::string ListBuilder::respelt(std::string_view text) {
    constexpr std::size_t kSignsNamed = 12;
    std::string spelt;
    spelt.reserve(text.size());
    while (!text.empty()) {
        const std::string_view from = text;
        const char32_t character = takeCharacter(text);
        const bool isPlain = isOnEveryKeyboard(character) || character == U'\n';
        if (const TextView keys = isPlain ? TextView{} : spellingOfSign(character); !keys.empty()) {
            spelt += toUtf8(keys);
            if (keys != U" " && signs_.size() < kSignsNamed && signs_.find(character) == kNone) {
                signs_ += character;
            }
        } else if (!isPlain && isSpace(character)) {
            spelt += ' ';
        } else if (isPlain || !isInvisible(character)) {
            spelt += from.substr(0, from.size() - text.size());
        } else {
            note({message("Invisible marks, such as soft hyphens, are left out.")});
        }
    }
    return spelt;
}

void ListBuilder::keepColumns(Text heading, std::vector<Column> others) {
    list_.heading = std::move(heading);
    list_.otherColumns = std::move(others);
}

void ListBuilder::offer(std::size_t line, std::string_view entry,
                        std::span<const std::string> row) {
    // More bytes than this cannot compose to an entry within the limit, so they are not decoded.
    const bool mayFit = entry.size() <= kLongestEntry * 12;
    Text text = mayFit ? typable(line, singleSpaced(toText(entry))) : Text{};
    if (mayFit && text.size() <= kLongestEntry) {
        if (!text.empty()) {
            list_.entries.push_back(std::move(text));
            for (Column& column : list_.otherColumns) {
                const std::size_t index = column.number - 1;
                column.cells.push_back(index < row.size() ? toText(row[index]) : Text{});
                std::ranges::replace_if(column.cells.back(), isControl, U' ');
            }
        }
    } else if (entry.find_first_of(kBlanks) == kNone) {
        skip(line, entry, SkipReason::TooLong);
    } else {
        note({.sentence = message("Entries of over 64 characters are kept word by word, such as "
                                  "that of line {number}."),
              .number = line});
        for (const std::string_view word : piecesOf(entry)) {
            offer(line, word);
        }
    }
}

/// A character that cannot be typed or shown gives way to its look-alike, or costs only itself.
Text ListBuilder::typable(std::size_t line, Text entry) {
    const auto fits = [this](char32_t one) {
        return isOnEveryKeyboard(one) || (hasKey(one) && canShow_(one));
    };
    if (std::ranges::all_of(entry, fits)) {
        return entry;
    }
    Text kept;
    Text lost;
    for (const char32_t character : entry) {
        const Text plain = fits(character) ? Text{character} : lookAlikeOf(character);
        if (plain.empty() || !std::ranges::all_of(plain, fits)) {
            lost += character;
            continue;
        }
        kept += plain;
        if (plain != Text{character}) {
            note({.sentence = message("Rare characters are typed by their look-alikes, such as "
                                      "{text} in line {number}."),
                  .text = plain,
                  .number = line});
        }
    }
    const bool lostLetters = std::ranges::any_of(lost, isLetter);
    if (!lost.empty()) {
        skip(line, toUtf8(lost), lostLetters ? SkipReason::NoGlyph : SkipReason::NoKey);
    }
    const bool onlySignsAreLeft = lostLetters && std::ranges::none_of(kept, isLetter);
    return onlySignsAreLeft ? Text{} : singleSpaced(toText(toUtf8(kept)));
}

void ListBuilder::skip(std::size_t line, std::string_view text, SkipReason reason) {
    list_.skipped.push_back({.line = line, .excerpt = excerptOf(text), .reason = reason});
}

void ListBuilder::comment(std::size_t line, std::string_view text) {
    using typing::SideWords;
    static const std::map<Text, Text SideWords::*> kSideWords{{U"boost", &SideWords::boost},
                                                              {U"bomb", &SideWords::bomb},
                                                              {U"prism", &SideWords::prism},
                                                              {U"super", &SideWords::super}};
    const std::size_t colon = text.find(':');
    const Text key = colon == kNone ? Text{} : nameKey(text.substr(1, colon - 1));
    const std::string_view value = trimmed(text.substr(colon + 1));
    if (key == U"title") {
        entitle(value);
    } else if (key == U"language") {
        // A code with a country, such as `en-US`, chooses a voice.
        const typing::WordLanguage* const named = typing::languageNamed(excerptOf(value));
        list_.language = named != nullptr ? std::string{named->code} : toUtf8(excerptOf(value));
    } else if (key == U"forks") {
        list_.sideWords.forks = forkWords(line, value);
    } else if (const auto pair = piecesOf(value, ", "); key == U"bank, carry" && pair.size() == 2) {
        list_.sideWords.bank = sideWord(line, pair.front());
        list_.sideWords.carry = sideWord(line, pair.back());
        if (caseless(list_.sideWords.bank.front()) == caseless(list_.sideWords.carry.front())) {
            throw BadInput{fmt::format("line {}: give each word another first letter", line)};
        }
    } else if (kSideWords.contains(key)) {
        list_.sideWords.*kSideWords.at(key) = sideWord(line, value);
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

void ListBuilder::note(Note note) {
    const auto sentenceOf = [](const Note& one) { return one.sentence.english; };
    if (std::ranges::count(list_.notes, sentenceOf(note), sentenceOf) == 0) {
        list_.notes.push_back(std::move(note));
    }
}

WordList ListBuilder::finish() && {
    std::ranges::stable_sort(list_.skipped, {}, &Skipped::line);
    if (list_.entries.empty()) {
        throw BadInput{"there are no words to type" +
                       (list_.skipped.empty() ? "" : "; " + describe(list_.skipped.back())) +
                       (list_.isInDoubt() ? ". " + remarksOn(list_).front() : "")};
    }
    if (!signs_.empty()) {
        note({message("These signs are spelt with plain keys: {text}"), signs_});
    }
    if (Text word = replaceLookAlikes(list_.entries); !word.empty()) {
        note({message("Letters of another alphabet are read as they look, such as in {text}."),
              std::move(word)});
    }
    std::erase_if(list_.otherColumns,
                  [](const Column& one) { return std::ranges::all_of(one.cells, &Text::empty); });
    return std::move(list_);
}

}  // namespace qd::words
