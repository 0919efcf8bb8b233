#include "words/reading/line.hpp"

#include <ranges>

#include "core/text/text_file.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

bool isOneOfAt(std::string_view set, std::string_view text, std::size_t place) {
    return place < text.size() && set.find(text[place]) != kNone;
}

constexpr std::string_view kDigits = "0123456789";

std::size_t markLength(std::string_view text) {
    // The first ones are also parts of words, such as `-ing` and `->`. The last is Word's own.
    static const auto kSpaced = piecesOf("-|*|+|>|–|—|[ ]|[x]|[]", "|");
    static const auto kBullets = piecesOf("• ◦ ‣ ▪ ■ □ ● ○ · ⁃ ☐ ➢ \uF0B7");
    // `1.`, `(1)`, `1:` and `1 -`, but not `1.5` or `9:15`.
    const std::size_t start = text.starts_with('(') ? 1 : 0;
    if (const std::size_t stop = text.find_first_not_of(kDigits, start);
        stop != kNone && stop > start) {
        const std::size_t end = text.substr(stop).starts_with(" - ")
                                    ? stop + 2
                                    : std::min(text.size(), text.find_first_not_of(".):", stop));
        return end > stop && !isOneOfAt(kDigits, text, end) ? end : 0;
    }
    if (isOneOfAt(kBlanks, text, 2) && isLetter(static_cast<unsigned char>(text[0])) &&
        (text[1] == ')' || (text[1] == '.' && !startsWithCapital(text)))) {
        return 2;
    }
    for (const std::string_view bullet : kSpaced) {
        if (text.starts_with(bullet) && isOneOfAt(kBlanks, text, bullet.size())) {
            return bullet.size();
        }
    }
    const auto tight = std::ranges::find_if(
        kBullets, [text](std::string_view bullet) { return text.starts_with(bullet); });
    return tight != kBullets.end() ? tight->size() : 0;
}

}  // namespace

std::size_t WordLine::wordCount() const {
    return text.find_first_of(kBlanks) == kNone ? 1 : piecesOf(text).size();
}

bool WordLine::isSentence() const {
    return isOneOfAt(".?!", text, text.find_last_not_of("\"')”’»")) && wordCount() > 1 &&
           (startsWithCapital(text) || wordCount() * 2 > items().size() * 3);
}

bool WordLine::isInCapitals() const {
    Text start = excerptOf(text);
    // ß stays small in a list of capitals.
    std::erase(start, U'ß');
    return start == upperCase(start) && start != lowerCase(start);
}

std::string_view WordLine::withoutMark() const {
    std::string_view rest = text;
    while (const std::size_t length = markLength(rest)) {
        rest = trimmed(rest.substr(length));
    }
    return rest;
}

std::string_view WordLine::withoutCounts() const {
    const auto pieces = piecesOf(text, " \t,;:=|");
    const auto first = std::ranges::find_if_not(pieces, isFigure);
    if (first == pieces.end()) {
        return pieces.empty() ? text : std::string_view{};
    }
    const auto last = std::ranges::find_if_not(pieces | std::views::reverse, isFigure);
    return {first == pieces.begin() ? text.data() : first->data(),
            last == pieces.rbegin() ? text.data() + text.size() : last->data() + last->size()};
}

std::size_t WordLine::labelLength() const {
    const std::size_t colon = text.find(": ");
    if (colon == kNone || !startsWithCapital(text)) {
        return 0;
    }
    const WordLine rest{.text = trimmed(text.substr(colon + 1))};
    const std::size_t count = rest.items().size();
    return count > 1 && rest.wordCount() < 2 * count ? colon + 1 : 0;
}

std::pair<std::string_view, std::string_view> WordLine::wordAndMeaning() const {
    constexpr std::size_t kMostWords = 4;
    if (text.find_first_of(kBlanks) == kNone || labelLength() > 0) {
        return {text, {}};
    }
    const std::size_t mark =
        std::min({text.find(": "), text.find(" - "), text.find(" – "), text.find(" — "),
                  text.find(" = "), std::ranges::count(text, '\t') == 1 ? text.find('\t') : kNone});
    const std::size_t cut = mark == kNone && text.ends_with(')') ? text.rfind(" (") : mark;
    const WordLine word{.text = trimmed(text.substr(0, cut))};
    if (cut == kNone || word.text.empty() || word.wordCount() > kMostWords) {
        return {text, {}};
    }
    if (mark == kNone) {
        return {word.text, text.substr(cut + 2, text.size() - cut - 3)};
    }
    return {word.text, trimmed(text.substr(text[cut] == '\t' ? cut : text.find(' ', cut + 1)))};
}

std::vector<std::string_view> WordLine::items() const {
    constexpr std::string_view kBullet = "•";
    std::vector<std::string_view> found;
    for (std::size_t start = 0, place = 0; place <= text.size(); ++place) {
        const bool isInNumber = isOneOfAt(",", text, place) &&
                                isOneOfAt(kDigits, text, place - 1) &&
                                isOneOfAt(kDigits, text, place + 1);
        const bool atBullet = text.substr(place).starts_with(kBullet);
        if (place == text.size() || atBullet || (isOneOfAt(",;\t|", text, place) && !isInNumber)) {
            found.push_back(trimmed(text.substr(start, place - start)));
            start = place + (atBullet ? kBullet.size() : 1);
        }
    }
    return found;
}

std::vector<WordLine> studied(WordLines lines) {
    constexpr std::size_t kLinesStudied = 500;
    constexpr std::size_t kBytesStudied = 4000;
    std::vector<WordLine> starts;
    for (const WordLine& line : lines.first(std::min(lines.size(), kLinesStudied))) {
        starts.push_back(
            {line.number, trimmed(line.text.substr(0, kBytesStudied)), line.isSetApart});
    }
    return starts;
}

bool isOneWord(const WordLine& line) {
    return line.wordCount() == 1;
}

}  // namespace qd::words
