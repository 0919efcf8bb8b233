#include "words/reading/lines.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "core/parsing.hpp"
#include "core/text_file.hpp"
#include "words/reading/line.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

using WordLines = std::span<const WordLine>;

/// A list's habits show in this many lines, so a long one is not studied to its end.
constexpr std::size_t kLinesStudied = 200;
constexpr std::size_t kMostTitleLines = 4;
constexpr std::size_t kMostTitleWords = 8;
/// Lines with this many words on average are rows of words, and not names like `South Pole`.
constexpr std::size_t kWordsInARow = 3;

constexpr auto kTitleWords = std::to_array<TextView>(
    {U"word", U"words", U"list", U"spelling", U"spellings", U"vocabulary", U"week", U"lesson",
     U"unit", U"wörter", U"mots", U"liste", U"palabras", U"lista", U"parole", U"слова"});

template <typename Test>
bool mostLines(WordLines lines, Test test) {
    return isMost(static_cast<std::size_t>(std::ranges::count_if(lines, test)), lines.size());
}

WordLines studied(WordLines lines) {
    return lines.first(std::min(lines.size(), kLinesStudied));
}

/// The lines that may hold words. The builder gets the others.
std::vector<WordLine> wordLinesOf(std::string_view text, ListBuilder& builder) {
    std::vector<WordLine> lines;
    std::size_t number = 0;
    for (const std::string_view whole : linesOf(text)) {
        ++number;
        const std::string_view line = trimmed(whole);
        std::string_view rest = line;
        while (const std::size_t length = markerLength(rest)) {
            rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(kBlanks, length)));
        }
        if (line.starts_with('#')) {
            builder.comment(number, line);
        } else if (!rest.empty() && !isRuledLine(line)) {
            lines.push_back({.number = number, .text = rest, .marked = rest != line});
        } else {
            if (!line.empty()) {
                builder.skip(number, line, SkipReason::Decoration);
            }
            if (!lines.empty()) {
                lines.back().setApart = true;
            }
        }
    }
    return lines;
}

/// How the lines of a list hold their entries.
struct ListShape {
    bool sentences{};
    bool figures{};
    /// `-cat`, with no space.
    bool tightBullets{};
    bool bySpaces{};
};

ListShape shapeOf(WordLines lines) {
    ListShape shape{
        .sentences = mostLines(lines, &WordLine::isSentence),
        .figures = lines.size() > 1 && mostLines(lines, &WordLine::hasFigure),
        .tightBullets = lines.size() > 1 && std::ranges::all_of(lines, [](const WordLine& line) {
                            return line.text.find_first_not_of("-*") == 1 &&
                                   isLetter(excerptOf(line.text.substr(1)).front());
                        })};
    std::size_t words = 0;
    for (const WordLine& line : lines) {
        words += line.wordCount();
    }
    shape.bySpaces = (lines.size() == 1 || words >= kWordsInARow * lines.size()) &&
                     !shape.figures && !mostLines(lines, &WordLine::marked) &&
                     !mostLines(lines, &WordLine::isSeparated);
    return shape;
}

bool soundsLikeTitle(const WordLine& line) {
    return std::ranges::any_of(piecesOf(line.text, " \t,:"), [](std::string_view word) {
        return std::ranges::find(kTitleWords, nameKey(word)) != kTitleWords.end();
    });
}

/// Whether the list below keeps to a habit that this line does not.
bool breaksHabit(const WordLine& line, WordLines below) {
    const bool capitalsBelow =
        below.size() > 1 && std::ranges::none_of(below, &WordLine::hasSmallLetters) &&
        mostLines(below, [](const WordLine& one) { return startsWithCapital(one.text); });
    return mostLines(below, &WordLine::marked) ||
           (below.size() > 1 && mostLines(below, &WordLine::hasFigure) && !line.hasFigure()) ||
           (capitalsBelow && line.hasSmallLetters() &&
            (startsWithCapital(line.text) || line.wordCount() > 1));
}

/// A title is only known by how it differs from the list: `New York` may head `Paris` and `Rome`.
bool isTitle(const WordLine& line, WordLines below) {
    if (line.marked || below.empty() || line.wordCount() > kMostTitleWords) {
        return false;
    }
    if (line.text.ends_with(':') || breaksHabit(line, below)) {
        return true;
    }
    const bool oneWord = line.wordCount() == 1;
    if (!oneWord && !line.isSeparated() && soundsLikeTitle(line) &&
        mostLines(below, [](const WordLine& one) { return one.wordCount() == 1; })) {
        return line.text.find(": ") == std::string_view::npos;
    }
    if (!startsWithCapital(line.text) || line.text.find(": ") != std::string_view::npos) {
        return false;
    }
    if (mostLines(below, &WordLine::isSentence)) {
        return !line.isSentence() && (line.setApart || soundsLikeTitle(line));
    }
    if (line.isSeparated() && mostLines(below, &WordLine::isSeparated) && !soundsLikeTitle(line)) {
        return false;
    }
    const bool smallBelow =
        mostLines(below, [](const WordLine& one) { return !startsWithCapital(one.text); });
    const bool overSubtitle = !oneWord && smallBelow && below.front().setApart &&
                              below.front().wordCount() > 1 &&
                              startsWithCapital(below.front().text);
    const bool apart = (line.setApart || overSubtitle) && !mostLines(below, &WordLine::setApart);
    const bool numbered = line.hasFigure() && !mostLines(below, &WordLine::hasFigure);
    return oneWord ? smallBelow && (apart || soundsLikeTitle(line))
                   : apart || (numbered && smallBelow) || soundsLikeTitle(line);
}

WordLines withoutTitles(WordLines lines, ListBuilder& builder) {
    for (std::size_t count = 0; count < kMostTitleLines && !lines.empty() &&
                                isTitle(lines.front(), studied(lines.subspan(1)));
         ++count) {
        builder.entitle(lines.front().text);
        builder.skip(lines.front().number, lines.front().text, SkipReason::Title);
        lines = lines.subspan(1);
    }
    return lines;
}

/// Takes the label off `Monday: cat, dog`, and the meaning off `cat - a pet` and `cat: a pet`.
std::string_view withoutAsides(const WordLine& line, bool alone, ListBuilder& builder) {
    const std::string_view text = line.text;
    const std::size_t colon = text.find(": ");
    if (colon != std::string_view::npos) {
        const WordLine label{.text = text.substr(0, colon)};
        const WordLine rest{.text = trimmed(text.substr(colon + 1))};
        const bool listFollows = rest.isSeparated() &&
                                 rest.wordCount() < 2 * piecesOf(rest.text, kItemSeparators).size();
        if (!line.marked && (alone || listFollows || label.hasFigure() || soundsLikeTitle(label))) {
            builder.skip(line.number, label.text, SkipReason::Title);
            return rest.text;
        }
    }
    const std::size_t aside =
        std::min({colon, text.find(" - "), text.find(" – "), text.find(" — "), text.find(" = "),
                  text.ends_with(')') ? text.rfind(" (") : std::string_view::npos});
    if (aside != std::string_view::npos) {
        builder.skip(line.number, trimmed(text.substr(aside)), SkipReason::Remark);
    }
    return text.substr(0, aside);
}

/// Offers an item, or the several of `1. cat  2. dog` and `cat | dog`.
void offerItem(std::size_t line, std::string_view item, ListBuilder& builder) {
    if (item.size() > 2 && item.front() == item.back() &&
        (item.front() == '"' || item.front() == '\'')) {
        item = item.substr(1, item.size() - 2);
    }
    std::string phrase;
    for (std::string_view word : piecesOf(item)) {
        if (const std::size_t marker = word == "|" ? 1 : markerLength(word)) {
            builder.offer(line, std::exchange(phrase, {}));
            word.remove_prefix(marker);
        }
        phrase.append(phrase.empty() ? "" : " ").append(word);
    }
    builder.offer(line, phrase);
}

void offerLine(WordLine line, ListShape shape, bool alone, ListBuilder& builder) {
    if (shape.tightBullets && line.text.find_first_not_of("-*") == 1) {
        line.text.remove_prefix(1);
    }
    if (shape.figures) {
        line.text = withoutFigures(line.text);
    }
    std::string_view text = withoutAsides(line, alone, builder);
    if (line.isSeparated() && text.ends_with('.')) {
        text.remove_suffix(1);
    }
    const bool bySpaces = shape.bySpaces && text.size() == line.text.size();
    for (const std::string_view item : piecesOf(
             text, (bySpaces || alone) && !line.isSeparated() && !line.marked ? kBlanks
                                                                              : kItemSeparators)) {
        offerItem(line.number, item, builder);
    }
}

}  // namespace

void readWordLines(std::string_view text, ListBuilder& builder) {
    const std::vector<WordLine> all = wordLinesOf(text, builder);
    const WordLines lines = withoutTitles(all, builder);
    const ListShape shape = shapeOf(studied(lines));
    if (shape.figures && !shape.sentences) {
        builder.note("The numbers beside the words are left out.");
    }
    for (const WordLine& line : lines) {
        if (shape.sentences) {
            builder.offer(line.number, line.text);
        } else if (line.text.ends_with(':') && !line.marked) {
            builder.skip(line.number, line.text, SkipReason::Title);
        } else {
            offerLine(line, shape, lines.size() == 1, builder);
        }
    }
}

}  // namespace qd::words
