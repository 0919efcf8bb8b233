#include "game/spelling/marking.hpp"

#include <algorithm>
#include <ranges>

#include "typing/languages.hpp"

namespace qd::game {
namespace {

/// How the letters of one answer are held against those of one spelling.
class LetterJudge {
public:
    LetterJudge(const history::Question& question, TextView typed, typing::AccentRule accents)
        : capitalsCount_{question.capitalsCount},
          // Lenient accents have taken the dots off already.
          casing_{accents == typing::AccentRule::Strict ? typing::casingOf(question.language)
                                                        : Casing::Usual},
          forgivesSigma_{accents == typing::AccentRule::Lenient},
          needsTonos_{capitalsCount_ && upperCase(typed, casing_) != typed} {}

    /// A capital too many is let pass, as at the start of a sentence or with Caps Lock on.
    bool spells(char32_t typed, char32_t wanted) const {
        if (capitalsCount_ && lowerCase(wanted) != wanted && typed != wanted) {
            return !needsTonos_ && typed == upperCase(Text{wanted}).front();
        }
        const bool isCaseless = caseless(typed, casing_) == caseless(wanted, casing_);
        return differOnlyInCase(typed, wanted, casing_) ? isCaseless || !needsTonos_
                                                        : isCaseless && forgivesSigma_;
    }
    Casing casing() const { return casing_; }

private:
    bool capitalsCount_;
    Casing casing_;
    bool forgivesSigma_;
    /// Greek has none in a word that is all in capitals.
    bool needsTonos_;
};

/// By the fewest letters added, dropped or changed.
std::vector<LetterPair> alignLetters(TextView typed, TextView wanted, const LetterJudge& judge) {
    const auto change = [&](std::size_t row, std::size_t column) -> std::size_t {
        return judge.spells(typed[row - 1], wanted[column - 1]) ? 0 : 1;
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

Misspelling misspellingIn(const std::vector<LetterPair>& letters, Casing casing) {
    std::vector<LetterPair> faults = letters;
    std::erase_if(faults, [](const LetterPair& pair) { return !pair.differs; });
    const auto areAll = [&](auto areAlike) {
        return std::ranges::all_of(faults, [&](const LetterPair& pair) {
            return pair.typed && pair.wanted && areAlike(*pair.typed, *pair.wanted);
        });
    };
    const auto differInCase = [casing](char32_t one, char32_t other) {
        return caseless(one, casing) == caseless(other, casing) &&
               differOnlyInCase(one, other, casing);
    };
    if (areAll(differInCase)) {
        return Misspelling::Capital;
    }
    // To a Turkish reader `ı` is a letter of its own, and not an `i` that lacks its accent.
    if (areAll([&](char32_t one, char32_t other) {
            return differInCase(one, other) ||
                   (caseless(one) != caseless(other) &&
                    caseless(withoutAccent(one)) == caseless(withoutAccent(other)));
        })) {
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
    const LetterJudge judge{question, typed, accents};
    const auto isSpelt = [&, given = keysOf(typed)](const Text& spelling) {
        return std::ranges::equal(given, keysOf(spelling), [&](char32_t key, char32_t wanted) {
            return judge.spells(key, wanted);
        });
    };
    return isSpelt(question.word) || std::ranges::any_of(spellingsOf(question.word), isSpelt);
}

Difference differenceOf(const history::Question& question, TextView typed) {
    const LetterJudge judge{question, typed, typing::AccentRule::Strict};
    Difference nearest;
    for (const Text& spelling : spellingsOf(question.word)) {
        auto letters = alignLetters(tidyAnswer(typed), spelling, judge);
        if (nearest.wanted.empty() || faultsIn(letters) < faultsIn(nearest.letters)) {
            nearest = {.wanted = spelling, .letters = std::move(letters)};
        }
    }
    nearest.kind = misspellingIn(nearest.letters, judge.casing());
    return nearest;
}

}  // namespace qd::game
