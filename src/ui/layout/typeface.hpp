#pragma once

#include <vector>

#include "fonts/fonts.hpp"
#include "ui/layout/node.hpp"

namespace qd::ui {

/// Text, broken into lines at the size that makes it fit.
struct Paragraph {
    /// With `\n` at each break.
    Text text;
    double size{};
    double height{};
};

/// Measures text as the player's settings have it drawn. It has fonts of its own, because the
/// renderer's belong to the draw thread.
class Typeface {
public:
    explicit Typeface(const fonts::FontFiles& files) : fonts_{files} {}

    void choose(Percent textSize, bool dyslexic);
    double scale() const { return scale_; }
    /// So large that a screen should show less at a time.
    bool isLarge() const { return scale_ > 1.25; }
    Face faceFor(Face face) const { return dyslexic_ ? Face::Typing : face; }
    /// Headlines are large already, and grow only to keep ahead of the rest.
    double sizeOf(const TextStyle& style) const;

    double width(TextView text, Face face, double size);
    double width(TextView text, const TextStyle& style) {
        return width(text, style.face, sizeOf(style));
    }
    double longestWord(TextView text, const TextStyle& style);
    /// It shrinks only for a word wider than the room, or lines that would be taller.
    Paragraph fit(TextView text, const TextStyle& style, Vec2 room);

private:
    Paragraph wrapped(TextView text, const TextStyle& style, double size, double room);

    fonts::Fonts fonts_;
    double scale_ = 1.0;
    bool dyslexic_ = false;
};

}  // namespace qd::ui
