#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qd::words {

/// What the `#key:value` lines at the top of an export from Anki say.
struct AnkiHeader {
    std::optional<char> separator;
    bool isHtml{};
    /// From 0. They hold the deck, the tags and the like.
    std::vector<std::size_t> notFields;
};

AnkiHeader ankiHeaderOf(std::string_view text);
/// A field as its card shows it: without tags and sounds, and with entities spelt out.
std::string withoutHtml(std::string_view field);

}  // namespace qd::words
