#pragma once

#include <cstddef>
#include <string_view>

namespace qd::words {

inline constexpr std::string_view kItemSeparators = ",;\t";

/// A line of a written list, with what can be told about it without seeing the others.
struct WordLine {
    /// From 1.
    std::size_t number{};
    /// Trimmed, and without its number or bullet.
    std::string_view text;
    /// It began with something like `1.`, `a)` or `•`.
    bool marked{};
    /// A blank line or an underline follows.
    bool setApart{};

    std::size_t wordCount() const;
    bool isSeparated() const;
    bool isSentence() const;
    /// `friend 804`, or `12 friend`.
    bool hasFigure() const;
    bool hasSmallLetters() const;
};

/// The length of the number or bullet that the text starts with, or zero.
std::size_t markerLength(std::string_view text);

/// The text without the figures at its ends. Nothing is taken if they are all there is.
std::string_view withoutFigures(std::string_view text);

}  // namespace qd::words
