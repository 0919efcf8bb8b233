#include "render/widget_painter.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/overloaded.hpp"
#include "render/drawing/shapes.hpp"

namespace qd::render {

namespace {

constexpr double kDash = 8.0;
constexpr double kDashGap = 6.0;

void paintLabel(Lettering& lettering, const Label& label) {
    const TextStyle style{label.face,  label.size,     label.colour,
                          label.align, label.outlined, label.maxWidth};
    Vec2 place = label.place;
    for (const auto line : std::views::split(label.text, U'\n')) {
        lettering.write({line.begin(), line.end()}, place, style);
        place.y += label.size * kLineSpacing;
    }
}

void paintDashes(Canvas& canvas, const Line& line) {
    constexpr double kPeriod = kDash + kDashGap;
    // From the start of the dash that is under way, to the start of this piece of the line.
    double into = 0.0;
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const Vec2 from = line.points[index - 1];
        const Vec2 to = line.points[index];
        const double distance = length(to - from);
        for (int dash = 0; distance > 0.0 && dash * kPeriod < distance + into; ++dash) {
            const auto at = [&](double along) {
                return mix(from, to,
                           std::clamp((dash * kPeriod - into + along) / distance, 0.0, 1.0));
            };
            strokeLine(canvas, at(0.0), at(kDash), line.width, line.colour);
        }
        into = std::fmod(into + distance, kPeriod);
    }
}

}  // namespace

void paintWidgets(PaintContext& context, const Widgets& widgets) {
    Canvas& canvas = context.canvas;
    canvas.setTransform(context.viewport.page);
    const Overloaded painter{
        [&](const Wash& wash) {
            canvas.setTransform({});
            canvas.fill({0.0, 0.0, canvas.size().x, canvas.size().y}, wash.top, wash.bottom);
            canvas.setTransform(context.viewport.page);
        },
        [&](const Panel& panel) { paintPanel(canvas, panel); },
        [&](const Label& label) { paintLabel(context.lettering, label); },
        [&](const Icon& icon) {
            canvas.sprite(context.playing(icon.sprite, {}, context.now),
                          Transform::at(icon.place, icon.scale, icon.angle) *
                              Transform::stretch(icon.mirrored ? -1.0 : 1.0, 1.0),
                          {.tint = icon.tint});
        },
        [&](const Line& line) {
            if (line.dashed) {
                paintDashes(canvas, line);
            } else {
                strokePath(canvas, line.points, line.width, line.colour);
            }
        },
        [&](const Polygon& shape) { fillConvex(canvas, shape.corners, shape.top, shape.bottom); },
        [&](const Clip& clip) { canvas.clip(clip.top, clip.bottom); },
        [&](const Disc& disc) { fillDisc(canvas, disc.centre, disc.radius, disc.colour); },
    };
    for (const Widget& widget : widgets) {
        std::visit(painter, widget);
    }
}

bool coversWindow(const Widgets& widgets) {
    const Wash* wash = widgets.empty() ? nullptr : std::get_if<Wash>(&widgets.front());
    return wash != nullptr && wash->top.alpha == 255 && wash->bottom.alpha == 255;
}

}  // namespace qd::render
