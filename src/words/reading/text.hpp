#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/unicode.hpp"

// What the word readers need to know about a piece of UTF-8 text.
namespace qd::words {

inline constexpr std::string_view kBlanks = " \t\n";

/// Spells out what only typesetters have (`…` gives `...`, `ﬁ` gives `fi`), makes odd spaces plain
/// and drops invisible marks such as soft hyphens. Lines stay as they are.
std::string withKeyboardSpelling(std::string_view text);

/// The trimmed pieces between any of the separators, without the empty ones.
std::vector<std::string_view> piecesOf(std::string_view text,
                                       std::string_view separators = kBlanks);

/// Such as `804`, `1,200`, `0.5%` or `1.2e-05`.
bool isFigure(std::string_view text);
/// `-----` or a Markdown fence. Shorter runs, such as `--` and `==`, are a programmer's words.
bool isRuledLine(std::string_view text);
bool startsWithCapital(std::string_view text);
/// A file's name as text that a settings file and the history can hold: stray bytes are escaped.
std::string writableName(const std::filesystem::path& name);

/// Whether `some` is more than half of `all`.
constexpr bool isMost(std::size_t some, std::size_t all) {
    return some * 2 > all;
}

}  // namespace qd::words
