#include "render/scenery/structures.hpp"

#include <algorithm>
#include <cmath>

#include "render/scenery/cell_random.hpp"
#include "render/scenery/earth.hpp"
#include "render/scenery/strip.hpp"

namespace qd::render {
namespace {

constexpr double kPitDepth = 90.0;
constexpr double kTunnelRoof = 96.0;
constexpr double kTunnelShade = 0.62;
/// From one post to the next.
constexpr double kTunnelBay = 420.0;
constexpr double kBridgeBay = 230.0;
constexpr double kDeckBay = 310.0;
constexpr double kClosedOpacity = 0.36;
/// Posts, and the way into a loop, are dimmed to stand back from the hero.
constexpr Colour kSetBack = rgb(0xC4BCD4);
constexpr Colour kDeepShadow = rgb(0x6C6088);

/// Calls `visit(x)` for posts about `bay` apart. They keep to fixed places in the world, because
/// the ends of a stretch that is partly out of view move.
template <typename Visit>
void forEachPost(const GroundStretch& stretch, double bay, double margin, Visit visit) {
    Row{.spacing = bay, .wander = 0.0}.forEach(stretch.from().x + margin, stretch.to().x - margin,
                                               [&](double x, CellRandom& /*random*/) { visit(x); });
}

void paintWhole(const GroundBrush& brush, std::string_view strip, const GroundStretch& stretch,
                Colour tint = palette::kWhite) {
    const Sprite& sprite = brush.sprite(strip);
    for (std::size_t tile = 0; tile < stretch.tiles.size(); ++tile) {
        paintStripOnTile(brush.canvas, sprite, stretch, tile, tint);
    }
}

void paintBridgeLegs(const GroundBrush& brush, const GroundStretch& bridge) {
    constexpr double kBraceDrop = 190.0;
    const Sprite& post = brush.sprite(brush.look.track.post);
    const auto under = [&](double x, double depth) {
        return Corner{{x, brush.plan.levelAt(x) + depth},
                      mix(kSetBack, kDeepShadow, depth / 400.0)};
    };
    forEachPost(bridge, kBridgeBay, 0.0, [&](double x) {
        for (const double side : {-0.5, 0.5}) {
            paintBeam(brush.canvas, post, under(x + side * kBridgeBay, 16.0),
                      under(x, kBraceDrop * 0.7), 0.55);
        }
        const double depth = brush.view.bottom() - brush.plan.levelAt(x);
        paintBeam(brush.canvas, post, under(x, 12.0), under(x, std::max(depth, 12.0)));
    });
}

void paintTunnelRoof(const GroundBrush& brush, double left, double right) {
    constexpr double kPiece = 128.0;
    constexpr double kTop = kTunnelHeadroom + kTunnelRoof;
    const auto at = [&](double x, double height) { return Vec2{x, brush.plan.levelAt(x, height)}; };
    const auto ribAt = [&](double x) { return StripRib{at(x, kTop), {0.0, 1.0}, x}; };
    const Sprite& lip = brush.sprite(brush.look.track.lip);
    paintEarth(brush, {.left = left, .right = right, .height = kTop, .underside = kTunnelHeadroom});
    paintEarthEdge(brush, at(left, kTunnelHeadroom), 0.2, at(left, kTop - 12.0), 0.0);
    paintEarthEdge(brush, at(right, kTop - 12.0), 0.0, at(right, kTunnelHeadroom), 0.2);
    for (Cell cell = cellAt(left, kPiece); startOf(cell, kPiece) < right; ++cell) {
        const double from = std::max(startOf(cell, kPiece), left);
        const double to = std::min(startOf(cell + 1, kPiece), right);
        paintEarthEdge(brush, at(to, kTunnelHeadroom - 6.0), 0.2, at(from, kTunnelHeadroom - 6.0),
                       0.2);
        paintStrip(brush.canvas, lip, ribAt(from), ribAt(to));
    }
    paintStripCap(brush.canvas, lip, ribAt(left), StripEnd::Start);
    paintStripCap(brush.canvas, lip, ribAt(right), StripEnd::Finish);
}

void paintTunnel(const GroundBrush& brush, const GroundStretch& tunnel) {
    constexpr double kEaves = 44.0;
    const double left = tunnel.from().x;
    const double right = tunnel.to().x;
    const Sprite& post = brush.sprite(brush.look.track.post);
    const auto ceiling = [&](double x) { return Vec2{x, brush.plan.levelAt(x, kTunnelHeadroom)}; };
    const auto prop = [&](double x, Colour tint, double scale) {
        for (const double side : {-70.0, 70.0}) {
            const double reach = std::clamp(x + side, left - kEaves, right + kEaves);
            paintBeam(brush.canvas, post, {ceiling(reach), tint},
                      {ceiling(x) + Vec2{0.0, 90.0}, tint}, scale * 0.55);
        }
        paintBeam(brush.canvas, post, {ceiling(x), tint}, {{x, brush.plan.levelAt(x) + 24.0}, tint},
                  scale);
    };
    paintEarth(brush, {.left = left,
                       .right = right,
                       .height = kTunnelHeadroom + 12.0,
                       .underside = -8.0,
                       .shade = kTunnelShade});
    forEachPost(tunnel, kTunnelBay, 130.0, [&](double x) { prop(x, kDeepShadow, 1.0); });
    forEachPost(tunnel, kTunnelBay / 2.0, 90.0, [&](double x) {
        if (cellAt(x + 1.0, kTunnelBay / 2.0) % 2 != 0) {
            brush.canvas.sprite(brush.sprite(brush.look.track.lamp), ceiling(x), 1.5);
        }
    });
    prop(left, palette::kWhite, 1.7);
    prop(right, palette::kWhite, 1.7);
    paintTunnelRoof(brush, left - kEaves, right + kEaves);
}

void paintDeck(const GroundBrush& brush, const GroundStretch& deck) {
    const bool closed = deck.tiles.front().closed;
    const Colour tint = palette::kWhite.faded(closed ? kClosedOpacity : 1.0);
    const Sprite& post = brush.sprite(brush.look.track.post);
    for (const GroundTile& tile : deck.tiles) {
        forEachPost({.tiles{&tile, 1}}, kDeckBay, 0.0, [&](double x) {
            const Vec2 top = mix(tile.from, tile.to, (x - tile.from.x) / (tile.to.x - tile.from.x));
            paintBeam(brush.canvas, post,
                      {top + Vec2{0.0, 12.0}, kSetBack.faded(tint.alpha / 255.0)},
                      {{x, brush.plan.levelAt(x) + 14.0}, kSetBack.faded(tint.alpha / 255.0)}, 0.7);
        });
    }
    paintWhole(brush, brush.look.track.deck, deck, tint);
}

/// A bank of earth that sweeps up from the ground to a loop's rib `side`, and lies under the loop
/// from there to its rib `foot`.
void paintButtress(const GroundBrush& brush, const GroundStretch& loop, std::size_t side,
                   std::size_t foot) {
    constexpr int kSteps = 8;
    constexpr double kFlare = 96.0;
    const Vec2 top = ribOf(loop, side).place;
    const double rise = loop.from().y - top.y + 8.0;
    const double way = foot < side ? 1.0 : -1.0;
    const auto outer = [&](int step) {
        const Vec2 round = direction(degrees(90.0 * step / kSteps));
        const Vec2 inwards{-way * rise * round.x, kFlare * round.y};
        return StripRib{top + Vec2{way * (46.0 + kFlare * (1.0 - round.x)), rise * round.y},
                        inwards * (0.6 / length(inwards)), way * step * 24.0, kSetBack};
    };
    const auto inner = [&](int step) {
        const double index =
            mix(static_cast<double>(side), static_cast<double>(foot), 1.0 * step / kSteps);
        const StripRib rib = ribOf(loop, static_cast<std::size_t>(index));
        return rib.place + rib.down * 24.0;
    };
    const Colour fill = earthColour(brush.look.earth, 0.42);
    for (int step = 0; step < kSteps; ++step) {
        const StripRib from = outer(step);
        const StripRib to = outer(step + 1);
        brush.canvas.quad(inner(step), from.place + from.down * 4.0, to.place + to.down * 4.0,
                          inner(step + 1), fill);
    }
    const Sprite& lip = brush.sprite(brush.look.track.lip);
    for (int step = 0; step < kSteps; ++step) {
        paintStrip(brush.canvas, lip, outer(way > 0.0 ? step : step + 1),
                   outer(way > 0.0 ? step + 1 : step));
    }
}

/// The way in is at the back, and the way out crosses in front of it.
void paintLoop(const GroundBrush& brush, const GroundStretch& loop) {
    const std::size_t tiles = loop.tiles.size();
    const auto [leftmost, rightmost] = std::ranges::minmax_element(
        loop.tiles, {}, [](const GroundTile& tile) { return tile.from.x; });
    paintButtress(brush, loop, static_cast<std::size_t>(leftmost - loop.tiles.begin()), tiles);
    paintButtress(brush, loop, static_cast<std::size_t>(rightmost - loop.tiles.begin()), 0);
    for (std::size_t tile = 0; tile < tiles; ++tile) {
        const double round = static_cast<double>(tile) / static_cast<double>(tiles);
        paintStripOnTile(brush.canvas, brush.sprite(brush.look.track.loop), loop, tile,
                         mix(kDeepShadow, palette::kWhite, 0.35 + round * 3.0));
    }
}

void paintLoopSurface(const GroundBrush& brush, const GroundStretch& loop) {
    const Sprite& lip = brush.sprite(brush.look.track.lip);
    const auto level = [](const GroundTile* tile, Vec2 place) {
        const Vec2 step = tile != nullptr ? tile->to - tile->from : Vec2{1.0, 0.0};
        return StripRib{place, normalOf(step) / -length(step), place.x};
    };
    paintStrip(brush.canvas, lip, level(loop.before, loop.from()), level(loop.after, loop.to()));
}

bool endsALip(const GroundTile* neighbour, const GroundStretch& stretch) {
    return neighbour != nullptr &&
           (neighbour->surface == Surface::Gap || neighbour->surface == Surface::Bridge ||
            neighbour->zone != stretch.zone());
}

void paintLip(const GroundBrush& brush, const GroundStretch& stretch) {
    const Sprite& lip = brush.sprite(brush.look.track.lip);
    paintWhole(brush, brush.look.track.lip, stretch);
    if (endsALip(stretch.before, stretch)) {
        paintStripCap(brush.canvas, lip, ribOf(stretch, 0), StripEnd::Start);
    }
    if (endsALip(stretch.after, stretch)) {
        paintStripCap(brush.canvas, lip, ribOf(stretch, stretch.tiles.size()), StripEnd::Finish);
    }
}

}  // namespace

void paintStructure(const GroundBrush& brush, const GroundStretch& stretch) {
    if (stretch.tiles.front().unpainted) {
        return;
    }
    switch (stretch.surface()) {
        case Surface::Bridge:
            paintBridgeLegs(brush, stretch);
            paintWhole(brush, brush.look.track.bridge, stretch);
            break;
        case Surface::Tunnel:
            paintTunnel(brush, stretch);
            break;
        case Surface::Loop:
            paintLoop(brush, stretch);
            break;
        case Surface::Deck:
            paintDeck(brush, stretch);
            break;
        case Surface::Ground:
        case Surface::Gap:
            break;
    }
}

void paintPit(const GroundBrush& brush, const GroundStretch& stretch) {
    const StripRib near = ribOf(stretch, 0);
    const StripRib far = ribOf(stretch, stretch.tiles.size());
    const auto down = [](const StripRib& rib, double depth) {
        return rib.place + rib.down * depth;
    };
    const Colour mouth = earthColour(brush.look.earth, 0.72);
    // A dark hole would not show among girders, so there it glows with the sky's light.
    const Colour floor = brush.look.earth.pattern == EarthPattern::Girders
                             ? brush.look.sky.low
                             : mix(brush.look.earth.deep, palette::kOutline, 0.6);
    brush.canvas.quad({down(near, 0.0), mouth}, {down(far, 0.0), mouth},
                      {down(far, kPitDepth), floor}, {down(near, kPitDepth), floor});
    paintEarthEdge(brush, down(near, 10.0), 0.0, down(near, kPitDepth + 8.0), 0.3);
    paintEarthEdge(brush, down(far, kPitDepth + 8.0), 0.3, down(far, 10.0), 0.0);
    paintEarthEdge(brush, down(near, kPitDepth + 4.0), 0.3, down(far, kPitDepth + 4.0), 0.3);
}

void paintSurface(const GroundBrush& brush, const GroundStretch& stretch) {
    if (stretch.surface() == Surface::Loop) {
        paintLoopSurface(brush, stretch);
    } else if (stretch.surface() == Surface::Ground || stretch.surface() == Surface::Tunnel) {
        paintLip(brush, stretch);
    }
}

}  // namespace qd::render
