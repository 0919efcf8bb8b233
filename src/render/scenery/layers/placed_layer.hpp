#pragma once

#include "render/drawing/canvas.hpp"
#include "render/scenery/cell_random.hpp"
#include "render/scenery/occlusion.hpp"
#include "scene/zone_look.hpp"

namespace qd::render {

/// A layer of the backdrop as it lies in one frame, on the 1280x720 page in the window's middle.
struct PlacedLayer {
    const BackdropLayer* look{};
    const Atlas* atlas{};
    Cell salt{};
    Seconds time{};
    /// The upright box that holds all that the window shows.
    Rect view;
    Occlusion occlusion;
    /// What to add to a place on the page to get the place along the layer.
    Vec2 scroll;
    /// `look->y`, after the camera's climb and a change of zone have moved it.
    double y{};
    /// 0 to 1, as its zone comes and goes.
    double presence = 1.0;

    /// Calls `visit(x, random)` for each place of a row that is within `reach` of the view.
    template <typename Visit>
    void forEachInView(const Row& row, double reach, Visit visit) const {
        row.forEach(view.left + scroll.x - reach, view.right() + scroll.x + reach,
                    [&](double along, CellRandom& random) { visit(along - scroll.x, random); });
    }

    /// Sets out the layer's sprites, each at `placeOf(x, random)`.
    template <typename Place>
    void scatter(Canvas& canvas, Place placeOf, Colour tint = palette::kWhite) const {
        constexpr double kWidestSprite = 300.0;
        const Scatter& row = look->scatter;
        if (row.sprites.empty()) {
            return;
        }
        forEachInView({row.spacing.value, ~salt}, kWidestSprite, [&](double x, CellRandom& random) {
            const Sprite& sprite = atlas->sprite(random.pick(row.sprites));
            const double scale = row.scale * random.between(0.85, 1.15);
            const Vec2 place = placeOf(x, random);
            const double reach = sprite.bounds.width * scale / 2.0;
            if (place.y + sprite.bounds.top * scale <
                occlusion.lowest(place.x - reach, place.x + reach)) {
                canvas.sprite(sprite, place, scale, {.tint = tint});
            }
        });
    }
};

// These fade as their zone goes.
void paintSun(Canvas& canvas, const PlacedLayer& layer);
void paintRays(Canvas& canvas, const PlacedLayer& layer);
void paintStars(Canvas& canvas, const PlacedLayer& layer);
void paintClouds(Canvas& canvas, const PlacedLayer& layer);
void paintSnow(Canvas& canvas, const PlacedLayer& layer);
void paintGarland(Canvas& canvas, const PlacedLayer& layer);

// These are solid down to where they are hidden, and sink as their zone goes.
void paintMountains(Canvas& canvas, const PlacedLayer& layer);
void paintMesas(Canvas& canvas, const PlacedLayer& layer);
void paintSkyline(Canvas& canvas, const PlacedLayer& layer);
void paintSea(Canvas& canvas, const PlacedLayer& layer);
void paintBillows(Canvas& canvas, const PlacedLayer& layer);
void paintHills(Canvas& canvas, const PlacedLayer& layer);

// Where a layer fills the whole width from `left` to `right`.
double lowestRoof(const PlacedLayer& layer, double left, double right);
double lowestValley(const PlacedLayer& layer, double left, double right);

}  // namespace qd::render
