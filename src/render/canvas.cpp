#include "render/canvas.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/OpenGL.hpp>
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace qd {

namespace {

/// Blending fewer opaque pixels than this costs less than a new draw call.
constexpr double kWorthADrawCall = 3000.0;
/// Past this many texels to a pixel, filtering skips some of them and outlines begin to crawl.
constexpr double kMostTexelsPerPixel = 2.45;
constexpr std::size_t kBatchVertices = 24576;

sf::Vector2f toFloats(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

sf::Color premultiplied(Colour colour) {
    const auto scaled = [&](std::uint8_t channel) {
        return static_cast<std::uint8_t>(channel * colour.alpha / 255);
    };
    return {scaled(colour.red), scaled(colour.green), scaled(colour.blue), colour.alpha};
}

template <std::size_t Count>
bool liesOutside(const std::array<Vec2, Count>& corners, Vec2 size) {
    const auto all = [&](auto holds) { return std::ranges::all_of(corners, holds); };
    return all([](Vec2 at) { return at.x <= 0.0; }) || all([](Vec2 at) { return at.y <= 0.0; }) ||
           all([&](Vec2 at) { return at.x >= size.x; }) ||
           all([&](Vec2 at) { return at.y >= size.y; });
}

std::array<Vec2, 4> cornersOfBox(const Rect& box) {
    return {Vec2{box.left, box.top}, Vec2{box.right(), box.top}, Vec2{box.right(), box.bottom()},
            Vec2{box.left, box.bottom()}};
}

std::array<Corner, 4> tintedCorners(const Rect& box, const Transform& toPixels, Colour tint) {
    std::array<Corner, 4> corners;
    std::ranges::transform(cornersOfBox(box), corners.begin(),
                           [&](Vec2 at) { return Corner{toPixels(at), tint}; });
    return corners;
}

}  // namespace

struct Canvas::Batch {
    sf::RenderTarget* target{};
    std::vector<sf::Vertex> vertices;
    const sf::Texture* texture{};
    bool blends = false;
    /// Opaque pixels that have joined a blended batch since it last needed to blend.
    double needlesslyBlended{};

    void flush() {
        if (vertices.empty()) {
            return;
        }
        sf::RenderStates states{texture};
        states.blendMode = blends
                               ? sf::BlendMode{sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha}
                               : sf::BlendNone;
        target->draw(vertices.data(), vertices.size(), sf::Triangles, states);
        vertices.clear();
    }

    void use(const sf::Texture* nextTexture, bool nextBlends) {
        if (nextTexture != texture || nextBlends != blends ||
            vertices.size() + 6 > kBatchVertices) {
            flush();
            texture = nextTexture;
            blends = nextBlends;
        }
    }
};

Canvas::Canvas() : batch_{std::make_unique<Batch>()} {
    batch_->vertices.reserve(kBatchVertices);
}

Canvas::~Canvas() = default;

void Canvas::begin(sf::RenderTarget& target) {
    const sf::Vector2u pixels = target.getSize();
    size_ = {static_cast<double>(pixels.x), static_cast<double>(pixels.y)};
    target.setView(sf::View{sf::FloatRect{{}, toFloats(size_)}});
    batch_->target = &target;
    batch_->use(nullptr, false);
    setTransform({});
}

void Canvas::flush() {
    batch_->flush();
}

void Canvas::submit() {
    batch_->flush();
    glFlush();
}

void Canvas::finish() {
    batch_->flush();
    glFinish();
}

void Canvas::setTransform(const Transform& transform) {
    transform_ = transform;
    pixel_ = 1.0 / transform.scale();
}

Vec2 Canvas::snapped(Vec2 point) const {
    const Vec2 exact = transform_(point);
    return transform_.undo({std::round(exact.x), std::round(exact.y)});
}

void Canvas::triangle(const Corner& a, const Corner& b, const Corner& c) {
    const std::array at{transform_(a.place), transform_(b.place), transform_(c.place)};
    const double area = std::abs(dot(at[1] - at[0], normalOf(at[2] - at[0]))) / 2.0;
    const auto [faintest, strongest] =
        std::minmax({a.colour.alpha, b.colour.alpha, c.colour.alpha});
    if (area == 0.0 || strongest == 0 || liesOutside(at, size_)) {
        return;
    }
    Batch& batch = *batch_;
    const bool opaque = faintest == 255;
    batch.needlesslyBlended = opaque ? batch.needlesslyBlended + area : 0.0;
    batch.use(nullptr, !opaque || (batch.blends && batch.needlesslyBlended < kWorthADrawCall));
    batch.vertices.emplace_back(toFloats(at[0]), premultiplied(a.colour));
    batch.vertices.emplace_back(toFloats(at[1]), premultiplied(b.colour));
    batch.vertices.emplace_back(toFloats(at[2]), premultiplied(c.colour));
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) {
    triangle({a, colour}, {b, colour}, {c, colour});
}

void Canvas::quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d) {
    triangle(a, b, c);
    triangle(a, c, d);
}

void Canvas::quad(Vec2 a, Vec2 b, Vec2 c, Vec2 d, Colour colour) {
    quad({a, colour}, {b, colour}, {c, colour}, {d, colour});
}

void Canvas::fill(const Rect& area, Colour top, Colour bottom) {
    quad({{area.left, area.top}, top}, {{area.right(), area.top}, top},
         {{area.right(), area.bottom()}, bottom}, {{area.left, area.bottom()}, bottom});
}

void Canvas::sprite(const Sprite& sprite, const Transform& placing, Paint paint) {
    spriteQuad(sprite, sprite.texels,
               tintedCorners(sprite.bounds, transform_ * placing, paint.tint), paint.glows);
}

void Canvas::sprite(const Sprite& sprite, Vec2 place, double scale, Paint paint) {
    this->sprite(sprite, Transform::at(place, scale), paint);
}

void Canvas::warped(const Sprite& sprite, const Rect& part, const std::array<Corner, 4>& corners) {
    const double density = sprite.texels.width / sprite.bounds.width;
    const Rect texels{sprite.texels.left + (part.left - sprite.bounds.left) * density,
                      sprite.texels.top + (part.top - sprite.bounds.top) * density,
                      part.width * density, part.height * density};
    auto inPixels = corners;
    for (Corner& corner : inPixels) {
        corner.place = transform_(corner.place);
    }
    spriteQuad(sprite, texels, inPixels, false);
}

void Canvas::picture(const sf::Texture& texture, const Rect& texels, const Rect& area,
                     const Transform& toPixels, Paint paint) {
    texturedQuad(texture, texels, tintedCorners(area, toPixels, paint.tint), paint.glows);
}

void Canvas::spriteQuad(const Sprite& sprite, Rect texels, const std::array<Corner, 4>& corners,
                        bool glows) {
    const double height = length(corners[3].place - corners[0].place);
    if (std::abs(texels.height) <= kMostTexelsPerPixel * height) {
        texturedQuad(sprite.sheet->texture(SheetSize::Full), texels, corners, glows);
        return;
    }
    texels = {texels.left / 2.0, texels.top / 2.0, texels.width / 2.0, texels.height / 2.0};
    texturedQuad(sprite.sheet->texture(SheetSize::Half), texels, corners, glows);
}

void Canvas::texturedQuad(const sf::Texture& texture, const Rect& texels,
                          const std::array<Corner, 4>& corners, bool glows) {
    const std::array at{corners[0].place, corners[1].place, corners[2].place, corners[3].place};
    const auto clear = [](const Corner& corner) { return corner.colour.alpha == 0; };
    if (std::ranges::all_of(corners, clear) || liesOutside(at, size_)) {
        return;
    }
    batch_->use(&texture, true);
    const auto from = cornersOfBox(texels);
    for (const std::size_t index : {0U, 1U, 2U, 0U, 2U, 3U}) {
        sf::Color tint = premultiplied(corners.at(index).colour);
        tint.a = glows ? 0 : tint.a;
        batch_->vertices.emplace_back(toFloats(at.at(index)), tint, toFloats(from.at(index)));
    }
}

}  // namespace qd
