#include "render/lettering.hpp"

#include <SFML/Graphics/Texture.hpp>
#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <unordered_map>

namespace qd {

namespace {

constexpr double kLargestGlyph = 600.0;
/// Larger glyphs start on whole pixels.
constexpr double kFinelyPlacedBelow = 26.0;

unsigned glyphPageSide(double scale) {
    if (scale <= 1.1) {
        return 1024;
    }
    return std::min(scale <= 2.2 ? 2048U : 4096U, sf::Texture::getMaximumSize());
}

}  // namespace

struct GlyphHash {
    std::size_t operator()(const GlyphKey& key) const {
        const std::size_t shape = (std::size_t{key.character} * 1024 + key.pixelSize) * 4 +
                                  static_cast<std::size_t>(key.font);
        return (shape * GlyphKey::kPhases + key.phase) * 2 + (key.outline ? 1 : 0);
    }
};

struct PlacedGlyph {
    Rect texels;
    /// From the pen.
    Rect bounds;
};

/// Glyphs stand side by side on shelves of about their height.
struct Lettering::GlyphPage {
    struct Shelf {
        unsigned top{};
        unsigned height{};
        unsigned used{};
    };

    sf::Texture texture;
    unsigned side{};
    std::vector<Shelf> shelves;
    std::unordered_map<GlyphKey, PlacedGlyph, GlyphHash> glyphs;

    void empty() {
        shelves.clear();
        glyphs.clear();
    }

    Shelf* shelfFor(const GlyphImage& image) {
        const unsigned height = (image.height + 7) / 8 * 8;
        const auto found = std::ranges::find_if(shelves, [&](const Shelf& shelf) {
            return shelf.height == height && shelf.used + image.width <= side;
        });
        if (found != shelves.end()) {
            return &*found;
        }
        const unsigned top = shelves.empty() ? 0 : shelves.back().top + shelves.back().height;
        const bool fits = top + height <= side && image.width <= side;
        return fits ? &shelves.emplace_back(Shelf{top, height}) : nullptr;
    }

    PlacedGlyph store(const GlyphImage& image, Canvas& canvas) {
        if (image.coverage.empty()) {
            return {};
        }
        Shelf* shelf = shelfFor(image);
        if (shelf == nullptr) {
            canvas.flush();  // What is waiting there still points at the old glyphs.
            empty();
            shelf = shelfFor(image);
        }
        if (shelf == nullptr) {
            return {};
        }
        std::vector<std::uint8_t> white(image.coverage.size() * 4);
        for (std::size_t at = 0; at < white.size(); ++at) {
            white[at] = image.coverage[at / 4];
        }
        texture.update(white.data(), image.width, image.height, shelf->used, shelf->top);
        const auto box = [&](auto left, auto top) {
            return Rect{static_cast<double>(left), static_cast<double>(top),
                        static_cast<double>(image.width), static_cast<double>(image.height)};
        };
        const PlacedGlyph placed{box(shelf->used, shelf->top), box(image.left, image.top)};
        shelf->used += image.width;
        return placed;
    }

    PlacedGlyph glyph(const GlyphKey& key, Fonts& fonts, Canvas& canvas) {
        if (const auto found = glyphs.find(key); found != glyphs.end()) {
            return found->second;
        }
        const PlacedGlyph placed = store(fonts.rasterise(key), canvas);
        glyphs.emplace(key, placed);
        return placed;
    }
};

Lettering::Lettering(Canvas& canvas, const FontFiles& files)
    : canvas_{canvas}, fonts_{files}, page_{std::make_unique<GlyphPage>()} {}

Lettering::~Lettering() = default;

void Lettering::beginFrame(double scale, bool dyslexicFont) {
    typingFont_ = dyslexicFont ? Font::Dyslexic : Font::Mono;
    const unsigned side = glyphPageSide(scale);
    if (side > page_->side) {
        if (!page_->texture.create(side, side)) {
            throw std::runtime_error{"the graphics driver refused the texture for text"};
        }
        page_->side = side;
        page_->empty();
    }
}

Font Lettering::fontOf(Face face) const {
    switch (face) {
        case Face::Display:
            return Font::Display;
        case Face::Label:
            return Font::Label;
        case Face::Mono:
            return Font::Mono;
        case Face::Typing:
            break;
    }
    return typingFont_;
}

GlyphKey Lettering::keyFor(Face face, double size) const {
    const double pixels = std::clamp(std::round(size / canvas_.pixel()), 1.0, kLargestGlyph);
    return {.pixelSize = static_cast<std::uint16_t>(pixels), .font = fontOf(face)};
}

double Lettering::width(TextView text, Face face, double size) {
    double total = 0.0;
    for (const char32_t character : text) {
        total += fonts_.advance(fontOf(face), character);
    }
    return total * size;
}

double Lettering::write(TextView text, Vec2 place, const TextStyle& style) {
    const double natural = width(text, style.face, style.size);
    if (style.colour.alpha == 0 || natural <= 0.0) {
        return natural;
    }
    const double wide = style.maxWidth > 0.0 ? std::min(natural, style.maxWidth) : natural;
    const double size = style.size * wide / natural;
    const double pixelSize = size / canvas_.pixel();
    GlyphKey key = keyFor(style.face, size);

    Vec2 pen = canvas_.transform()(place);
    if (style.align != Align::Left) {
        pen.x -= wide / canvas_.pixel() / (style.align == Align::Centre ? 2.0 : 1.0);
    }
    pen = {std::round(pen.x), std::round(pen.y + pixelSize * Fonts::capitalHeight(key.font) / 2.0)};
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

void Lettering::writeGlyphs(TextView text, Vec2 pen, double pixelSize, GlyphKey key,
                            Colour colour) {
    const double phases = pixelSize < kFinelyPlacedBelow ? GlyphKey::kPhases : 1.0;
    for (const char32_t character : text) {
        const double x = std::round(pen.x * phases) / phases;
        pen.x += fonts_.advance(key.font, character) * pixelSize;
        if (x < -2.0 * pixelSize || x > canvas_.size().x + pixelSize) {
            continue;
        }
        key.character = character;
        key.phase = static_cast<std::uint8_t>((x - std::floor(x)) * GlyphKey::kPhases);
        const PlacedGlyph glyph = page_->glyph(key, fonts_, canvas_);
        if (glyph.bounds.width > 0.0) {
            canvas_.picture(page_->texture, glyph.texels, glyph.bounds,
                            Transform::at({std::floor(x), pen.y}), {.tint = colour});
        }
    }
}

void Lettering::warm(TextView characters, Face face, double size) {
    GlyphKey key = keyFor(face, size);
    for (const char32_t character : characters) {
        key.character = character;
        page_->glyph(key, fonts_, canvas_);
    }
}

}  // namespace qd
