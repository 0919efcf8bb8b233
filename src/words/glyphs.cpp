#include "words/glyphs.hpp"

#include <freetype/freetype.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <vector>

namespace qd::words {

namespace {

/// The ribbon runs from left to right and joins no letters, so it would garble these scripts.
bool runsRightToLeft(FT_ULong code) {
    return (code >= 0x590 && code < 0x900) || (code >= 0xFB1D && code < 0xFF00);
}

}  // namespace

GlyphTest glyphsOf(std::initializer_list<std::filesystem::path> fonts) {
    FT_Library library{};
    FT_Init_FreeType(&library);
    // The library owns the faces.
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner{library,
                                                                             FT_Done_FreeType};
    std::vector<char32_t> ascending;
    for (const std::filesystem::path& font : fonts) {
        FT_Face face{};
        if (FT_New_Face(library, font.string().c_str(), 0, &face) != 0) {
            throw std::runtime_error{"cannot read the font " + font.string()};
        }
        FT_UInt glyph{};
        for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph != 0;
             code = FT_Get_Next_Char(face, code, &glyph)) {
            if (!runsRightToLeft(code)) {
                ascending.push_back(static_cast<char32_t>(code));
            }
        }
    }
    std::ranges::sort(ascending);
    return [known = std::move(ascending)](char32_t character) {
        return std::ranges::binary_search(known, character);
    };
}

}  // namespace qd::words
