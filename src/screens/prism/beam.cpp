#include "screens/prism/beam.hpp"

#include <algorithm>
#include <cmath>

#include "screens/prism/coach.hpp"

namespace qd::screens::prism {
namespace {

constexpr Seconds kBeamFade = 900ms;
constexpr Seconds kStarBurst = 900ms;
/// How far the beam goes on, in cells, while a bounce's flash dies.
constexpr double kFlashCells = 5.0;
constexpr int kBurstStars = 12;

/// In cells. A beam stops at the near side of whatever blocks it.
double beamLength(const puzzle::Beam& beam) {
    const bool isBlocked = beam.end == puzzle::BeamEnd::Wall || beam.end == puzzle::BeamEnd::Edge ||
                           beam.end == puzzle::BeamEnd::MirrorBack;
    return static_cast<double>(beam.path.size() - 1) - (isBlocked ? 0.42 : 0.0);
}

Vec2 placeOnBeam(const puzzle::Beam& beam, double reach, const Geometry& geometry) {
    const auto passed = std::min(static_cast<std::size_t>(reach), beam.path.size() - 2);
    return mix(geometry.centreOf(beam.path[passed]), geometry.centreOf(beam.path[passed + 1]),
               reach - static_cast<double>(passed));
}

void describeFlash(Widgets& widgets, Vec2 place, double scale) {
    widgets.emplace_back(
        Icon{.sprite = "glow", .place = place, .scale = scale, .tint = rgb(0xBFF3FF)});
    widgets.emplace_back(Icon{.sprite = "spark", .place = place, .scale = scale * 2.0});
}

void describeStarBurst(Widgets& widgets, Vec2 centre, double share) {
    const double radius = 170.0 * std::sqrt(share);
    for (int star = 0; star < kBurstStars; ++star) {
        const Radians angle = degrees(360.0 * star / kBurstStars);
        widgets.emplace_back(
            Icon{.sprite = "star",
                 .place = centre + direction(angle) * radius * (star % 2 == 0 ? 1.0 : 0.6),
                 .scale = 1.8 * (1.0 - share),
                 .angle = angle});
    }
}

/// A cross at the place, and the cause on a tag that keeps to the board's side of it.
void describeFault(ui::Page& page, Vec2 place, const Text& cause, const Geometry& geometry) {
    constexpr ui::TextStyle kStyle{.colour = rgb(0xC01F48), .align = Align::Centre};
    Widgets& widgets = page.widgets;
    const Vec2 size{page.typeface().width(cause, kStyle) + 24.0, 12.0 + 20.0 * page.scale()};
    const double side = place.y > geometry.board().top + 70.0 ? -1.0 : 1.0;
    const Rect tag{std::min(std::max(place.x - size.x / 2.0, geometry.tray().left),
                            kPage.right() - size.x - 8.0),
                   place.y + side * (26.0 + size.y / 2.0) - size.y / 2.0, size.x, size.y};
    widgets.emplace_back(
        Icon{.sprite = "glow", .place = place, .scale = 0.9, .tint = palette::kError});
    widgets.emplace_back(Icon{.sprite = "icon-cross", .place = place, .scale = 1.2});
    widgets.emplace_back(
        Panel{.area = tag, .fill = palette::kWhite, .border = palette::kError, .radius = 9.0});
    page.write(cause, tag.centre(), kStyle);
}

void describeUnusedMirrors(Widgets& widgets, const Table& table) {
    const puzzle::PrismStage& stage = table.stage();
    const puzzle::Beam& beam = stage.fired()->beam;
    const auto mark = [&](Rect area) {
        widgets.emplace_back(Panel{.area = area, .border = palette::kError});
        widgets.emplace_back(Icon{
            .sprite = "icon-cross", .place = {area.right() - 10.0, area.top + 10.0}, .scale = 0.8});
    };
    for (std::size_t index = 0; index < stage.mirrors().size(); ++index) {
        const auto cell = stage.mirrors()[index].cell;
        if (!cell || !beam.strikes(*cell)) {
            mark(cell ? table.geometry().areaOf(*cell) : table.geometry().traySlot(index));
        }
    }
    for (const puzzle::Cell cell : stage.level().cells()) {
        if (isFixedMirror(stage.level().at(cell)) && !beam.strikes(cell)) {
            mark(table.geometry().areaOf(cell));
        }
    }
}

}  // namespace

void describeBeam(Widgets& widgets, const puzzle::FiredBeam& fired, const Geometry& geometry) {
    const puzzle::Beam& beam = fired.beam;
    const double reach = std::min(fired.reach(), beamLength(beam));
    std::vector<Vec2> points{geometry.centreOf(beam.path.front())};
    for (const std::size_t bounce : beam.bounces) {
        if (static_cast<double>(bounce) < reach) {
            points.push_back(geometry.centreOf(beam.path[bounce]));
        }
    }
    points.push_back(placeOnBeam(beam, reach, geometry));

    const bool hasFailed = fired.sinceEnd() >= 0s && beam.end != puzzle::BeamEnd::Emerald;
    const double power = hasFailed ? 1.0 - smoothStep(fired.sinceEnd() / kBeamFade) : 1.0;
    const Colour colour = hasFailed ? palette::kError : palette::kSky;
    const double width = geometry.cellSize() * 0.065;
    if (power > 0.0) {
        widgets.emplace_back(
            Line{.points = points, .colour = colour.faded(0.2 * power), .width = width * 5.0});
        widgets.emplace_back(
            Line{.points = points, .colour = colour.faded(0.6 * power), .width = width * 2.4});
    }
    widgets.emplace_back(Line{.points = points,
                              .colour = mix(colour, palette::kWhite, power),
                              .width = width,
                              .dashed = power == 0.0});
}

void describeBeamMarks(ui::Page& page, const Table& table, bool reducedMotion) {
    Widgets& widgets = page.widgets;
    const puzzle::FiredBeam& fired = *table.stage().fired();
    const puzzle::Beam& beam = fired.beam;
    const Geometry& geometry = table.geometry();
    const Vec2 end = placeOnBeam(beam, beamLength(beam), geometry);
    for (const std::size_t bounce : beam.bounces) {
        const double age = (fired.reach() - static_cast<double>(bounce)) / kFlashCells;
        if (age >= 0.0 && age < 1.0 && !reducedMotion) {
            describeFlash(widgets, geometry.centreOf(beam.path[bounce]), 1.0 - age);
        }
    }
    if (fired.sinceEnd() < 0s) {
        const double reach = beam.end == puzzle::BeamEnd::Circuit
                                 ? std::fmod(fired.reach(), beamLength(beam))
                                 : std::min(fired.reach(), beamLength(beam));
        describeFlash(widgets, placeOnBeam(beam, reach, geometry), 0.6);
    } else if (beam.end != puzzle::BeamEnd::Emerald) {
        if (beam.end == puzzle::BeamEnd::MirrorUnused) {
            describeUnusedMirrors(widgets, table);
        }
        describeFault(page, end, endingOf(beam.end).title, geometry);
    } else if (fired.sinceEnd() < kStarBurst && !reducedMotion) {
        describeStarBurst(widgets, end, fired.sinceEnd() / kStarBurst);
    }
}

}  // namespace qd::screens::prism
