#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace qd::ini {

/// In quotes, if it would not read back the same without them.
std::string quotedIfNeeded(std::string_view value);

/// `text` with one entry's value replaced, or the entry added to its section. Every other line is
/// kept, and so are that line's indentation and comment. Nothing, if the value would not read back
/// the same.
std::optional<std::string> withValue(std::string_view text, std::string_view section,
                                     std::string_view key, std::string_view value);

}  // namespace qd::ini
