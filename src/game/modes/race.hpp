#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

/// Its runs have the rules of `race::setupFor`, which a host knows too.
inline constexpr ModeSpec kRaceMode{
    .mode = Mode::Race,
    .name = message("Race"),
    .label = message("Race"),
    .blurb = message("Race Pip, Moss and Juno, your family or your whole class."),
    .icon = "badge-fast",
    .entrance = Entrance::Races,
    .flag = "--rivals",
    .end = RunEnd::FinishLine};

}  // namespace qd::game
