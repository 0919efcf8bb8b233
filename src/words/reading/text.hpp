#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "core/text/unicode.hpp"

// What the word readers need to know about a piece of UTF-8 text.
namespace qd::words {

inline constexpr std::string_view kBlanks = " \t\n";
inline constexpr std::size_t kNone = std::string_view::npos;

/// The trimmed pieces between any of the separators, without the empty ones.
std::vector<std::string_view> piecesOf(std::string_view text,
                                       std::string_view separators = kBlanks);

/// Such as `804`, `1,200`, `0.5%` or `1.2e-05`.
bool isFigure(std::string_view text);
bool startsWithCapital(std::string_view text);
/// Whether it is one of `names`, which are in lower case with a bar between them.
bool isAmong(std::string_view text, std::string_view names);

/// Whether more than half pass the test.
bool most(const auto& all, auto test) {
    return std::ranges::count_if(all, test) * 2 > std::ssize(all);
}

}  // namespace qd::words
