#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

inline constexpr ModeSpec kSpellingMode{
    .mode = Mode::Spelling,
    .name = message("Spelling"),
    .label = message("Spelling"),
    .blurb = message("Hear each word and spell it. Missed words come back until you know them."),
    .icon = "icon-star",
    .group = TitleGroup::Learn,
    .entrance = Entrance::Spelling,
    .end = RunEnd::FinishLine};

}  // namespace qd::game
