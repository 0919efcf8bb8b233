#pragma once

#include <fmt/format.h>

#include "game/classroom/looks.hpp"
#include "ui/layout/page.hpp"

namespace qd::screens::charts {

constexpr Colour colourOf(game::Tint tint) {
    using namespace palette;
    return std::array{kTeal, kOrange, kLilac, kLime, kPink, kSky, kGold, kError}.at(
        static_cast<std::size_t>(tint));
}

inline void drawFace(ui::Page& page, Runner runner, Colour colour, Vec2 centre, double side) {
    constexpr double kPortraitSide = 92.0;
    page.widgets.emplace_back(Disc{centre, side * 0.47, colour});
    page.widgets.emplace_back(
        Icon{fmt::format("portrait-{}", nameOf(runner)), centre, side / kPortraitSide});
}

/// A profile's runner on a disc of its colour.
inline ui::Node face(game::Look look, ui::Length side) {
    return ui::picture({.width = side, .height = side}, [look](ui::Page& page, Rect area) {
        const double across = std::min(area.width, area.height);
        page.widgets.emplace_back(Disc{area.centre(), across / 2.0, palette::kPanel});
        drawFace(page, look.runner, colourOf(look.tint), area.centre(), across);
    });
}

}  // namespace qd::screens::charts
