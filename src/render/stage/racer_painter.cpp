#include "render/stage/racer_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <vector>

#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"

namespace qd::render {
namespace {

struct NameTag {
    const RacerView* racer{};
    /// Above the runner's head.
    Vec2 point;
    Rect area;
    double opacity = 1.0;
};

/// How much shows of a tag that lies under another. It fades, so that it cannot flicker while two
/// run side by side.
double opacityUnder(Rect area, const NameTag& over) {
    // In heights of a tag. Those of neighbouring lanes touch.
    constexpr double kHarmless = 0.25;
    constexpr double kIllegible = 0.5;
    const double depth = std::min({area.right() - over.area.left, over.area.right() - area.left,
                                   area.bottom() - over.area.top, over.area.bottom() - area.top}) /
                         area.height;
    return 1.0 -
           over.opacity * std::clamp((depth - kHarmless) / (kIllegible - kHarmless), 0.0, 1.0);
}

}  // namespace

void RacerPainter::advance(const StageFrame& frame, Seconds step) {
    for (const RacerView& racer : frame.stage.ride.racers) {
        if (racer.body) {
            runners_[racer.id].advance(*racer.body, frame, step);
        }
    }
}

void RacerPainter::paint(PaintContext& context, const StageFrame& frame) const {
    for (const RacerView& racer : frame.stage.ride.racers) {
        if (!racer.body) {
            continue;
        }
        const Vec2 feet = racer.body->place.at(frame.share);
        StageFrame far = frame;
        far.world = frame.world * Transform::at(feet, racer.scale) * Transform::at(feet * -1.0);
        context.canvas.setTransform(far.world);
        const HeroPainter& painter = runners_.at(racer.id);
        if (racer.isGhost) {
            painter.paintAsGhost(context, *racer.body, far);
        } else {
            painter.paintWake(context, *racer.body, far);
            painter.paint(context, *racer.body, far);
        }
    }
    context.canvas.setTransform(frame.world);
}

void paintRacerNames(PaintContext& context, const StageFrame& frame) {
    constexpr double kWidest = 130.0;
    const double size = 19.0 + textGrowth(context) / 2.0;
    Canvas& canvas = context.canvas;
    canvas.setTransform(frame.window);
    std::vector<NameTag> tags;
    // The nearest first, which is the player's own.
    for (const RacerView& racer : frame.stage.ride.racers | std::views::reverse) {
        const Vec2 point = frame.inWindow(racer.tag.at(frame.share));
        const double width =
            std::min(context.lettering.width(racer.name, Face::Display, size), kWidest) + 26.0;
        // One who is out of sight leaves a name at that edge.
        const double x =
            std::clamp(point.x, width / 2.0 + 4.0, frame.windowSize.x - width / 2.0 - 4.0);
        const Rect area{x - width / 2.0, point.y - size - 16.0, width, size + 8.0};
        NameTag tag{&racer, point, area};
        for (const NameTag& nearer : tags) {
            tag.opacity *= opacityUnder(area, nearer);
        }
        if (tag.opacity > 0.0) {
            tags.push_back(tag);
        }
    }
    for (const auto& [racer, point, area, opacity] : tags | std::views::reverse) {
        const Colour ink = palette::kOutline.faded(opacity);
        if (std::abs(area.centre().x - point.x) < 1.0) {
            fillConvex(canvas,
                       std::array{point, point + Vec2{-8.0, -10.0}, point + Vec2{8.0, -10.0}}, ink,
                       ink);
        }
        paintPanel(canvas, {area, racer->colour.faded(opacity), ink, area.height});
        context.lettering.write(racer->name, area.centre(),
                                {Face::Display, size, ink, Align::Centre, false, kWidest});
    }
    canvas.setTransform(frame.world);
}

}  // namespace qd::render
