#pragma once

#include <functional>
#include <memory>

#include "fonts/fonts.hpp"
#include "render/drawing/canvas.hpp"
#include "scene/widgets.hpp"

namespace qd::render {

struct TextStyle {
    Face face = Face::Label;
    double size = 20.0;
    Colour colour = palette::kWhite;
    Align align = Align::Left;
    bool outlined = false;
    /// Wider text shrinks to fit. Zero sets no limit.
    double maxWidth = 0.0;
};

/// Hears of each line that is written, with the box of its capitals in pixels.
using TextWatcher = std::function<void(TextView, Rect)>;

/// Writes on a canvas, always upright, with each glyph made at the size that it has on screen.
/// Glyphs share one bitmap, which starts afresh between frames when it has grown large.
class Lettering {
public:
    Lettering(Canvas& canvas, const fonts::FontFiles& files);
    ~Lettering();

    /// `scale` is the pixels in a page unit, from which the bitmap takes its limit.
    void beginFrame(double scale, bool dyslexicFont);

    double width(TextView text, Face face, double size);
    /// `place` is half way up the capitals. Returns the width.
    double write(TextView text, Vec2 place, const TextStyle& style);
    /// Makes glyphs ahead of the frame that needs them.
    void warm(TextView characters, Face face, double size);
    void watch(TextWatcher watcher) { watcher_ = std::move(watcher); }

private:
    struct GlyphPage;
    fonts::GlyphKey keyFor(Face face, double size) const;
    void writeGlyphs(TextView text, Vec2 pen, double pixelSize, fonts::GlyphKey key, Colour colour);

    Canvas& canvas_;
    fonts::Fonts fonts_;
    std::unique_ptr<GlyphPage> page_;
    bool dyslexic_ = false;
    TextWatcher watcher_;
};

}  // namespace qd::render
