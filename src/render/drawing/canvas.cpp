#include "render/drawing/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace qd::render {

namespace {

/// Past this many texels to a pixel, filtering skips some of them and outlines begin to crawl.
constexpr double kMostTexelsPerPixel = 2.45;
/// In pixels. The outputs divide by a triangle's area.
constexpr float kSmallestArea = 1e-6F;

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

bool isUnseen(const std::array<Corner, 4>& corners, Vec2 size) {
    const auto clear = [](const Corner& corner) { return corner.colour.alpha == 0; };
    return std::ranges::all_of(corners, clear) ||
           liesOutside(
               std::array{corners[0].place, corners[1].place, corners[2].place, corners[3].place},
               size);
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

/// The part of a convex shape below a height if `side` is 1, and above it if that is -1.
std::vector<sf::Vertex> cutAt(std::span<const sf::Vertex> shape, float y, float side) {
    std::vector<sf::Vertex> kept;
    for (std::size_t index = 0; index < shape.size(); ++index) {
        const sf::Vertex& from = shape[index];
        const sf::Vertex& to = shape[(index + 1) % shape.size()];
        const bool isKept = (from.position.y - y) * side >= 0.0F;
        if (isKept) {
            kept.push_back(from);
        }
        if (isKept != ((to.position.y - y) * side >= 0.0F)) {
            const float share = (y - from.position.y) / (to.position.y - from.position.y);
            const auto blend = [&](std::uint8_t sf::Color::* part) {
                return static_cast<std::uint8_t>(
                    std::lerp(from.color.*part, to.color.*part, share));
            };
            kept.emplace_back(from.position + (to.position - from.position) * share,
                              sf::Color{blend(&sf::Color::r), blend(&sf::Color::g),
                                        blend(&sf::Color::b), blend(&sf::Color::a)},
                              from.texCoords + (to.texCoords - from.texCoords) * share);
        }
    }
    return kept;
}

}  // namespace

void Canvas::begin(Vec2 size) {
    size_ = size;
    drawing_.width = static_cast<int>(size.x);
    drawing_.height = static_cast<int>(size.y);
    rewind(0);
}

void Canvas::rewind(std::size_t vertices) {
    std::vector<TriangleBatch>& batches = drawing_.batches;
    while (!batches.empty() && batches.back().first >= vertices) {
        batches.pop_back();
    }
    if (!batches.empty()) {
        batches.back().count = vertices - batches.back().first;
    }
    drawing_.vertices.resize(vertices);
    clip_.reset();
    setTransform({});
}

void Canvas::clip(double top, double bottom) {
    const auto rowAt = [this](double y) { return toFloats(transform_(snapped({0.0, y}))).y; };
    clip_ = {rowAt(top), rowAt(bottom)};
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
    if ((a.colour.alpha | b.colour.alpha | c.colour.alpha) != 0 && !liesOutside(at, size_)) {
        add(nullptr, {sf::Vertex{toFloats(at[0]), premultiplied(a.colour)},
                      sf::Vertex{toFloats(at[1]), premultiplied(b.colour)},
                      sf::Vertex{toFloats(at[2]), premultiplied(c.colour)}});
    }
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
    spriteQuad(sprite, sprite.bounds,
               tintedCorners(sprite.bounds, transform_ * placing, paint.tint), paint.glows);
}

void Canvas::sprite(const Sprite& sprite, Vec2 place, double scale, Paint paint) {
    this->sprite(sprite, Transform::at(place, scale), paint);
}

void Canvas::warped(const Sprite& sprite, const Rect& part, const std::array<Corner, 4>& corners) {
    auto inPixels = corners;
    for (Corner& corner : inPixels) {
        corner.place = transform_(corner.place);
    }
    spriteQuad(sprite, part, inPixels, false);
}

void Canvas::picture(Bitmap& bitmap, const Rect& texels, const Rect& area,
                     const Transform& toPixels, Paint paint) {
    if (const auto corners = tintedCorners(area, toPixels, paint.tint); !isUnseen(corners, size_)) {
        texturedQuad(bitmap, texels, corners, paint.glows);
    }
}

void Canvas::spriteQuad(const Sprite& sprite, const Rect& part,
                        const std::array<Corner, 4>& corners, bool glows) {
    if (isUnseen(corners, size_)) {
        return;
    }
    const auto texelsAt = [&](double density, double border) {
        return Rect{border + (part.left - sprite.bounds.left) * density,
                    border + (part.top - sprite.bounds.top) * density, part.width * density,
                    part.height * density};
    };
    const double height = length(corners[3].place - corners[0].place);
    if (std::abs(part.height) * sprite.density <= kMostTexelsPerPixel * height) {
        texturedQuad(sprite.sheet->full(sprite.cell), texelsAt(sprite.density, 0.0), corners,
                     glows);
    } else {
        texturedQuad(sprite.sheet->half(sprite.cell),
                     texelsAt(sprite.density / 2.0, Sheet::kHalfBorder), corners, glows);
    }
}

void Canvas::texturedQuad(Bitmap& bitmap, const Rect& texels, const std::array<Corner, 4>& corners,
                          bool glows) {
    const auto from = cornersOfBox(texels);
    const auto vertex = [&](std::size_t index) {
        sf::Color tint = premultiplied(corners.at(index).colour);
        tint.a = glows ? 0 : tint.a;
        return sf::Vertex{toFloats(corners.at(index).place), tint, toFloats(from.at(index))};
    };
    const std::array all{vertex(0), vertex(1), vertex(2), vertex(3)};
    add(&bitmap, {all[0], all[1], all[2]});
    add(&bitmap, {all[0], all[2], all[3]});
}

void Canvas::add(Bitmap* bitmap, const std::array<sf::Vertex, 3>& corners) {
    const auto isCut = [this](const sf::Vertex& corner) {
        return corner.position.y < clip_->first || corner.position.y > clip_->second;
    };
    if (!clip_ || std::ranges::none_of(corners, isCut)) {
        addWhole(bitmap, corners);
        return;
    }
    const std::vector kept = cutAt(cutAt(corners, clip_->first, 1.0F), clip_->second, -1.0F);
    for (std::size_t last = 2; last < kept.size(); ++last) {
        addWhole(bitmap, {kept.front(), kept[last - 1], kept[last]});
    }
}

void Canvas::addWhole(Bitmap* bitmap, const std::array<sf::Vertex, 3>& corners) {
    const float area = std::abs(twiceTheArea(corners[0], corners[1], corners[2])) / 2.0F;
    if (!std::isfinite(area) || area < kSmallestArea) {
        return;
    }
    if (drawing_.batches.empty() || drawing_.batches.back().bitmap != bitmap) {
        drawing_.batches.push_back({.bitmap = bitmap,
                                    .bitmapId = bitmap != nullptr ? bitmap->id() : kNoBitmap,
                                    .first = drawing_.vertices.size()});
    }
    drawing_.vertices.insert(drawing_.vertices.end(), corners.begin(), corners.end());
    drawing_.batches.back().count += corners.size();
}

}  // namespace qd::render
