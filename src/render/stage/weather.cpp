#include "render/stage/weather.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"
#include "render/scenery/cell_random.hpp"

namespace qd::render {
namespace {

constexpr Colour kNightDark = rgb(0x070520);
constexpr Colour kLamplight = rgb(0xFFD870);
constexpr Colour kFloodTop = rgb(0x2A1C8C);
constexpr Colour kFloodDeep = rgb(0x150C48);
constexpr Colour kFloodFoam = rgb(0xC9B8FF);
constexpr Colour kWhiteout = rgb(0xEEF5FF);

/// Stands still with reduced motion.
double weatherTime(const PaintContext& context, const StageFrame& frame) {
    return context.presentation.reducedMotion ? 0.0 : frame.time.count();
}

void fillAnnulus(Canvas& canvas, Vec2 centre, double inner, double outer, Colour colour) {
    constexpr int kSides = 56;
    for (int side = 0; side < kSides; ++side) {
        const Vec2 from = direction(degrees(360.0 * side / kSides));
        const Vec2 to = direction(degrees(360.0 * ((side + 1) % kSides) / kSides));
        canvas.quad(centre + from * inner, centre + from * outer, centre + to * outer,
                    centre + to * inner, colour);
    }
}

/// In flat steps, which suit the art and cost less than a gradient.
void paintNight(Canvas& canvas, const StageFrame& frame, const NightView& night) {
    struct Step {
        double reach{};
        Colour colour;
    };
    const Vec2 centre = frame.inWindow(night.pool.place.at(frame.share));
    const double radius = night.pool.radius.value * frame.zoom;
    const std::array steps{
        Step{radius * 0.72, rgb(0x4A2418).faded(0.3)}, Step{radius * 0.87, kNightDark.faded(0.42)},
        Step{radius, kNightDark.faded(0.6)}, Step{radius * 1.13, kNightDark.faded(0.77)},
        Step{length(frame.windowSize) * 1.5, kNightDark.faded(0.9)}};
    double inner = 0.0;
    for (const Step& step : steps) {
        fillAnnulus(canvas, centre, inner, step.reach, step.colour.faded(night.depth));
        inner = step.reach;
    }
    for (const Lamp& lamp : night.lamps) {
        for (const double share : {1.0, 0.68}) {
            fillDisc(canvas, frame.inWindow(lamp.place.at(frame.share)),
                     lamp.radius.value * frame.zoom * share, kLamplight.faded(0.15));
        }
    }
}

/// `phase` sets one sheet's waves apart from another's.
void paintFlood(PaintContext& context, const StageFrame& frame, double phase, double opacity) {
    constexpr double kColumn = 20.0;
    constexpr double kTrough = 16.0;
    Canvas& canvas = context.canvas;
    const double level = frame.inWindow(*frame.stage.weather.ink).y;
    const double time = weatherTime(context, frame);
    const auto crest = [&](double x) {
        const double along = x + frame.centre.x * 0.5;
        return Vec2{x, level + 9.0 * std::sin(along / 58.0 + time * 2.2 + phase) +
                           5.0 * std::sin(along / 131.0 - time * 1.3)};
    };
    const Colour top = kFloodTop.faded(opacity);
    const double body = canvas.snapped({0.0, level + kTrough}).y;
    canvas.fill({0.0, body, frame.windowSize.x, std::max(0.0, frame.windowSize.y - body)}, top,
                kFloodDeep.faded(opacity));
    std::vector<Vec2> foam{crest(0.0)};
    while (foam.back().x < frame.windowSize.x) {
        const Vec2 from = foam.back();
        const Vec2 to = foam.emplace_back(crest(from.x + kColumn));
        canvas.quad(from, to, {to.x, body}, {from.x, body}, top);
    }
    strokePath(canvas, foam, 4.0, kFloodFoam.faded(0.35 + opacity));
}

void paintFloodBubbles(PaintContext& context, const StageFrame& frame) {
    const double level = frame.inWindow(*frame.stage.weather.ink).y + 26.0;
    const double left = frame.centre.x * 0.6;
    Row{.spacing = 70.0, .salt = 5}.forEach(
        left - 20.0, left + frame.windowSize.x + 20.0, [&](double x, CellRandom& random) {
            const double rise = std::fmod(random.unit() + weatherTime(context, frame) * 0.16, 1.0);
            const double y = frame.windowSize.y * (1.0 - rise * 0.75);
            if (y > level) {
                strokeCircle(context.canvas, {x - left, y}, random.between(4.0, 10.0), 2.0,
                             kFloodFoam.faded(0.5));
            }
        });
}

/// Where something that crosses the window again and again is, `crossings` after it set out.
Vec2 blownAcross(const StageFrame& frame, Cell which, double crossings, double drop) {
    CellRandom random{cellAt(crossings, 1.0), which};
    const double share = crossings - std::floor(crossings);
    return {mix(frame.windowSize.x + 20.0, -300.0, share),
            random.between(-drop, frame.windowSize.y - kRibbonClearance) + drop * share};
}

void paintSnow(PaintContext& context, const StageFrame& frame) {
    constexpr Cell kFlakes = 60;
    constexpr Cell kStreaks = 34;
    const WeatherView& weather = frame.stage.weather;
    const double time = weatherTime(context, frame);
    const Sprite& crystal = context.art("gust-flake").frames.front();
    for (Cell flake = 0; flake < kFlakes; ++flake) {
        CellRandom random{flake, 9};
        const double size = random.between(0.35, 1.0);
        const Vec2 place = blownAcross(frame, flake, random.unit() + time * 0.42 * size, 260.0);
        if (flake % 3 == 0) {
            context.canvas.sprite(crystal, Transform::at(place, size, Radians{time * size * 3.0}),
                                  {.tint = palette::kWhite.faded(weather.snowfall)});
        } else {
            fillDisc(context.canvas, place, 5.0 * size, palette::kWhite.faded(weather.snowfall));
        }
    }
    if (context.presentation.reducedMotion || weather.whiteout < 0.02) {
        return;
    }
    for (Cell streak = 0; streak < kStreaks; ++streak) {
        CellRandom random{streak, 10};
        const Vec2 head =
            blownAcross(frame, streak, random.unit() + time * random.between(1.2, 2.0), 150.0);
        const Vec2 tail = Vec2{280.0, -26.0} * random.between(0.5, 1.0);
        const Colour colour =
            (streak % 2 == 0 ? palette::kWhite : rgb(0x9DBCF0)).faded(weather.whiteout * 0.85);
        fillConvex(context.canvas,
                   std::array{head, head + Vec2{20.0, -5.5}, head + tail, head + Vec2{21.0, 1.5}},
                   colour, colour);
    }
}

/// A sky on fire, and rays from the hero.
void paintBlaze(PaintContext& context, const StageFrame& frame) {
    constexpr int kBlazeRays = 9;
    const double blaze = frame.stage.weather.blaze;
    context.canvas.fill({0.0, 0.0, frame.windowSize.x, frame.windowSize.y - kRibbonClearance},
                        rgb(0x5A0A3C).faded(0.72 * blaze), rgb(0xFF5A1E).faded(0.36 * blaze));
    const Vec2 hero = frame.inWindow(frame.stage.hero.place.at(frame.share)) - Vec2{0.0, 50.0};
    const Colour light = rgb(0xFFE66B).faded(0.42 * blaze);
    for (int ray = 0; ray < kBlazeRays; ++ray) {
        const double angle = 360.0 * ray / kBlazeRays + 14.0 * weatherTime(context, frame);
        context.canvas.triangle(
            {hero, light}, {hero + direction(degrees(angle)) * 700.0, light.faded(0.0)},
            {hero + direction(degrees(angle + 13.0)) * 700.0, light.faded(0.0)});
    }
}

void paintSetPieceGauge(PaintContext& context, const GaugeView& gauge) {
    const double growth = textGrowth(context) * 0.75;
    const Rect area{16.0, 118.0, 260.0, 50.0 + growth};
    const Rect bar{area.left + 52.0, area.bottom() - 17.0, area.width - 66.0, 9.0};
    Canvas& canvas = context.canvas;
    paintPanel(canvas,
               {.area = area, .fill = palette::kPanel, .border = gauge.colour, .radius = 10.0});
    context.icon("token", gauge.token.text, {area.left + 27.0, area.centre().y}, 1.1);
    context.lettering.write(
        gauge.label, {bar.left, area.top + 17.0 + growth / 2.0},
        {Face::Display, 20.0 + growth, palette::kWhite, Align::Left, false, bar.width});
    canvas.fill(bar, palette::kEdge);
    canvas.fill({bar.left, bar.top, bar.width * std::clamp(gauge.share, 0.0, 1.0), bar.height},
                gauge.colour);
    if (gauge.notch) {
        canvas.fill(
            {bar.left + bar.width * *gauge.notch - 1.5, bar.top - 3.0, 3.0, bar.height + 6.0},
            palette::kWhite);
    }
}

}  // namespace

void paintWeatherBehind(PaintContext& context, const StageFrame& frame) {
    const WeatherView& weather = frame.stage.weather;
    Canvas& canvas = context.canvas;
    canvas.setTransform(frame.window);
    if (weather.night) {
        paintNight(canvas, frame, *weather.night);
    }
    if (weather.ink) {
        paintFlood(context, frame, 2.4, 0.8);
        paintFloodBubbles(context, frame);
    }
    if (weather.snowfall > 0.01) {
        canvas.fill({0.0, 0.0, frame.windowSize.x, frame.windowSize.y},
                    mix(rgb(0x39457E).faded(0.6 * weather.snowfall), kWhiteout.faded(0.97),
                        weather.whiteout),
                    mix(rgb(0x8FA6DC).faded(0.1 * weather.snowfall), kWhiteout.faded(0.66),
                        weather.whiteout));
    }
    if (weather.blaze > 0.01) {
        paintBlaze(context, frame);
    }
    canvas.setTransform(frame.world);
}

void paintWeatherInFront(PaintContext& context, const StageFrame& frame) {
    const WeatherView& weather = frame.stage.weather;
    context.canvas.setTransform(frame.window);
    if (weather.ink) {
        paintFlood(context, frame, 0.0, 0.2);
    }
    if (weather.snowfall > 0.01) {
        paintSnow(context, frame);
    }
    if (weather.gauge && frame.scene.hud) {
        paintSetPieceGauge(context, *weather.gauge);
    }
    context.canvas.setTransform(frame.world);
}

}  // namespace qd::render
