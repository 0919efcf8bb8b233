#include <array>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/scenery/layers/placed_layer.hpp"

namespace qd::render {
namespace {

struct Halo {
    /// Beyond the rim, in square roots of the radius, so that a big sun does not fill the sky.
    double reach{};
    double opacity{};
};

constexpr std::array kHalos{Halo{2.7, 0.42}, Halo{6.3, 0.23}, Halo{11.4, 0.1}};

constexpr double kSnowfallPerSecond = 70.0;
/// The last stars fade out over this many pixels above their line.
constexpr double kStarFade = 140.0;

/// Rings rather than stacked discs, which would blend the middle three times.
void paintHalo(Canvas& canvas, Vec2 centre, double inner, double outer, int sides, Colour colour) {
    const Transform turn = Transform::at({}, 1.0, degrees(360.0 / sides));
    Vec2 out{1.0, 0.0};
    for (int side = 0; side < sides; ++side) {
        const Vec2 next = turn(out);
        canvas.quad(centre + out * inner, centre + out * outer, centre + next * outer,
                    centre + next * inner, colour);
        out = next;
    }
}

/// Calls `visit(place, random)` for a speck in each square of a grid that has moved by `scroll`.
template <typename Visit>
void forEachSpeck(const PlacedLayer& layer, double scroll, double bottom, Visit visit) {
    const double spacing = layer.look->spacing.value;
    for (Cell row = cellAt(layer.view.top + scroll, spacing) - 1;
         startOf(row, spacing) < bottom + scroll; ++row) {
        layer.forEachInView(
            {spacing, layer.salt + row * 64, 1.0}, 30.0, [&](double x, CellRandom& random) {
                const double y = startOf(row, spacing) + random.unit() * spacing - scroll;
                if (y < layer.occlusion.lowest(x, x)) {
                    visit(Vec2{x, y}, random);
                }
            });
    }
}

}  // namespace

void paintSun(Canvas& canvas, const PlacedLayer& layer) {
    const BackdropLayer& look = *layer.look;
    const Vec2 centre{look.x.value, layer.y};
    const double radius = look.height.value;
    const int sides = 8 + static_cast<int>(3.0 * std::sqrt(radius));
    double inner = radius - 1.0;
    for (const Halo& halo : kHalos) {
        const double outer = radius + halo.reach * std::sqrt(radius);
        paintHalo(canvas, centre, inner, outer, sides,
                  look.light.faded(halo.opacity * layer.presence));
        inner = outer;
    }
    fillDisc(canvas, centre, radius, look.colour.faded(layer.presence));
    if (look.accent != look.colour) {
        const Colour crater = look.accent.faded(layer.presence);
        fillDisc(canvas, centre + Vec2{-0.32, -0.26} * radius, radius * 0.19, crater);
        fillDisc(canvas, centre + Vec2{0.3, 0.3} * radius, radius * 0.27, crater);
    }
}

void paintRays(Canvas& canvas, const PlacedLayer& layer) {
    constexpr int kSunRays = 8;
    const Vec2 centre{layer.look->x.value, layer.y};
    const Corner source{centre, layer.look->colour.faded(0.3 * layer.presence)};
    for (int ray = 0; ray < kSunRays; ++ray) {
        const auto tip = [&](double side) {
            const Radians angle = degrees(-180.0 * (ray + side) / kSunRays);
            return Corner{centre + direction(angle) * layer.look->height.value, {}};
        };
        canvas.quad(source, tip(0.3), tip(0.7), source);
    }
}

void paintStars(Canvas& canvas, const PlacedLayer& layer) {
    const Sprite& mote = layer.atlas->sprite("mote");
    forEachSpeck(layer, 0.0, layer.y, [&](Vec2 place, CellRandom& random) {
        const double twinkle =
            0.75 + 0.25 * std::sin(layer.time.count() * random.between(0.8, 2.4));
        const double opacity = twinkle * smoothStep((layer.y - place.y) / kStarFade);
        canvas.sprite(mote, place, random.between(0.55, 0.95),
                      {.tint = layer.look->colour.faded(opacity * layer.presence)});
    });
}

void paintClouds(Canvas& canvas, const PlacedLayer& layer) {
    const auto adrift = [&](double x, CellRandom& random) {
        return Vec2{x, layer.y - random.unit() * layer.look->height.value};
    };
    layer.scatter(canvas, adrift, layer.look->colour.faded(layer.presence));
}

void paintSnow(Canvas& canvas, const PlacedLayer& layer) {
    const Sprite& mote = layer.atlas->sprite("mote");
    const double fallen = layer.time.count() * kSnowfallPerSecond;
    forEachSpeck(
        layer, layer.scroll.y - fallen, layer.view.bottom(), [&](Vec2 place, CellRandom& random) {
            const double sway = 14.0 * std::sin(layer.time.count() * random.between(0.7, 1.9));
            canvas.sprite(mote, place + Vec2{sway, 0.0}, random.between(0.75, 1.8),
                          {.tint = layer.look->colour.faded(0.9 * layer.presence)});
        });
}

}  // namespace qd::render
