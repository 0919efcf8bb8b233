#include "words/reading/text.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "core/spelling.hpp"
#include "core/text_file.hpp"

namespace qd::words {
namespace {

std::string keysFor(char32_t character, std::string_view itself) {
    if (character >= U' ' && character <= U'~') {
        return std::string{itself};
    }
    if (const TextView spelling = spellingOfSign(character); !spelling.empty()) {
        return toUtf8(spelling);
    }
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(character))) {
        case UTF8PROC_CATEGORY_CF:
            return {};
        case UTF8PROC_CATEGORY_ZS:
        case UTF8PROC_CATEGORY_ZL:
        case UTF8PROC_CATEGORY_ZP:
            return " ";
        default:
            return std::string{itself};
    }
}

}  // namespace

std::string withKeyboardSpelling(std::string_view text) {
    std::string spelt;
    spelt.reserve(text.size());
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t character = takeCharacter(text);
        spelt += keysFor(character, before.substr(0, before.size() - text.size()));
    }
    return spelt;
}

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find_first_of(separators));
        if (!trimmed(piece).empty()) {
            pieces.push_back(trimmed(piece));
        }
        text.remove_prefix(std::min(text.size(), piece.size() + 1));
    }
    return pieces;
}

bool isFigure(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9' &&
           text.find_first_not_of("0123456789.,'%eE+- ") == std::string_view::npos;
}

bool isRuledLine(std::string_view text) {
    return text.starts_with("```") ||
           (text.size() >= 3 && text.find_first_not_of("-=_*~ ") == std::string_view::npos);
}

bool startsWithCapital(std::string_view text) {
    const char32_t first = text.empty() ? U' ' : takeCharacter(text);
    return first != lowerCase(first);
}

std::string writableName(const std::filesystem::path& name) {
    const std::string bytes = name.string();
    return isUtf8(bytes) && std::ranges::none_of(toText(bytes), isControl) ? bytes
                                                                           : asOneLine(bytes);
}

}  // namespace qd::words
