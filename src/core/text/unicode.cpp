#include "core/text/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/errors.hpp"

namespace qd {
namespace {

utf8proc_int32_t codeOf(char32_t character) {
    return static_cast<utf8proc_int32_t>(character);
}

utf8proc_category_t categoryOf(char32_t character) {
    return utf8proc_category(codeOf(character));
}

/// Fills `codes` as far as it reaches, and returns the length needed or a negative error.
utf8proc_ssize_t decompose(std::string_view bytes, std::vector<utf8proc_int32_t>& codes,
                           utf8proc_option_t how) {
    return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                              std::ssize(bytes), codes.data(), std::ssize(codes), how);
}

bool isAscii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; });
}

Text composed(std::string_view utf8, utf8proc_option_t decomposition) {
    // Only a compatibility form has more than twice as many code points as the text has bytes.
    std::vector<utf8proc_int32_t> codes(utf8.size() * (decomposition == UTF8PROC_COMPOSE ? 2 : 8));
    const utf8proc_ssize_t count = decompose(utf8, codes, decomposition);
    if (count < 0) {
        throw BadInput{"the text is not UTF-8"};
    }
    const utf8proc_ssize_t length = utf8proc_normalize_utf32(
        codes.data(), count, static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
    return {codes.begin(), codes.begin() + length};
}

}  // namespace

bool isUtf8(std::string_view bytes) {
    std::vector<utf8proc_int32_t> none;
    return decompose(bytes, none, UTF8PROC_COMPOSE) >= 0;
}

Text toText(std::string_view utf8) {
    // Most text is ASCII, and a list may have a million lines of it.
    return isAscii(utf8) ? Text(utf8.begin(), utf8.end()) : composed(utf8, UTF8PROC_COMPOSE);
}

std::string toUtf8(TextView text) {
    std::string utf8;
    for (const char32_t character : text) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        utf8.append(bytes.begin(),
                    bytes.begin() + utf8proc_encode_char(codeOf(character), bytes.data()));
    }
    return utf8;
}

std::string toUtf8(char32_t character) {
    return toUtf8(TextView{&character, 1});
}

char32_t takeCharacter(std::string_view& text) {
    utf8proc_int32_t code{};
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(code) : U'?';
}

Text excerptOf(std::string_view text) {
    constexpr std::size_t kExcerptLength = 48;
    Text excerpt;
    while (!text.empty() && excerpt.size() < kExcerptLength) {
        const char32_t character = takeCharacter(text);
        const bool blank = character == U'\t' || character == U'\n';
        excerpt.push_back(blank ? U' ' : character);
    }
    std::ranges::replace_if(excerpt, isControl, U'?');
    return toText(toUtf8(excerpt) + (text.empty() ? "" : "..."));
}

std::string asOneLine(std::string_view message) {
    std::string line;
    if (!isUtf8(message)) {
        for (const char byte : message) {
            const auto code = static_cast<unsigned char>(byte);
            line += code >= ' ' && code <= '~' ? std::string{byte} : fmt::format("\\x{:02x}", code);
        }
        return line;
    }
    for (const char32_t character : toText(message)) {
        const bool breaksLine = character == U'\u2028' || character == U'\u2029';
        line += isControl(character) || breaksLine
                    ? fmt::format("\\x{:02x}", static_cast<std::uint32_t>(character))
                    : toUtf8(character);
    }
    return line;
}

char32_t withoutAccent(char32_t character) {
    std::array<utf8proc_int32_t, 4> parts{};
    int boundary = 0;
    const utf8proc_ssize_t count = utf8proc_decompose_char(
        codeOf(character), parts.data(), std::ssize(parts), UTF8PROC_DECOMPOSE, &boundary);
    const bool accented = count > 1 && isCombining(static_cast<char32_t>(parts[1]));
    return accented ? static_cast<char32_t>(parts[0]) : character;
}

char32_t plainKey(char32_t character) {
    if (TextView{U"‘’‚‛ʼ′‹›"}.find(character) != TextView::npos) {
        return U'\'';
    }
    if (TextView{U"“”„‟″«»"}.find(character) != TextView::npos) {
        return U'"';
    }
    if (character == U'−' || categoryOf(character) == UTF8PROC_CATEGORY_PD) {
        return U'-';
    }
    return categoryOf(character) == UTF8PROC_CATEGORY_ZS ? U' ' : character;
}

Text lookAlikeOf(char32_t character) {
    Text plain = composed(toUtf8(plainKey(character)),
                          static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT));
    std::ranges::transform(plain, plain.begin(), [](char32_t one) {
        return one == U'⁄' ? U'/' : withoutAccent(plainKey(one));
    });
    return plain;
}

std::vector<Text> runsOfLetters(TextView text) {
    return piecesBetween(text, [](char32_t character) { return !isLetter(character); });
}

bool isSpace(char32_t character) {
    const utf8proc_category_t category = categoryOf(character);
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP;
}

bool isInvisible(char32_t character) {
    return categoryOf(character) == UTF8PROC_CATEGORY_CF;
}

bool isLetter(char32_t character) {
    const utf8proc_category_t category = categoryOf(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool isControl(char32_t character) {
    return categoryOf(character) == UTF8PROC_CATEGORY_CC;
}

bool isCombining(char32_t character) {
    return categoryOf(character) == UTF8PROC_CATEGORY_MN;
}

Script scriptOf(char32_t character) {
    if (!isLetter(character)) {
        return Script::None;
    }
    if (character < 0x370 || (character >= 0x1E00 && character < 0x1F00)) {
        return Script::Latin;
    }
    if (character < 0x400 || (character >= 0x1F00 && character < 0x2000)) {
        return Script::Greek;
    }
    return character < 0x530 ? Script::Cyrillic : Script::Other;
}

}  // namespace qd
