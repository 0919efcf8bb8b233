#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace qd::words {

/// A line of a plain list, and the forms that it has when seen alone.
struct WordLine {
    /// From 1.
    std::size_t number{};
    /// Trimmed, and not empty.
    std::string_view text;
    /// A blank line or an underline follows.
    bool isSetApart{};

    std::size_t wordCount() const;
    bool isSentence() const;
    /// It has letters of a case, and none is small.
    bool isInCapitals() const;
    bool isMarked() const { return withoutMark() != text; }
    /// Without the `1.`, `a)` or `•` at its start.
    std::string_view withoutMark() const;
    /// Without the numbers at its ends. Empty if they are all there is.
    std::string_view withoutCounts() const;
    /// The length of the label in `Monday: cat, dog`, or zero.
    std::size_t labelLength() const;
    /// The two sides of `cat - a pet` or `owl (noun)`. The second is empty for any other line.
    std::pair<std::string_view, std::string_view> wordAndMeaning() const;
    /// What lies between its commas, semicolons, tabs and bars. `1,000` is one piece.
    std::vector<std::string_view> items() const;
};

using WordLines = std::span<const WordLine>;

/// A file's form shows in the starts of its first lines, so a long one is not studied to its end.
std::vector<WordLine> studied(WordLines lines);
bool isOneWord(const WordLine& line);

}  // namespace qd::words
