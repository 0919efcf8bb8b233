#pragma once

#include <array>
#include <optional>

#include "render/drawing/drawing.hpp"
#include "render/drawing/transform.hpp"
#include "render/sprites/atlas.hpp"
#include "scene/colour.hpp"

namespace qd::render {

struct Corner {
    Vec2 place;
    Colour colour;
};

struct Paint {
    /// Multiplies the picture, and its alpha fades it.
    Colour tint = palette::kWhite;
    /// Adds light to what is behind, and hides nothing.
    bool glows = false;
};

/// Gathers a frame's triangles, back to front. It belongs to the draw thread.
///
/// Without a graphics card the cost is in the pixels: opaque ones in level rows of colour are the
/// cheapest, and textured ones by far the dearest.
class Canvas {
public:
    /// Starts a frame of this many pixels.
    void begin(Vec2 size);
    const Drawing& drawing() const { return drawing_; }
    /// Goes back to when the drawing had this many vertices.
    void rewind(std::size_t vertices);

    /// The window, in pixels.
    Vec2 size() const { return size_; }
    /// From the units of what is drawn next to pixels.
    void setTransform(const Transform& transform);
    const Transform& transform() const { return transform_; }
    /// The width of a pixel in those units.
    double pixel() const { return pixel_; }
    /// The nearest point that lies on a corner of a pixel.
    Vec2 snapped(Vec2 point) const;

    /// What is drawn next shows only between these heights, in the units of the transform.
    void clip(double top, double bottom);

    /// Meshes have hard edges. `shapes.hpp` has smooth ones.
    void triangle(const Corner& a, const Corner& b, const Corner& c);
    void triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour);
    /// The corners go round it.
    void quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d);
    void quad(Vec2 a, Vec2 b, Vec2 c, Vec2 d, Colour colour);
    void fill(const Rect& area, Colour top, Colour bottom);
    void fill(const Rect& area, Colour colour) { fill(area, colour, colour); }

    /// `placing` takes the sprite's game pixels, about its pivot, to the canvas's units.
    void sprite(const Sprite& sprite, const Transform& placing, Paint paint = {});
    void sprite(const Sprite& sprite, Vec2 place, double scale = 1.0, Paint paint = {});
    /// Stretches `part` of a sprite (game pixels about its pivot) over four corners, clockwise from
    /// the top left. Their colours tint it.
    void warped(const Sprite& sprite, const Rect& part, const std::array<Corner, 4>& corners);
    /// Part of a bitmap. `toPixels` stands in for the transform.
    void picture(Bitmap& bitmap, const Rect& texels, const Rect& area, const Transform& toPixels,
                 Paint paint);

private:
    /// These corners are in pixels.
    void spriteQuad(const Sprite& sprite, const Rect& part, const std::array<Corner, 4>& corners,
                    bool glows);
    void texturedQuad(Bitmap& bitmap, const Rect& texels, const std::array<Corner, 4>& corners,
                      bool glows);
    void add(Bitmap* bitmap, const std::array<sf::Vertex, 3>& corners);
    void addWhole(Bitmap* bitmap, const std::array<sf::Vertex, 3>& corners);

    Drawing drawing_;
    Vec2 size_;
    Transform transform_;
    double pixel_ = 1.0;
    /// In pixels, unless nothing is cut off.
    std::optional<std::pair<float, float>> clip_;
};

}  // namespace qd::render
