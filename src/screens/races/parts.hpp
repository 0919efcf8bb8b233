#pragma once

#include <fmt/format.h>

#include "game/races/cups.hpp"
#include "screens/charts/face.hpp"
#include "screens/races/racing.hpp"
#include "screens/setting_words.hpp"

namespace qd::screens::races {

inline ui::Node faceOf(Runner runner, Colour colour, ui::Length side) {
    return ui::picture({.width = side, .height = side}, [=](ui::Page& page, Rect area) {
        charts::drawFace(page, runner, colour, area.centre(), std::min(area.width, area.height));
    });
}

/// One that is not won is a shadow.
inline ui::Node cupPicture(const game::CupSpec& cup, bool won, ui::Box box) {
    return ui::picture(box, [&cup, won](ui::Page& page, Rect area) {
        constexpr double kCupSide = 100.0;
        page.widgets.emplace_back(Icon{.sprite = fmt::format("cup-{}", cup.name),
                                       .place = area.centre(),
                                       .scale = std::min(area.width, area.height) / kCupSide,
                                       .tint = won ? palette::kWhite : rgb(0x5560A0)});
    });
}

inline Text onOrOff(bool on) {
    return settingWord(on ? "on" : "off");
}

inline ui::MenuItem handicapItem(bool& handicap, std::function<void()> changed) {
    return {
        .label = tr("Handicap"),
        .value = onOrOff(handicap),
        .help = tr("Slower typists get fewer words, so whoever most beats their own usual speed "
                   "wins."),
        .icon = "badge-pair",
        .adjust = [&handicap, changed = std::move(changed)](int /*step*/) {
            handicap = !handicap;
            changed();
        }};
}

}  // namespace qd::screens::races
