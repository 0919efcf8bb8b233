#include "render/drawing/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/widgets.hpp"

namespace qd::render {

namespace {

constexpr double kPanelBorder = 2.0;
constexpr std::size_t kMostArcSteps = 96;
/// A sharp joint's point may stick out this many half widths.
constexpr double kMitreLimit = 2.0;

Colour clearOf(Colour colour) {
    return colour.faded(0.0);
}

Vec2 unitNormal(Vec2 from, Vec2 to) {
    const double distance = length(to - from);
    return distance > 0.0 ? normalOf(to - from) / distance : Vec2{};
}

/// The step from a joint that moves both of its edges out by one.
Vec2 mitre(Vec2 before, Vec2 joint, Vec2 after) {
    const Vec2 in = unitNormal(before, joint);
    const Vec2 out = unitNormal(joint, after);
    return (in + out) / std::max(1.0 + dot(in, out), 2.0 / (kMitreLimit * kMitreLimit));
}

/// Enough straight pieces for a whole circle to stray by under a fifth of a pixel.
std::size_t stepsRound(double radiusInPixels) {
    const auto steps = static_cast<std::size_t>(5.0 * std::sqrt(std::max(radiusInPixels, 0.0)));
    return std::clamp<std::size_t>(steps, 8, kMostArcSteps);
}

/// A point on an outline, and the way out of it.
struct Rib {
    Vec2 place;
    Vec2 out;

    Vec2 at(double offset) const { return place + out * offset; }
};

void joinRibs(Canvas& canvas, const Rib& a, const Rib& b, double inner, Colour innerColour,
              double outer, Colour outerColour) {
    canvas.quad({a.at(inner), innerColour}, {b.at(inner), innerColour}, {b.at(outer), outerColour},
                {a.at(outer), outerColour});
}

void strokeRibs(Canvas& canvas, const Rib& a, const Rib& b, double width, Colour colour) {
    // A line thinner than a pixel is drawn fainter instead.
    const Colour ink = colour.faded(width / canvas.pixel());
    const double core = std::max(width - canvas.pixel(), 0.0) / 2.0;
    const double rim = core + canvas.pixel();
    joinRibs(canvas, a, b, -core, ink, -rim, clearOf(ink));
    joinRibs(canvas, a, b, -core, ink, core, ink);
    joinRibs(canvas, a, b, core, ink, rim, clearOf(ink));
}

Rib ribOfLoop(std::span<const Vec2> corners, std::size_t index) {
    const auto corner = [&](std::size_t at) { return corners[at % corners.size()]; };
    return {corner(index),
            mitre(corner(index + corners.size() - 1), corner(index), corner(index + 1))};
}

bool runsClockwise(std::span<const Vec2> corners) {
    double turn = 0.0;
    for (std::size_t index = 2; index < corners.size(); ++index) {
        turn += dot(corners[index - 1] - corners[0], normalOf(corners[index] - corners[0]));
    }
    return turn > 0.0;
}

/// A panel's outline, clockwise. Each rib stands on the centre of its corner's curve.
struct PanelOutline {
    std::array<Rib, kMostArcSteps + 4> ribs;
    std::array<Vec2, 4> centres;
    std::size_t count{};
    double radius{};

    const Rib& rib(std::size_t index) const { return ribs.at(index % count); }
};

PanelOutline outlineOf(const Canvas& canvas, const Panel& panel, double leastRadius) {
    const Vec2 low = canvas.snapped({panel.area.left, panel.area.top});
    const Vec2 high = canvas.snapped({panel.area.right(), panel.area.bottom()});
    const double radius = std::min(
        {std::max(panel.radius, leastRadius), (high.x - low.x) / 2.0, (high.y - low.y) / 2.0});
    const double lean = panel.slanted ? kLean : 0.0;
    const auto leaning = [lean](Vec2 step) { return Vec2{step.x - step.y * lean, step.y}; };
    const Vec2 middle = (low + high) / 2.0;
    const Vec2 reach = high - middle - Vec2{radius, radius};

    PanelOutline outline{.radius = radius};
    const std::size_t steps = stepsRound(radius / canvas.pixel()) / 4;
    const Transform turn = Transform::at({}, 1.0, degrees(90.0 / static_cast<double>(steps)));
    Vec2 first{1.0, 0.0};
    for (Vec2& centre : outline.centres) {
        const Vec2 last = normalOf(first) * -1.0;
        const Vec2 side = first + last;
        centre = middle + leaning({reach.x * side.x, reach.y * side.y});
        Vec2 out = first;
        for (std::size_t step = 0; step <= steps; ++step, out = turn(out)) {
            outline.ribs.at(outline.count++) = {centre, leaning(step == steps ? last : out)};
        }
        first = last;
    }
    return outline;
}

}  // namespace

void fillConvex(Canvas& canvas, std::span<const Vec2> corners, Colour top, Colour bottom) {
    if (corners.size() < 3) {
        return;
    }
    const auto [highest, lowest] = std::ranges::minmax(corners, {}, &Vec2::y);
    const double height = lowest.y - highest.y;
    if (height <= 0.0) {
        return;
    }
    const auto shaded = [&, start = highest.y](Vec2 at) {
        return Corner{at, mix(top, bottom, (at.y - start) / height)};
    };
    // An opaque shape grows by its fringe, so that neighbours meet without a seam. A translucent
    // one shrinks by half of it, so that theirs add up to the same shade.
    const double outward = runsClockwise(corners) ? canvas.pixel() : -canvas.pixel();
    const double inset = std::min(top.alpha, bottom.alpha) == 255 ? 0.0 : -outward / 2.0;
    const auto inner = [&](std::size_t at) { return shaded(ribOfLoop(corners, at).at(inset)); };
    const auto outer = [&](std::size_t at) {
        return Corner{ribOfLoop(corners, at).at(inset + outward), clearOf(top)};
    };
    for (std::size_t index = 2; index < corners.size(); ++index) {
        canvas.triangle(inner(0), inner(index - 1), inner(index));
    }
    for (std::size_t index = 0; index < corners.size(); ++index) {
        canvas.quad(inner(index), inner(index + 1), outer(index + 1), outer(index));
    }
}

void fillDisc(Canvas& canvas, Vec2 centre, double radius, Colour colour) {
    const std::size_t steps = stepsRound(radius / canvas.pixel());
    const Transform turn = Transform::at({}, 1.0, degrees(360.0 / static_cast<double>(steps)));
    const double inner = std::max(radius - canvas.pixel() / 2.0, 0.0);
    const auto round = [&](auto paintSlice) {
        Rib rib{centre, {1.0, 0.0}};
        for (std::size_t step = 1; step <= steps; ++step) {
            const Rib next{centre, step == steps ? Vec2{1.0, 0.0} : turn(rib.out)};
            paintSlice(rib, next);
            rib = next;
        }
    };
    round([&](Rib a, Rib b) { canvas.triangle(centre, a.at(inner), b.at(inner), colour); });
    round([&](Rib a, Rib b) {
        joinRibs(canvas, a, b, inner, colour, inner + canvas.pixel(), clearOf(colour));
    });
}

void strokeLine(Canvas& canvas, Vec2 from, Vec2 to, double width, Colour colour) {
    strokePath(canvas, std::array{from, to}, width, colour);
}

void strokePath(Canvas& canvas, std::span<const Vec2> points, double width, Colour colour) {
    const auto rib = [&](std::size_t index) {
        return Rib{points[index], mitre(points[index == 0 ? 0 : index - 1], points[index],
                                        points[std::min(index + 1, points.size() - 1)])};
    };
    for (std::size_t index = 1; index < points.size(); ++index) {
        strokeRibs(canvas, rib(index - 1), rib(index), width, colour);
    }
}

void strokeLoop(Canvas& canvas, std::span<const Vec2> corners, double width, Colour colour) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
        strokeRibs(canvas, ribOfLoop(corners, index), ribOfLoop(corners, index + 1), width, colour);
    }
}

void strokeCircle(Canvas& canvas, Vec2 centre, double radius, double width, Colour colour,
                  double share) {
    const double steps =
        std::ceil(static_cast<double>(stepsRound(radius / canvas.pixel())) * share);
    if (steps < 1.0) {
        return;
    }
    const Transform turn = Transform::at({}, 1.0, degrees(360.0 * share / steps));
    Vec2 out{0.0, -1.0};
    for (int step = 0; step < static_cast<int>(steps); ++step) {
        const Vec2 next = turn(out);
        strokeRibs(canvas, {centre + out * radius, out}, {centre + next * radius, next}, width,
                   colour);
        out = next;
    }
}

void paintPanel(Canvas& canvas, const Panel& panel) {
    const double pixel = canvas.pixel();
    const bool bordered = panel.border.alpha > 0;
    const double border = bordered ? std::max(1.0, std::round(kPanelBorder / pixel)) * pixel : 0.0;
    const PanelOutline outline = outlineOf(canvas, panel, border + pixel / 2.0);
    if (outline.radius <= 0.0) {
        return;
    }
    const auto band = [&](double inner, Colour innerColour, double outer, Colour outerColour) {
        for (std::size_t index = 0; index < outline.count; ++index) {
            joinRibs(canvas, outline.rib(index), outline.rib(index + 1), std::max(inner, 0.0),
                     innerColour, std::max(outer, 0.0), outerColour);
        }
    };
    const double edge = outline.radius - pixel / 2.0;
    const auto& centres = outline.centres;
    canvas.quad(centres[0], centres[1], centres[2], centres[3], panel.fill);
    band(0.0, panel.fill, edge - border, panel.fill);
    if (bordered) {
        band(edge - border, panel.fill, edge - border + pixel, panel.border);
        band(edge - border + pixel, panel.border, edge, panel.border);
    }
    const Colour rim = bordered ? panel.border : panel.fill;
    band(edge, rim, edge + pixel, clearOf(rim));
}

}  // namespace qd::render
