#include "render/scenery/strip.hpp"

#include <algorithm>
#include <cmath>

#include "render/scenery/cell_random.hpp"

namespace qd::render {
namespace {

StripRib ribBetween(const StripRib& from, const StripRib& to, double share) {
    return {mix(from.place, to.place, share), mix(from.down, to.down, share),
            mix(from.along, to.along, share), mix(from.tint, to.tint, share)};
}

Vec2 downOf(const GroundTile& tile) {
    const Vec2 step = tile.to - tile.from;
    return normalOf(step) / -std::max(length(step), 1e-6);
}

}  // namespace

void paintStrip(Canvas& canvas, const Sprite& strip, const StripRib& from, const StripRib& to) {
    const Rect& bounds = strip.bounds;
    // A sprite that was not drawn as a strip is repeated whole.
    const double overhung = bounds.left + bounds.right();
    const bool isStrip = bounds.left <= 0.0 && overhung > bounds.width / 2.0;
    const double repeat = isStrip ? overhung : bounds.width;
    const double span = to.along - from.along;
    if (span <= 0.0) {
        return;
    }
    for (Cell cell = cellAt(from.along, repeat); startOf(cell, repeat) < to.along; ++cell) {
        const double start = startOf(cell, repeat);
        const StripRib a = ribBetween(from, to, std::max((start - from.along) / span, 0.0));
        const StripRib b =
            ribBetween(from, to, std::min((start + repeat - from.along) / span, 1.0));
        const double left = a.along - start + (isStrip ? 0.0 : bounds.left);
        canvas.warped(strip, {left, bounds.top, b.along - a.along, bounds.height},
                      {Corner{a.place + a.down * bounds.top, a.tint},
                       Corner{b.place + b.down * bounds.top, b.tint},
                       Corner{b.place + b.down * bounds.bottom(), b.tint},
                       Corner{a.place + a.down * bounds.bottom(), a.tint}});
    }
}

void paintBeam(Canvas& canvas, const Sprite& strip, const Corner& from, const Corner& to,
               double scale) {
    const double span = length(to.place - from.place);
    if (span > 0.0) {
        const Vec2 down = normalOf(to.place - from.place) * (-scale / span);
        paintStrip(canvas, strip, {from.place, down, 0.0, from.colour},
                   {to.place, down, span, to.colour});
    }
}

void paintStripCap(Canvas& canvas, const Sprite& strip, const StripRib& rib, StripEnd end) {
    constexpr double kRadius = 12.0;
    constexpr int kSteps = 4;
    const double way = end == StripEnd::Finish ? 1.0 : -1.0;
    StripRib last = rib;
    for (int step = 1; step <= kSteps; ++step) {
        const Vec2 round = direction(degrees(84.0 * step / kSteps));
        const double out = way * kRadius * round.y;
        const StripRib next{
            rib.place + normalOf(rib.down) * out + rib.down * (kRadius * (1.0 - round.x)),
            rib.down * round.x, rib.along + out, rib.tint};
        paintStrip(canvas, strip, way > 0.0 ? last : next, way > 0.0 ? next : last);
        last = next;
    }
}

StripRib ribOf(const GroundStretch& stretch, std::size_t index) {
    const bool isEnd = index == stretch.tiles.size();
    const GroundTile& own = stretch.tiles[isEnd ? index - 1 : index];
    const GroundTile* other = isEnd ? stretch.after : stretch.before;
    if (!isEnd && index > 0) {
        other = &stretch.tiles[index - 1];
    }
    const bool onLoop = own.surface == Surface::Loop;
    const bool mitred = other != nullptr && (onLoop || other->surface != Surface::Loop);
    const Vec2 down = mitred ? downOf(own) + downOf(*other) : downOf(own);
    const Vec2 place = isEnd ? own.to : own.from;
    const double distance = own.distance.value + (isEnd ? length(own.to - own.from) : 0.0);
    return {place, down / std::max(length(down), 1e-6), onLoop ? distance : place.x};
}

void paintStripOnTile(Canvas& canvas, const Sprite& strip, const GroundStretch& stretch,
                      std::size_t index, Colour tint) {
    StripRib from = ribOf(stretch, index);
    StripRib to = ribOf(stretch, index + 1);
    from.tint = to.tint = tint;
    paintStrip(canvas, strip, from, to);
}

}  // namespace qd::render
