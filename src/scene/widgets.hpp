#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "core/face.hpp"
#include "core/geometry.hpp"
#include "core/text/unicode.hpp"
#include "scene/colour.hpp"

// The shapes that menus, charts and puzzles are made of. They are placed on the page, which is
// scaled to fit the window and centred in it.
namespace qd {

inline constexpr Rect kPage{.width = 1280.0, .height = 720.0};

/// For a window of this many pixels. One that is dragged very small shows only a corner of the
/// page, since a letter needs a pixel or two.
inline double pixelsPerPageUnit(Vec2 pixels) {
    constexpr double kFewest = 0.125;
    return std::max(kFewest, std::min(pixels.x / kPage.width, pixels.y / kPage.height));
}

/// That window in page units: the page, and more in one direction.
inline Vec2 sizeOnPage(Vec2 pixels) {
    const Vec2 size = pixels / pixelsPerPageUnit(pixels);
    return {std::max(size.x, kPage.width), std::max(size.y, kPage.height)};
}

enum class Align : std::uint8_t { Left, Centre, Right };

/// How much of a line lies to the left of its place.
constexpr double shareAcross(Align align) {
    return static_cast<double>(align) / 2.0;
}

/// From one line of a label to the next, as a share of its size.
inline constexpr double kLineSpacing = 1.3;

/// Fills the whole window, whatever its shape.
struct Wash {
    Colour top;
    Colour bottom;
};

struct Panel {
    Rect area;
    Colour fill;
    Colour border;
    double radius = 14.0;
    /// Leans like display type.
    bool slanted = false;
};

struct Label {
    /// `\n` starts a new line.
    Text text;
    /// Half way up the capitals of the first line.
    Vec2 place;
    double size = 20.0;
    Colour colour = palette::kWhite;
    Face face = Face::Label;
    Align align = Align::Left;
    /// A longer line shrinks to fit. Zero sets no limit.
    double maxWidth = 0.0;
    bool outlined = false;
};

struct Icon {
    /// A sprite, or an animation, which then plays.
    std::string sprite;
    Vec2 place;
    double scale = 1.0;
    Radians angle;
    Colour tint = palette::kWhite;
    bool mirrored = false;
};

struct Line {
    std::vector<Vec2> points;
    Colour colour;
    double width = 2.0;
    bool dashed = false;
};

/// A convex shape, shaded from its highest corner to its lowest.
struct Polygon {
    std::vector<Vec2> corners;
    Colour top;
    Colour bottom;
};

struct Disc {
    Vec2 centre;
    double radius{};
    Colour colour;
};

/// The widgets after it show only between these heights. The default lets everything through.
struct Clip {
    double top = -1e6;
    double bottom = 1e6;
};

using Widget = std::variant<Wash, Panel, Label, Icon, Line, Polygon, Disc, Clip>;
/// Back to front.
using Widgets = std::vector<Widget>;

}  // namespace qd
