#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>

namespace qd::words {

/// Whether the ribbon can show a character.
using GlyphTest = std::function<bool(char32_t)>;

/// Needs no display. Throws `std::runtime_error` if a font cannot be read.
GlyphTest glyphsOf(std::initializer_list<std::filesystem::path> fonts);

inline GlyphTest glyphsOf(const std::filesystem::path& font) {
    return glyphsOf({font});
}

}  // namespace qd::words
