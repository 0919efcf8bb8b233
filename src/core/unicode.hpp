#pragma once

#include <cstdint>
#include <string>
#include <string_view>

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

char32_t lowerCase(char32_t character);
char32_t upperCase(char32_t character);
Text lowerCase(TextView text);
Text upperCase(TextView text);
/// The same for every case of a letter, and for both Greek sigmas.
char32_t caseless(char32_t character);
Text caseless(TextView text);
/// `é` gives `e`.
char32_t withoutAccent(char32_t character);
/// The key that stands for a curly quote, a dash or an odd space. Other characters are their own.
char32_t plainKey(char32_t character);
/// The plain characters that it is a form of: `2` for `²`, `a` for `ａ` and `e` for `ẹ`.
Text lookAlikeOf(char32_t character);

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
