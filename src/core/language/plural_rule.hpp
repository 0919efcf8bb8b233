#pragma once

#include <cstdint>
#include <string_view>

namespace qd {

/// The number of the plural form that a count takes, by the C expression in `n` that a gettext
/// header gives after `plural=`. Throws `BadInput` if it is no such expression.
std::int64_t pluralForm(std::string_view rule, std::int64_t count);

}  // namespace qd
