#include "game/classroom/names.hpp"

#include <algorithm>
#include <array>

#include "core/errors.hpp"
#include "core/language/translation.hpp"
#include "core/spelling.hpp"
#include "history/profile.hpp"

namespace qd::game {
namespace {

/// None is empty.
std::vector<Text> piecesOf(TextView text, TextView separators) {
    return piecesBetween(text, [separators](char32_t character) {
        return separators.find(plainKey(character)) != TextView::npos;
    });
}

/// Its words with one space between them, less any numbering or bullet in front.
Text nameOnLine(TextView line) {
    Text name;
    for (const Text& word : piecesOf(line, U" \t")) {
        if (!name.empty() || std::ranges::any_of(word, isLetter)) {
            name += (name.empty() ? U"" : U" ") + word;
        }
    }
    return name.substr(0, name.find_last_not_of(U" ,;") + 1);
}

bool isHeading(TextView line) {
    constexpr std::array<TextView, 13> kHeadingWords{
        U"name",    U"names", U"first",  U"last",     U"full",     U"surname", U"forename",
        U"student", U"pupil", U"pupils", U"students", U"children", U"child"};
    return line.ends_with(U':') ||
           std::ranges::all_of(piecesOf(lowerCase(line), U" ,;"), [&](const Text& word) {
               return std::ranges::count(kHeadingWords, word) > 0;
           });
}

void addName(ClassList& list, const Text& name) {
    const std::string utf8 = toUtf8(toText(toUtf8(name)));
    if (toText(utf8).size() > history::kLongestProfileName) {
        throw BadInput{
            toUtf8(tr("“{name}” has more than {most} letters. Shorten it.",
                      {{"name", excerptOf(utf8)}, {"most", history::kLongestProfileName}}))};
    }
    if (history::findProfile(list.names, utf8)) {
        throw BadInput{toUtf8(
            tr("“{name}” is there twice. Add an initial to tell them apart.", {{"name", name}}))};
    }
    if (list.names.size() == kMostNamesAtOnce) {
        throw BadInput{
            toUtf8(tr("At most {most} names can be added at once.", {{"most", kMostNamesAtOnce}}))};
    }
    list.names.push_back(utf8);
}

}  // namespace

Text plainName(TextView name) {
    Text plain;
    for (const char32_t letter : name) {
        plain += caseless(plainSpelling(plainKey(letter)));
    }
    return plain;
}

bool isFoundBy(TextView typed, TextView name) {
    const Text plain = plainName(name);
    const Text start = plainName(typed);
    return plain.starts_with(start) || plain.find(U' ' + start) != Text::npos ||
           plain.find(U'-' + start) != Text::npos;
}

ClassList readClassList(TextView pasted) {
    ClassList list;
    std::vector<Text> lines;
    for (const Text& line : piecesOf(pasted, U"\r\n")) {
        if (const Text name = nameOnLine(line); !name.empty()) {
            (lines.empty() && isHeading(name) ? list.leftOut : lines).push_back(name);
        }
    }
    // On several lines a comma is part of a name, as in "Okafor, Ada".
    for (const Text& line : lines.size() == 1 ? piecesOf(lines.front(), U",;") : lines) {
        if (const Text name = nameOnLine(line); !name.empty()) {
            addName(list, name);
        }
    }
    return list;
}

}  // namespace qd::game
