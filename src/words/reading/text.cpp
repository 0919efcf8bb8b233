#include "words/reading/text.hpp"

#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"

namespace qd::words {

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
           text.find_first_not_of("0123456789.,'%eE+- ") == kNone;
}

bool startsWithCapital(std::string_view text) {
    const char32_t first = text.empty() ? U' ' : takeCharacter(text);
    return first != lowerCase(first);
}

bool isAmong(std::string_view text, std::string_view names) {
    return std::ranges::count(piecesOf(names, "|"), toUtf8(nameKey(text))) > 0;
}

}  // namespace qd::words
