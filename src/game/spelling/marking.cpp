#include "game/spelling/marking.hpp"

#include <algorithm>
#include <ranges>

namespace qd::game {
namespace {

/// A capital too many is let pass, as at the start of a sentence or with Caps Lock on.
bool spellsLetter(char32_t typed, char32_t wanted, bool capitalsCount) {
    return capitalsCount && lowerCase(wanted) != wanted ? typed == wanted
                                                        : caseless(typed) == caseless(wanted);
}

/// By the fewest letters added, dropped or changed.
std::vector<LetterPair> alignLetters(TextView typed, TextView wanted, bool capitalsCount) {
    const auto change = [&](std::size_t row, std::size_t column) -> std::size_t {
        return spellsLetter(typed[row - 1], wanted[column - 1], capitalsCount) ? 0 : 1;
    };
    std::vector cost(typed.size() + 1, std::vector<std::size_t>(wanted.size() + 1));
    for (std::size_t row = 0; row <= typed.size(); ++row) {
        for (std::size_t column = 0; column <= wanted.size(); ++column) {
            cost[row][column] =
                row == 0 || column == 0
                    ? row + column
                    : std::min({cost[row - 1][column - 1] + change(row, column),
                                cost[row - 1][column] + 1, cost[row][column - 1] + 1});
        }
    }
    std::vector<LetterPair> pairs;
    for (std::size_t row = typed.size(), column = wanted.size(); row + column > 0;) {
        const std::size_t here = cost[row][column];
        if (row > 0 && column > 0 && here == cost[row - 1][column - 1] + change(row, column)) {
            pairs.push_back({typed[row - 1], wanted[column - 1], change(row, column) > 0});
            --row;
            --column;
        } else if (column > 0 && here == cost[row][column - 1] + 1) {
            pairs.push_back({std::nullopt, wanted[--column], true});
        } else {
            pairs.push_back({typed[--row], std::nullopt, true});
        }
    }
    std::ranges::reverse(pairs);
    return pairs;
}

std::ptrdiff_t faultsIn(const std::vector<LetterPair>& letters) {
    return std::ranges::count(letters, true, &LetterPair::differs);
}

Misspelling misspellingIn(const std::vector<LetterPair>& letters) {
    std::vector<LetterPair> faults = letters;
    std::erase_if(faults, [](const LetterPair& pair) { return !pair.differs; });
    const auto areAlike = [&](auto plain) {
        return std::ranges::all_of(faults, [&](const LetterPair& pair) {
            return pair.typed && pair.wanted && plain(*pair.typed) == plain(*pair.wanted);
        });
    };
    if (areAlike([](char32_t letter) { return caseless(letter); })) {
        return Misspelling::Capital;
    }
    if (areAlike([](char32_t letter) { return caseless(withoutAccent(letter)); })) {
        return Misspelling::Accent;
    }
    if (faults.size() == 1) {
        if (!faults.front().typed) {
            return Misspelling::Missing;
        }
        return faults.front().wanted ? Misspelling::Wrong : Misspelling::Extra;
    }
    const auto isSwap = [](const LetterPair& one, const LetterPair& next) {
        return one.differs && next.differs && one.typed == next.wanted && one.wanted == next.typed;
    };
    return faults.size() == 2 && std::ranges::adjacent_find(letters, isSwap) != letters.end()
               ? Misspelling::Swapped
               : Misspelling::Several;
}

}  // namespace

Text tidyAnswer(TextView typed) {
    Text tidy;
    for (const char32_t character : typed) {
        if (!isSpace(character)) {
            tidy += plainKey(character);
        } else if (!tidy.empty() && tidy.back() != U' ') {
            tidy += U' ';
        }
    }
    if (tidy.ends_with(U' ')) {
        tidy.pop_back();
    }
    return tidy;
}

std::vector<Text> spellingsOf(TextView entry) {
    std::vector<Text> spellings;
    for (const auto part : std::views::split(entry, U'/')) {
        spellings.push_back(tidyAnswer(Text{part.begin(), part.end()}));
    }
    // `km/h` and `24/7` are one spelling each.
    const std::ptrdiff_t fewest = entry.find(U" / ") != TextView::npos ? 1 : 2;
    const auto isWord = [&](const Text& part) {
        return std::ranges::count_if(part, isLetter) >= fewest;
    };
    if (spellings.empty() || !std::ranges::all_of(spellings, isWord)) {
        return {tidyAnswer(entry)};
    }
    return spellings;
}

bool isRightAnswer(const history::Question& question, TextView typed, typing::AccentRule accents) {
    const auto keysOf = [rules = typing::TypingRules{.accents = accents}](TextView text) {
        Text keys;
        for (const char32_t character : tidyAnswer(text)) {
            keys += rules.spelling(character);
        }
        return keys;
    };
    const auto isSpelt = [&, given = keysOf(typed)](const Text& spelling) {
        return std::ranges::equal(given, keysOf(spelling), [&](char32_t key, char32_t wanted) {
            return spellsLetter(key, wanted, question.capitalsCount);
        });
    };
    return isSpelt(question.word) || std::ranges::any_of(spellingsOf(question.word), isSpelt);
}

Difference differenceOf(const history::Question& question, TextView typed) {
    Difference nearest;
    for (const Text& spelling : spellingsOf(question.word)) {
        auto letters = alignLetters(tidyAnswer(typed), spelling, question.capitalsCount);
        if (nearest.wanted.empty() || faultsIn(letters) < faultsIn(nearest.letters)) {
            nearest = {.wanted = spelling, .letters = std::move(letters)};
        }
    }
    nearest.kind = misspellingIn(nearest.letters);
    return nearest;
}

}  // namespace qd::game
