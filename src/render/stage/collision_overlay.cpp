#include "render/stage/collision_overlay.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

namespace {

/// A tile is too short to read, so its triangle is also drawn with a hypotenuse this long.
constexpr double kEnlargedHypotenuse = 260.0;
constexpr double kNormalLength = 130.0;
constexpr double kOverlayLine = 2.5;

/// Places are in the world, and widths and sizes in page units.
class OverlayPen {
public:
    OverlayPen(PaintContext& context, const StageFrame& frame) : context_{context}, frame_{frame} {
        context.canvas.setTransform(frame.window);
    }

    Vec2 at(Vec2 place) const { return frame_.inWindow(place); }

    void line(Vec2 from, Vec2 to, Colour colour, double width = kOverlayLine) const {
        strokeLine(context_.canvas, at(from), at(to), width + 2.5, palette::kOutline);
        strokeLine(context_.canvas, at(from), at(to), width, colour);
    }

    void triangle(const std::array<Vec2, 3>& corners, Colour colour) const {
        fillConvex(context_.canvas, std::array{at(corners[0]), at(corners[1]), at(corners[2])},
                   colour, colour);
    }

    void box(const BoxOutline& box, Colour colour) const {
        const Transform placing = Transform::at(box.centre, 0.5, box.angle);
        const Vec2 size = box.size;
        const std::array corners{at(placing({-size.x, -size.y})), at(placing({size.x, -size.y})),
                                 at(placing(size)), at(placing({-size.x, size.y}))};
        strokeLoop(context_.canvas, corners, kOverlayLine + 2.5, palette::kOutline);
        strokeLoop(context_.canvas, corners, kOverlayLine, colour);
    }

    void circle(const CircleOutline& circle) const {
        const double radius = circle.radius.value * frame_.zoom;
        strokeCircle(context_.canvas, at(circle.centre), radius, kOverlayLine + 2.5,
                     palette::kOutline);
        strokeCircle(context_.canvas, at(circle.centre), radius, kOverlayLine, palette::kPink);
        if (!circle.note.empty()) {
            tag(Caption{}.addAscii(circle.note), at(circle.centre) + Vec2{0.0, radius + 30.0},
                palette::kPink);
        }
    }

    /// `centre` is in page units.
    void tag(const Caption& caption, Vec2 centre, Colour colour) const {
        constexpr double kSize = 16.0;
        const double width = context_.lettering.width(caption.text(), Face::Mono, kSize) + 14.0;
        centre.x = std::max(centre.x, width / 2.0 + 4.0);
        if (frame_.scene.hud) {
            centre.y = std::min(centre.y, frame_.windowSize.y - kRibbonClearance - 12.0);
        }
        paintPanel(context_.canvas, {.area = {centre.x - width / 2.0, centre.y - 12.0, width, 24.0},
                                     .fill = palette::kPanel,
                                     .radius = 6.0});
        context_.lettering.write(caption.text(), centre,
                                 {Face::Mono, kSize, colour, Align::Centre});
    }

private:
    PaintContext& context_;
    const StageFrame& frame_;
};

/// The ends of the hypotenuse, then the right angle, which lies on the side away from the hero.
std::array<Vec2, 3> rightTriangleOn(Vec2 from, Vec2 to) {
    const Vec2 level{to.x, from.y};
    const bool behindSurface = dot(level - from, normalOf(to - from)) < 0.0;
    return {from, to, behindSurface ? level : Vec2{from.x, to.y}};
}

void paintTileTriangle(const OverlayPen& pen, const CollisionView& collision, double zoom) {
    const Vec2 tile = collision.tileTo - collision.tileFrom;
    if (length(tile) <= 0.0) {
        return;
    }
    const Vec2 half = tile * (kEnlargedHypotenuse / 2.0 / zoom / length(tile));
    const auto large = rightTriangleOn(collision.contact - half, collision.contact + half);
    const auto [from, to, corner] = large;
    const bool runsFromStart = corner.y == from.y && corner.x != from.x;
    const Vec2 runEnd = runsFromStart ? from : to;
    const Vec2 riseEnd = runsFromStart ? to : from;
    pen.triangle(large, palette::kPanel.faded(0.5));
    pen.line(corner, runEnd, palette::kSky);
    pen.line(corner, riseEnd, palette::kLime);
    pen.line(from, to, palette::kWhite);
    pen.triangle(rightTriangleOn(collision.tileFrom, collision.tileTo), palette::kGold);
    pen.line(collision.tileFrom, collision.tileTo, palette::kGold, 5.0);

    // The figures are the real tile's, with upwards as positive.
    const double outward = corner.x < runEnd.x ? -1.0 : 1.0;
    const double below = corner.y >= riseEnd.y ? 1.0 : -1.0;
    pen.tag(Caption{}.add(U"run ").decimal(tile.x, 1),
            pen.at(mix(corner, runEnd, 0.5)) + Vec2{0.0, 22.0 * below}, palette::kSky);
    pen.tag(Caption{}.add(U"rise ").decimal(0.0 - tile.y, 1),
            pen.at(mix(corner, riseEnd, 0.5)) + Vec2{64.0 * outward, 0.0}, palette::kLime);
    pen.tag(Caption{}.add(U"slope ").decimal(0.0 - toDegrees(angleOf(tile)), 1).add(U"°"),
            pen.at(runEnd) + Vec2{-72.0 * outward, 0.0}, palette::kGold);
}

}  // namespace

void paintCollisionOverlay(PaintContext& context, const StageFrame& frame,
                           const CollisionView& collision) {
    const OverlayPen pen{context, frame};
    for (const BoxOutline& box : collision.boxes) {
        pen.box(box, palette::kError);
    }
    for (const CircleOutline& circle : collision.circles) {
        pen.circle(circle);
    }
    pen.box(collision.hero, palette::kTeal);
    paintTileTriangle(pen, collision, frame.zoom);

    const Vec2 tip = collision.contact + collision.normal * kNormalLength;
    pen.line(collision.contact, tip, palette::kWhite);
    for (const double side : {-8.0, 8.0}) {
        pen.line(tip, tip - collision.normal * 14.0 + normalOf(collision.normal) * side,
                 palette::kWhite);
    }
    fillDisc(context.canvas, pen.at(collision.contact), 6.5, palette::kOutline);
    fillDisc(context.canvas, pen.at(collision.contact), 4.5, palette::kError);
}

}  // namespace qd::render
