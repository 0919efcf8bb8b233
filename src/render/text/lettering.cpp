#include "render/text/lettering.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace qd::render {

namespace {

constexpr double kLargestGlyph = 600.0;
/// Larger glyphs start on whole pixels.
constexpr double kFinelyPlacedBelow = 26.0;

/// Rows a power of two apart would compete for the same places in the cache.
constexpr int kGlyphPageWidth = 1040;

/// The rows of glyphs that are worth keeping, when a page unit is `scale` pixels.
int mostGlyphRows(double scale) {
    return static_cast<int>(std::clamp(1024.0 * scale * scale, 1024.0, 3072.0));
}

}  // namespace

struct GlyphHash {
    std::size_t operator()(const fonts::GlyphKey& key) const {
        const std::size_t shape = (std::size_t{key.character} * 1024 + key.pixelSize) * 4 +
                                  static_cast<std::size_t>(key.font);
        return (shape * fonts::GlyphKey::kPhases + key.phase) * 2 + (key.outline ? 1 : 0);
    }
};

struct PlacedGlyph {
    Rect texels;
    /// From the pen.
    Rect bounds;
};

/// Glyphs stand side by side on shelves of about their height. The bitmap grows a shelf at a time.
struct Lettering::GlyphPage {
    struct Shelf {
        Rows rows;
        int used{};
    };

    Bitmap bitmap{kGlyphPageWidth, 0};
    std::vector<Shelf> shelves;
    std::unordered_map<fonts::GlyphKey, PlacedGlyph, GlyphHash> glyphs;

    /// With a clear texel to the right and below, where filtering looks too.
    Shelf& shelfFor(const fonts::GlyphImage& image) {
        const int height = (image.height + 8) / 8 * 8;
        const auto found = std::ranges::find_if(shelves, [&](const Shelf& shelf) {
            return shelf.rows.count() == height && shelf.used + image.width < kGlyphPageWidth;
        });
        if (found != shelves.end()) {
            return *found;
        }
        bitmap.setHeight(bitmap.height() + height);
        return shelves.emplace_back(Shelf{{bitmap.height() - height, bitmap.height()}});
    }

    PlacedGlyph store(const fonts::GlyphImage& image) {
        if (image.coverage.empty() || image.width >= kGlyphPageWidth) {
            return {};
        }
        Shelf& shelf = shelfFor(image);
        auto from = image.coverage.begin();
        for (int y = shelf.rows.top; from != image.coverage.end(); ++y, from += image.width) {
            std::transform(from, from + image.width, bitmap.change({y, y + 1}).begin() + shelf.used,
                           [](Pixel coverage) { return coverage * 0x01010101; });
        }
        const auto box = [&](int left, int top) {
            return Rect{1.0 * left, 1.0 * top, 1.0 * image.width, 1.0 * image.height};
        };
        const PlacedGlyph placed{box(shelf.used, shelf.rows.top), box(image.left, image.top)};
        shelf.used += image.width + 1;
        return placed;
    }

    PlacedGlyph glyph(const fonts::GlyphKey& key, fonts::Fonts& fonts) {
        if (const auto found = glyphs.find(key); found != glyphs.end()) {
            return found->second;
        }
        const PlacedGlyph placed = store(fonts.rasterise(key));
        glyphs.emplace(key, placed);
        return placed;
    }
};

Lettering::Lettering(Canvas& canvas, const fonts::FontFiles& files)
    : canvas_{canvas}, fonts_{files}, page_{std::make_unique<GlyphPage>()} {}

Lettering::~Lettering() = default;

void Lettering::beginFrame(double scale, bool dyslexicFont) {
    dyslexic_ = dyslexicFont;
    if (page_->bitmap.height() > mostGlyphRows(scale)) {
        *page_ = {};
    }
}

fonts::GlyphKey Lettering::keyFor(Face face, double size) const {
    const double pixels = std::clamp(std::round(size / canvas_.pixel()), 1.0, kLargestGlyph);
    return {.pixelSize = static_cast<std::uint16_t>(pixels),
            .font = fonts::fontOf(face, dyslexic_)};
}

double Lettering::width(TextView text, Face face, double size) {
    return fonts_.width(text, fonts::fontOf(face, dyslexic_)) * size;
}

double Lettering::write(TextView text, Vec2 place, const TextStyle& style) {
    const double natural = width(text, style.face, style.size);
    if (style.colour.alpha == 0 || natural <= 0.0) {
        return natural;
    }
    const double wide = style.maxWidth > 0.0 ? std::min(natural, style.maxWidth) : natural;
    const double size = style.size * wide / natural;
    const double pixelSize = size / canvas_.pixel();
    fonts::GlyphKey key = keyFor(style.face, size);

    Vec2 pen = canvas_.transform()(place);
    pen.x -= wide / canvas_.pixel() * shareAcross(style.align);
    if (watcher_) {
        const double tall = pixelSize * fonts::Fonts::capitalHeight(key.font);
        watcher_(text, {pen.x, pen.y - tall / 2.0, wide / canvas_.pixel(), tall});
    }
    pen = {std::round(pen.x),
           std::round(pen.y + pixelSize * fonts::Fonts::capitalHeight(key.font) / 2.0)};
    if (style.outlined) {
        key.outline = true;
        // It fades first, or it would show through the letters.
        const double opacity = std::pow(style.colour.alpha / 255.0, 2.0);
        writeGlyphs(text, pen, pixelSize, key, palette::kOutline.faded(opacity));
        key.outline = false;
    }
    writeGlyphs(text, pen, pixelSize, key, style.colour);
    return wide;
}

void Lettering::writeGlyphs(TextView text, Vec2 pen, double pixelSize, fonts::GlyphKey key,
                            Colour colour) {
    const double phases = pixelSize < kFinelyPlacedBelow ? fonts::GlyphKey::kPhases : 1.0;
    for (const char32_t character : text) {
        const double x = std::round(pen.x * phases) / phases;
        pen.x += fonts_.advance(key.font, character) * pixelSize;
        if (x < -2.0 * pixelSize || x > canvas_.size().x + pixelSize) {
            continue;
        }
        key.character = character;
        key.phase = static_cast<std::uint8_t>((x - std::floor(x)) * fonts::GlyphKey::kPhases);
        const PlacedGlyph glyph = page_->glyph(key, fonts_);
        if (glyph.bounds.width > 0.0) {
            canvas_.picture(page_->bitmap, glyph.texels, glyph.bounds,
                            Transform::at({std::floor(x), pen.y}), {.tint = colour});
        }
    }
}

void Lettering::warm(TextView characters, Face face, double size) {
    fonts::GlyphKey key = keyFor(face, size);
    for (const char32_t character : characters) {
        key.character = character;
        page_->glyph(key, fonts_);
    }
}

}  // namespace qd::render
