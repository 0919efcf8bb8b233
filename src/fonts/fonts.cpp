#include "fonts/fonts.hpp"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <unordered_map>

#include "core/geometry.hpp"

namespace qd::fonts {

namespace {

/// In the order of `FontFiles`. The first four are those of `Font`.
enum class FontFile : std::uint8_t { Display, Label, Mono, Dyslexic, Fallback };

/// How one font is drawn from a file. Lengths are shares of the size.
struct Cut {
    FontFile file{};
    double scale = 1.0;
    double emboldening = 0.0;
};

// OpenDyslexic is cut to the mono font's cell. Stand-ins take the weight of the font they serve.
constexpr std::array kOwnCuts{
    Cut{.file = FontFile::Display},
    Cut{.file = FontFile::Label},
    Cut{.file = FontFile::Mono, .emboldening = 0.014},
    Cut{.file = FontFile::Dyslexic, .scale = 0.92, .emboldening = 0.018},
};
constexpr std::array kStandInCuts{
    Cut{.file = FontFile::Mono, .scale = 0.86, .emboldening = 0.075},
    Cut{.file = FontFile::Mono, .scale = 0.86, .emboldening = 0.048},
    Cut{.file = FontFile::Mono},
    Cut{.file = FontFile::Mono, .scale = 0.95, .emboldening = 0.022},
};

/// The fallback is lighter than the mono font.
constexpr double kFallbackEmboldening = 0.025;
constexpr double kOutlineWidth = 0.1;
constexpr double kThinnestOutline = 1.5;
constexpr double kWidestOutline = 0.045;
constexpr double kLetterSpacing = 0.02;

std::size_t slotOf(Font font) {
    return static_cast<std::size_t>(font);
}

bool isFixed(Font font) {
    return font == Font::Mono || font == Font::Dyslexic;
}

/// FreeType counts in 64ths of a pixel.
FT_Pos toSixtyFourths(double pixels) {
    return std::lround(pixels * 64.0);
}

GlyphImage imageOf(const FT_GlyphRec& glyph) {
    const auto& drawn = reinterpret_cast<const FT_BitmapGlyphRec&>(glyph);
    const FT_Bitmap& bitmap = drawn.bitmap;
    GlyphImage image{drawn.left, -drawn.top, static_cast<int>(bitmap.width),
                     static_cast<int>(bitmap.rows)};
    for (std::ptrdiff_t row = 0; row < image.height; ++row) {
        const unsigned char* start = bitmap.buffer + row * bitmap.pitch;
        image.coverage.insert(image.coverage.end(), start, start + bitmap.width);
    }
    return image;
}

}  // namespace

template <auto Release>
struct ReleasedBy {
    void operator()(auto* handle) const { Release(handle); }
};

struct Fonts::Library {
    /// It owns the faces.
    std::unique_ptr<FT_LibraryRec_, ReleasedBy<FT_Done_FreeType>> freetype;
    std::unique_ptr<FT_StrokerRec_, ReleasedBy<FT_Stroker_Done>> stroker;
    std::array<FT_Face, 5> faces{};
    std::array<std::unordered_map<char32_t, double>, 4> advances;

    FT_Face face(FontFile file) const { return faces.at(static_cast<std::size_t>(file)); }
    bool has(FontFile file, char32_t character) const {
        return FT_Get_Char_Index(face(file), character) != 0;
    }

    Cut cutFor(Font font, char32_t character) const {
        // OpenDyslexic's capital I is a bare stroke, too like its l and its bar. Its one Greek
        // letter, the sign for pi, would stand out from the rest of its word.
        const bool unclear =
            font == Font::Dyslexic && (character == U'I' || character == U'İ' || character == U'π');
        if (const Cut& own = kOwnCuts.at(slotOf(font)); !unclear && has(own.file, character)) {
            return own;
        }
        Cut cut = kStandInCuts.at(slotOf(font));
        if (!has(cut.file, character) && has(FontFile::Fallback, character)) {
            cut.file = FontFile::Fallback;
            cut.emboldening += kFallbackEmboldening;
        }
        return cut;
    }

    double naturalAdvance(const Cut& cut, char32_t character) const {
        FT_Face file = face(cut.file);
        FT_Fixed units{};
        FT_Get_Advance(file, FT_Get_Char_Index(file, character), FT_LOAD_NO_SCALE, &units);
        return static_cast<double>(units) / file->units_per_EM * cut.scale + cut.emboldening;
    }
};

Fonts::Fonts(const FontFiles& files) : library_{std::make_unique<Library>()} {
    FT_Library freetype{};
    if (FT_Init_FreeType(&freetype) != 0) {
        throw std::runtime_error{"cannot start FreeType"};
    }
    library_->freetype.reset(freetype);
    FT_Stroker stroker{};
    FT_Stroker_New(freetype, &stroker);
    library_->stroker.reset(stroker);
    const std::array paths{files.display, files.label, files.mono, files.dyslexic, files.fallback};
    for (std::size_t slot = 0; slot < paths.size(); ++slot) {
        const std::string path = paths.at(slot).string();
        if (FT_New_Face(freetype, path.c_str(), 0, &library_->faces.at(slot)) != 0) {
            throw std::runtime_error{fmt::format("cannot read the font {}", path)};
        }
    }
}

Fonts::~Fonts() = default;

double Fonts::advance(Font font, char32_t character) {
    if (isFixed(font)) {
        return kCellWidth;
    }
    const auto [known, isNew] = library_->advances.at(slotOf(font)).try_emplace(character);
    if (isNew) {
        known->second =
            library_->naturalAdvance(library_->cutFor(font, character), character) + kLetterSpacing;
    }
    return known->second;
}

double Fonts::width(TextView text, Font font) {
    double total = 0.0;
    for (const char32_t character : text) {
        total += advance(font, character);
    }
    return total;
}

double Fonts::capitalHeight(Font font) {
    return isFixed(font) ? 0.72 : 0.67;
}

GlyphImage Fonts::rasterise(const GlyphKey& key) {
    const Cut cut = library_->cutFor(key.font, key.character);
    FT_Face face = library_->face(cut.file);
    const double size = key.pixelSize;
    FT_Set_Char_Size(face, 0, toSixtyFourths(size * cut.scale), 72, 72);
    if (FT_Load_Char(face, key.character, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
        return {};
    }
    FT_Outline& shape = face->glyph->outline;
    FT_Outline_EmboldenXY(&shape, toSixtyFourths(size * cut.emboldening),
                          toSixtyFourths(size * cut.emboldening / 2.0));
    double shift =
        (advance(key.font, key.character) - library_->naturalAdvance(cut, key.character)) / 2.0;
    if (key.font == Font::Display) {
        const FT_Matrix lean{0x10000, std::lround(kLean * 0x10000), 0, 0x10000};
        FT_Outline_Transform(&shape, &lean);
        shift -= kLean * capitalHeight(key.font) / 2.0;
    }
    const double phase = static_cast<double>(key.phase) / GlyphKey::kPhases;
    FT_Outline_Translate(&shape, toSixtyFourths(shift * size + phase), 0);

    FT_Glyph glyph{};
    if (FT_Get_Glyph(face->glyph, &glyph) != 0) {
        return {};
    }
    if (key.outline) {
        const double width =
            std::max(kThinnestOutline, std::min(size * kOutlineWidth, size * kWidestOutline + 3.0));
        FT_Stroker_Set(library_->stroker.get(), toSixtyFourths(width), FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_Stroke(&glyph, library_->stroker.get(), 1);
    }
    const bool drawn = FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0;
    const std::unique_ptr<FT_GlyphRec, ReleasedBy<FT_Done_Glyph>> owner{glyph};
    return drawn ? imageOf(*glyph) : GlyphImage{};
}

}  // namespace qd::fonts
