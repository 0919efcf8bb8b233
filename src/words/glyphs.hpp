#pragma once

#include <filesystem>
#include <functional>

namespace qd::words {

/// Whether the ribbon can show a character.
using GlyphTest = std::function<bool(char32_t)>;

/// Needs no display. Throws `std::runtime_error` if the font cannot be read.
GlyphTest glyphsOf(const std::filesystem::path& font);

}  // namespace qd::words
