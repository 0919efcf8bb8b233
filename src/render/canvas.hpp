#pragma once

#include <array>
#include <memory>

#include "render/atlas.hpp"
#include "render/transform.hpp"
#include "scene/colour.hpp"

namespace sf {
class RenderTarget;
}

namespace qd {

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

/// Gathers triangles, back to front, into few draw calls. It belongs to the draw thread.
///
/// Without a graphics card the cost is in the pixels: opaque ones are cheapest, blended ones cost
/// about twice as much and textured ones four times. So large triangles whose corners are all
/// opaque are drawn without blending. Going between meshes and sprites starts a new draw call.
class Canvas {
public:
    Canvas();
    ~Canvas();

    /// Starts a frame, in the target's pixels. The target must last until `flush`.
    void begin(sf::RenderTarget& target);
    void flush();
    /// Has the driver start on what is drawn so far, while the rest is worked out. A software
    /// renderer also fills upright boxes several times faster when they come by themselves.
    void submit();
    /// Waits until it is all drawn.
    void finish();

    /// The window, in pixels.
    Vec2 size() const { return size_; }
    /// From the units of what is drawn next to pixels.
    void setTransform(const Transform& transform);
    const Transform& transform() const { return transform_; }
    /// The width of a pixel in those units.
    double pixel() const { return pixel_; }
    /// The nearest point that lies on a corner of a pixel.
    Vec2 snapped(Vec2 point) const;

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
    /// Part of a texture with premultiplied alpha. `toPixels` stands in for the transform.
    void picture(const sf::Texture& texture, const Rect& texels, const Rect& area,
                 const Transform& toPixels, Paint paint);

private:
    struct Batch;
    /// These corners are in pixels.
    void spriteQuad(const Sprite& sprite, Rect texels, const std::array<Corner, 4>& corners,
                    bool glows);
    void texturedQuad(const sf::Texture& texture, const Rect& texels,
                      const std::array<Corner, 4>& corners, bool glows);

    std::unique_ptr<Batch> batch_;
    Vec2 size_;
    Transform transform_;
    double pixel_ = 1.0;
};

}  // namespace qd
