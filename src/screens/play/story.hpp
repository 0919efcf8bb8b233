#pragma once

#include "run/run.hpp"
#include "scene/hud_view.hpp"

namespace qd::screens::play {

/// An act's title card.
Banner actBanner(const run::Run& run);

/// Adds what only an act has: the way to the finish, the goal, the sign and the story.
void describeAct(const run::Run& run, HudView& hud);

}  // namespace qd::screens::play
