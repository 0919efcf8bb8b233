#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/text/unicode.hpp"

// For reading the numbers and names that people write in files and flags.
namespace qd {

/// The whole of `text` as a finite decimal number.
std::optional<double> parseNumber(std::string_view text);

/// The one of `names` that `typo` was probably meant to be.
std::optional<std::string_view> likelyMeant(std::string_view typo,
                                            std::span<const std::string_view> names);

/// Throws `BadInput` unless the bytes are UTF-8.
std::string inLowerCase(std::string_view utf8);

/// In lower case and cut short, for comparing names. They need not be UTF-8.
Text nameKey(std::string_view text);

}  // namespace qd
