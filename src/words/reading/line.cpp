#include "words/reading/line.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "core/text_file.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

/// These are also parts of words, such as `-ing` and `->`, so a blank must follow.
constexpr auto kSpacedBullets =
    std::to_array<std::string_view>({"-", "*", "+", ">", "–", "—", "[ ]", "[x]", "[]"});
/// The last is the one that Word leaves in pasted text.
constexpr auto kBullets = std::to_array<std::string_view>(
    {"•", "◦", "‣", "▪", "■", "□", "●", "○", "·", "⁃", "☐", "➢", "\uF0B7"});

bool isBlankAt(std::string_view text, std::size_t place) {
    return place < text.size() && kBlanks.find(text[place]) != std::string_view::npos;
}

/// `1.`, `1)`, `(1)`, `1:`, `1.)` and `1 -`, but not `1.5` or `9:15`.
std::size_t numberLength(std::string_view text) {
    const std::size_t start = text.starts_with('(') ? 1 : 0;
    const std::size_t digitsEnd = text.find_first_not_of("0123456789", start);
    if (digitsEnd == start || digitsEnd == std::string_view::npos) {
        return 0;
    }
    if (text.substr(digitsEnd).starts_with(" - ")) {
        return digitsEnd + 2;
    }
    const std::size_t end = std::min(text.size(), text.find_first_not_of(".):", digitsEnd));
    return end > digitsEnd && !isFigure(text.substr(end, 1)) ? end : 0;
}

/// `a)` and `a.`
std::size_t letterLength(std::string_view text) {
    const bool lettered = isBlankAt(text, 2) && isLetter(static_cast<unsigned char>(text[0])) &&
                          (text[1] == ')' || (text[1] == '.' && !startsWithCapital(text)));
    return lettered ? 2 : 0;
}

std::size_t bulletLength(std::string_view text) {
    for (const std::string_view bullet : kSpacedBullets) {
        if (text.starts_with(bullet) && isBlankAt(text, bullet.size())) {
            return bullet.size();
        }
    }
    const auto* bullet =
        std::ranges::find_if(kBullets, [&](std::string_view one) { return text.starts_with(one); });
    return bullet == kBullets.end() ? 0 : bullet->size();
}

std::size_t countPieces(std::string_view text, std::string_view separators) {
    std::size_t count = 0;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;
         at = text.find_first_not_of(separators, text.find_first_of(separators, at))) {
        ++count;
    }
    return count;
}

}  // namespace

std::size_t markerLength(std::string_view text) {
    return std::max({numberLength(text), letterLength(text), bulletLength(text)});
}

std::string_view withoutFigures(std::string_view text) {
    constexpr std::string_view kGaps = " \t,;:=";
    const auto pieces = piecesOf(text, kGaps);
    const auto first = std::ranges::find_if_not(pieces, isFigure);
    if (first == pieces.end()) {
        return text;
    }
    const auto last = std::ranges::find_if_not(pieces | std::views::reverse, isFigure);
    return {first == pieces.begin() ? text.data() : first->data(),
            last == pieces.rbegin() ? text.data() + text.size() : last->data() + last->size()};
}

std::size_t WordLine::wordCount() const {
    return countPieces(text, kBlanks);
}

bool WordLine::isSeparated() const {
    return text.find_first_of(kItemSeparators) != std::string_view::npos;
}

bool WordLine::isSentence() const {
    constexpr std::string_view kClosers = "\"')”’»";
    const std::size_t last = text.find_last_not_of(kClosers);
    // `cat, dog, fish.` is a list with a full stop.
    return last != std::string_view::npos &&
           std::string_view{".?!"}.find(text[last]) != std::string_view::npos &&
           wordCount() > countPieces(text, kItemSeparators) * 3 / 2;
}

bool WordLine::hasFigure() const {
    return text.find_first_of("0123456789") != std::string_view::npos &&
           withoutFigures(text) != text;
}

bool WordLine::hasSmallLetters() const {
    const Text start = excerptOf(text);
    return std::ranges::any_of(start, [](char32_t one) {
        // ß stays small in a list of capitals.
        return one != U'ß' && one != upperCase(one);
    });
}

}  // namespace qd::words
