#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace qd {

/// Text that is typed or shown, as code points in NFC.
using Text = std::u32string;
using TextView = std::u32string_view;

bool isUtf8(std::string_view bytes);
/// Decodes and composes. Throws `BadInput` unless the bytes are UTF-8.
Text toText(std::string_view utf8);
std::string toUtf8(TextView text);
std::string toUtf8(char32_t character);
/// Takes the first character off text that is not empty. A stray byte gives `?`.
char32_t takeCharacter(std::string_view& text);
/// The start of any bytes, on one line, to quote in a message.
Text excerptOf(std::string_view text);
/// With control characters and stray bytes escaped, so that a player's text can neither forge a
/// line nor steer the terminal.
std::string asOneLine(std::string_view message);

/// How a language pairs small letters with capitals. Turkish pairs `i` with `İ` and `ı` with `I`.
/// Dutch begins a word with `IJ`.
enum class Casing : std::uint8_t { Usual, Turkish, Dutch };

char32_t lowerCase(char32_t character, Casing casing = Casing::Usual);
char32_t upperCase(char32_t character, Casing casing = Casing::Usual);
/// A Greek word ends in `ς`. This and `upperCase` keep the text's length.
Text lowerCase(TextView text, Casing casing = Casing::Usual);
/// All in capitals, in which Greek has no tonos.
Text upperCase(TextView text, Casing casing = Casing::Usual);
/// As it begins a sentence.
Text capitalised(TextView word, Casing casing);
/// To search and to sort by: the same for every case of a letter, and for both Greek sigmas.
char32_t caseless(char32_t character, Casing casing = Casing::Usual);
Text caseless(TextView text, Casing casing = Casing::Usual);
/// To judge a key by: `Σ` is both `σ` and `ς`, which are not each other, and `Ε` is also `έ`.
bool differOnlyInCase(char32_t one, char32_t other, Casing casing);

/// `é` gives `e`.
char32_t withoutAccent(char32_t character);
/// The key that stands for a curly quote, a dash or an odd space. Other characters are their own.
char32_t plainKey(char32_t character);
/// The plain characters that it is a form of: `2` for `²`, `a` for `ａ` and `e` for `ẹ`.
Text lookAlikeOf(char32_t character);

/// What stands between the gaps. None of the pieces is empty.
template <typename IsGap>
std::vector<Text> piecesBetween(TextView text, IsGap isGap) {
    std::vector<Text> pieces(1);
    for (const char32_t character : text) {
        if (isGap(character)) {
            pieces.emplace_back();
        } else {
            pieces.back() += character;
        }
    }
    std::erase(pieces, Text{});
    return pieces;
}
/// `l` and `eau` for `l'eau!`.
std::vector<Text> runsOfLetters(TextView text);

bool isSpace(char32_t character);
/// Such as a soft hyphen or a mark of direction.
bool isInvisible(char32_t character);
bool isLetter(char32_t character);
bool isControl(char32_t character);
bool isCombining(char32_t character);

enum class Script : std::uint8_t { None, Latin, Greek, Cyrillic, Other };
/// `None` for anything but a letter.
Script scriptOf(char32_t character);

}  // namespace qd
