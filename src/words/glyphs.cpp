#include "words/glyphs.hpp"

#include <freetype/freetype.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <vector>

namespace qd::words {

GlyphTest glyphsOf(const std::filesystem::path& font) {
    FT_Library library{};
    FT_Init_FreeType(&library);
    // The library owns the face.
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner{library,
                                                                             FT_Done_FreeType};
    FT_Face face{};
    if (FT_New_Face(library, font.string().c_str(), 0, &face) != 0) {
        throw std::runtime_error{"cannot read the font " + font.string()};
    }
    std::vector<char32_t> ascending;
    FT_UInt glyph{};
    for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph != 0;
         code = FT_Get_Next_Char(face, code, &glyph)) {
        ascending.push_back(static_cast<char32_t>(code));
    }
    return [known = std::move(ascending)](char32_t character) {
        return std::ranges::binary_search(known, character);
    };
}

}  // namespace qd::words
