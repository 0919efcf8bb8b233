#include "words/reading/plain.hpp"

#include <array>
#include <functional>

#include "core/text/text_file.hpp"
#include "words/reading/line.hpp"
#include "words/reading/text.hpp"
#include "words/reading/titles.hpp"

namespace qd::words {
namespace {

constexpr std::string_view kAsTheyStand = "--split lines takes each line as it stands";

/// The lines that may hold words. The builder gets the comments and rules.
std::vector<WordLine> wordLinesOf(std::string_view text, bool asTheyStand, ListBuilder& builder) {
    std::vector<WordLine> lines;
    for (std::size_t number = 0; const std::string_view whole : linesOf(text)) {
        ++number;
        const std::string_view line = trimmed(whole);
        const bool mayBeWord = line.size() > 1 && line[1] != ' ' && line.find(':') == kNone;
        // Shorter runs, such as `--` and `==`, are a programmer's words.
        const bool isRule = line.starts_with("```") ||
                            (line.size() >= 3 && line.find_first_not_of("-=_*~ ") == kNone);
        if (line.starts_with('#') && !(asTheyStand && mayBeWord)) {
            builder.comment(number, line);
            if (mayBeWord && line[1] != '#') {
                builder.note({message("Lines that start with # are read as comments."),
                              {},
                              0,
                              kAsTheyStand,
                              true});
            }
        } else if (!line.empty() && (asTheyStand || !isRule)) {
            lines.push_back({.number = number, .text = line});
        } else {
            if (isRule) {
                builder.skip(number, line, SkipReason::Decoration);
            }
            if (!lines.empty()) {
                lines.back().isSetApart = true;
            }
        }
    }
    return lines;
}

/// Takes off the numbers or bullets, if the list has them, and says whether it did.
bool dropMarks(std::vector<WordLine>& lines, ListBuilder& builder) {
    const bool areTight = lines.size() > 1 && std::ranges::all_of(lines, [](const WordLine& line) {
                              return line.text.find_first_not_of("-*") == 1 &&
                                     isLetter(excerptOf(line.text.substr(1)).front());
                          });
    if (!areTight && !most(studied(lines), &WordLine::isMarked)) {
        return false;
    }
    builder.note({message("The numbers or bullets are left out."), {}, 0, kAsTheyStand, areTight});
    std::vector<WordLine> bare;
    for (const WordLine& line : lines) {
        std::string_view rest = areTight ? line.text.substr(1) : line.withoutMark();
        // A worksheet has several to a line: `1. cat  2. dog`.
        const auto words = piecesOf(rest);
        for (std::size_t index = 1; index + 1 < words.size(); ++index) {
            const std::string_view word = words[index];
            if (isFigure(word.substr(0, 1)) && WordLine{.text = word}.withoutMark().empty()) {
                const auto before = static_cast<std::size_t>(word.data() - rest.data());
                bare.push_back({line.number, trimmed(rest.substr(0, before))});
                rest.remove_prefix(before + word.size());
            }
        }
        bare.push_back({line.number, trimmed(rest)});
    }
    std::erase_if(bare, [](const WordLine& line) { return line.text.empty(); });
    lines = std::move(bare);
    return true;
}

bool hasCounts(WordLines lines) {
    const auto bare = std::ranges::count_if(
        lines, [](const WordLine& line) { return line.withoutCounts() == line.text; });
    return lines.size() > 1 && bare * 10 <= std::ssize(lines) &&
           most(lines, [](const WordLine& line) { return !line.withoutCounts().empty(); }) &&
           !most(lines, &WordLine::isSentence);
}

void offerCounted(WordLines lines, ListBuilder& builder) {
    builder.note({message("The numbers beside the words are left out."), {}, 0, kAsTheyStand});
    for (const WordLine& line : lines) {
        if (const std::string_view word = line.withoutCounts(); !word.empty()) {
            builder.offer(line.number, word);
        } else {
            builder.skip(line.number, line.text, SkipReason::Decoration);
        }
    }
}

/// Half of the lines have one, or some do and the rest is mostly single words.
bool hasMeanings(WordLines lines) {
    const auto meant = std::ranges::count_if(
        lines, [](const WordLine& line) { return !line.wordAndMeaning().second.empty(); });
    return meant > 0 && (meant * 2 >= std::ssize(lines) || most(lines, [](const WordLine& line) {
                             return line.wordAndMeaning().first.find_first_of(" \t,;") == kNone;
                         }));
}

void offerWithMeanings(WordLines lines, ListBuilder& builder) {
    builder.note({message("What follows a word is kept as its sentence or meaning, and not typed."),
                  {},
                  0,
                  kAsTheyStand});
    builder.keepColumns({}, {{U"meaning", 2}, {U"sentence", 3}});
    for (const WordLine& line : lines) {
        const auto [word, meaning] = line.wordAndMeaning();
        const bool usesWord = meaning.find(' ') != kNone &&
                              caseless(toText(meaning)).find(caseless(excerptOf(word))) != kNone;
        std::array<std::string, 3> row;
        row.at(usesWord ? 2 : 1) = meaning;
        builder.offer(line.number, word, row);
    }
}

/// How the lines are cut when nobody has said, with a note if it is not simply by lines.
Split likelySplit(WordLines lines, bool areWhole, ListBuilder& builder) {
    constexpr std::size_t kWordsInARow = 3;
    const auto isSeparated = [](const WordLine& line) {
        const auto items = line.items();
        // `der Hund, -e` is one entry, and so is `||`.
        return items.size() > 1 && !std::ranges::all_of(items, &std::string_view::empty) &&
               std::ranges::none_of(items,
                                    [](std::string_view one) { return one.starts_with('-'); });
    };
    // The last line of words that were wrapped may be short.
    const WordLines full = lines.first(std::max(lines.size(), std::size_t{2}) - 1);
    if (most(lines, &WordLine::isSentence)) {
        return Split::Lines;
    }
    if (most(lines, isSeparated) || std::ranges::all_of(full, isSeparated)) {
        const bool arePairs = lines.size() > 1 && most(lines, [](const WordLine& line) {
                                  return line.items().size() == 2 && !line.items().back().empty();
                              });
        builder.note({message("The lines are cut at commas, semicolons, tabs and bars."),
                      {},
                      0,
                      "--split lines keeps them whole, and --column reads a table",
                      arePairs});
        return Split::Commas;
    }
    const auto isRow = [](const WordLine& line) {
        return line.wordCount() >= kWordsInARow && line.items().size() == 1 &&
               line.text.find(" / ") == kNone;
    };
    if (!areWhole && most(lines, isRow) && std::ranges::all_of(full, isRow)) {
        builder.note({message("The lines are read as rows of single words. Are they phrases?"),
                      {},
                      0,
                      "--split lines keeps them whole",
                      true});
        return Split::Spaces;
    }
    if (const auto odd = std::ranges::find_if(lines, isSeparated); odd != lines.end()) {
        builder.note({message("Each line is one entry. Does line {number} hold several?"),
                      {},
                      odd->number,
                      "--split commas cuts it, and --split lines does not",
                      true});
    } else if (!areWhole && most(lines, std::not_fn(isOneWord))) {
        builder.note({message("Each line is read as a phrase. Are they rows of single words?"),
                      {},
                      0,
                      "--split spaces cuts them, and --split lines keeps them whole",
                      true});
    } else if (!areWhole && lines.size() > 2 && !isOneWord(lines[0]) &&
               startsWithCapital(lines[0].text) &&
               std::ranges::all_of(lines.subspan(1), isOneWord)) {
        builder.note({message("{text} is read as an entry. If it is a title, end it with a colon."),
                      excerptOf(lines[0].text)});
    }
    return Split::Lines;
}

void offerPieces(WordLine line, Split split, ListBuilder& builder) {
    if (const std::size_t label = line.labelLength()) {
        builder.skip(line.number, line.text.substr(0, label), SkipReason::Title);
        line.text.remove_prefix(label);
    }
    if (line.text.ends_with('.') && std::ranges::count(line.text, '.') == 1 &&
        line.items().size() > 1) {
        builder.skip(line.number, ".", SkipReason::Decoration);
        line.text.remove_suffix(1);
    }
    for (std::string_view item : line.items()) {
        if (item.size() > 2 && item.front() == item.back() &&
            (item.front() == '"' || item.front() == '\'')) {
            builder.note({message("The quotation marks around entries are left out.")});
            item = item.substr(1, item.size() - 2);
        }
        for (const std::string_view piece : piecesOf(item, split == Split::Spaces ? kBlanks : "")) {
            builder.offer(line.number, piece);
        }
    }
}

}  // namespace

void readPlainList(std::string_view text, std::optional<Split> split, ListBuilder& builder) {
    const bool asTheyStand = split == Split::Lines;
    std::vector<WordLine> lines = wordLinesOf(text, asTheyStand, builder);
    const bool isTux =
        !lines.empty() && headsCapitals(lines[0], studied(WordLines{lines}.subspan(1)));
    dropTitles(lines, asTheyStand, builder);
    const bool isMarked = !asTheyStand && dropMarks(lines, builder);
    if (lines.empty()) {
        return;
    }
    if (split) {
        constexpr std::array kChosen{message("As chosen, each line is one entry."),
                                     message("As chosen, the lines are cut at commas."),
                                     message("As chosen, the lines are cut at spaces.")};
        builder.note({kChosen.at(static_cast<std::size_t>(*split))});
    } else if (hasCounts(studied(lines))) {
        offerCounted(lines, builder);
        return;
    } else if (hasMeanings(studied(lines))) {
        offerWithMeanings(lines, builder);
        return;
    }
    const Split cut = split ? *split : likelySplit(studied(lines), isTux || isMarked, builder);
    for (const WordLine& line : lines) {
        if (cut == Split::Lines) {
            builder.offer(line.number, line.text);
        } else {
            offerPieces(line, cut, builder);
        }
    }
}

}  // namespace qd::words
