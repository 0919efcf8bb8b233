#pragma once

#include <optional>

#include "run/run.hpp"
#include "scene/world_view.hpp"

namespace qd::screens::stage {

/// Moves a rush's chaser on by a tick: in at the warning, nearer as the time in hand shrinks, and
/// away at the end. It only shows the danger. What catches the hero is a missed deadline.
void followChaser(const run::Run& run, std::optional<ChaserView>& chaser);

}  // namespace qd::screens::stage
