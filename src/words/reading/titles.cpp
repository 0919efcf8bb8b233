#include "words/reading/titles.hpp"

#include <algorithm>
#include <utility>

#include "words/reading/text.hpp"

namespace qd::words {
namespace {

constexpr std::string_view kTitleWords =
    "word|words|list|spelling|spellings|vocabulary|week|lesson|unit|year|count|frequency|wörter|"
    "mots|liste|palabras|lista|parole|слова";

/// A title is known by how it differs from the list: `New York` may head `Paris` and `Rome`.
bool isTitle(const WordLine& line, WordLines below) {
    constexpr std::size_t kMostWords = 12;
    if (below.empty() || line.isMarked() || line.wordCount() > kMostWords) {
        return false;
    }
    if (most(below, &WordLine::isMarked) || headsCapitals(line, below)) {
        return true;
    }
    const bool isCapitalised = startsWithCapital(line.text);
    const bool standsOut =
        isCapitalised &&
        (most(below, [](const WordLine& one) { return !startsWithCapital(one.text); }) ||
         (!isOneWord(line) && most(below, isOneWord)) ||
         (!line.isSentence() && most(below, &WordLine::isSentence)));
    const bool isApart =
        line.isSetApart || (!isOneWord(line) && !isOneWord(below[0]) &&
                            startsWithCapital(below[0].text) && below[0].isSetApart);
    const auto words = piecesOf(line.text, " \t,:");
    const auto named = std::ranges::count_if(
        words, [](std::string_view word) { return isAmong(word, kTitleWords); });
    const bool saysSo =
        words.size() > 1 && line.items().size() == 1 && named > 0 && !line.isSentence() &&
        line.wordAndMeaning().second.empty() &&
        (standsOut || named == std::ssize(words) || std::ranges::any_of(words, isFigure));
    return saysSo || (standsOut && isApart && !most(below, &WordLine::isSetApart));
}

}  // namespace

bool headsCapitals(const WordLine& line, WordLines below) {
    return !line.isInCapitals() && (startsWithCapital(line.text) || !isOneWord(line)) &&
           below.size() > 1 && most(below, &WordLine::isInCapitals);
}

void dropTitles(std::vector<WordLine>& lines, bool asTheyStand, ListBuilder& builder) {
    constexpr std::size_t kMostTitles = 4;
    const auto isHeading = [](const WordLine& line) {
        return line.text.ends_with(':') && !line.isMarked();
    };
    const bool hasHeadings = !asTheyStand || std::ranges::count_if(lines, isHeading) == 1;
    std::vector<WordLine> kept;
    kept.reserve(lines.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const WordLine& line = lines[index];
        if ((hasHeadings && isHeading(line) && (!asTheyStand || index == 0)) ||
            (!asTheyStand && kept.empty() && index < kMostTitles &&
             isTitle(line, studied(WordLines{lines}.subspan(index + 1))))) {
            builder.entitle(kept.empty() ? line.text : "");
            builder.skip(line.number, line.text, SkipReason::Title);
        } else {
            kept.push_back(line);
        }
    }
    lines = std::move(kept);
}

}  // namespace qd::words
