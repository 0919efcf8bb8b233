#include "render/stage/racer_painter.hpp"

#include <algorithm>
#include <array>

#include "render/drawing/shapes.hpp"

namespace qd::render {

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
    constexpr double kSize = 19.0;
    constexpr double kWidest = 130.0;
    Canvas& canvas = context.canvas;
    canvas.setTransform(frame.window);
    for (const RacerView& racer : frame.stage.ride.racers) {
        const Vec2 point = frame.window.undo(frame.world(racer.tag.at(frame.share)));
        const double width =
            std::min(context.lettering.width(racer.name, Face::Display, kSize), kWidest) + 26.0;
        // One who is out of sight leaves a name at that edge.
        const double x =
            std::clamp(point.x, width / 2.0 + 4.0, frame.windowSize.x - width / 2.0 - 4.0);
        const Rect area{x - width / 2.0, point.y - 35.0, width, 27.0};
        if (x == point.x) {
            fillConvex(canvas,
                       std::array{point, point + Vec2{-8.0, -10.0}, point + Vec2{8.0, -10.0}},
                       palette::kOutline, palette::kOutline);
        }
        paintPanel(canvas, {area, racer.colour, palette::kOutline, area.height});
        context.lettering.write(
            racer.name, area.centre(),
            {Face::Display, kSize, palette::kOutline, Align::Centre, false, kWidest});
    }
    canvas.setTransform(frame.world);
}

}  // namespace qd::render
