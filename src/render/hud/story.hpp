#pragma once

#include "render/hud/style.hpp"

namespace qd::render {

/// A portrait and a bubble, between the upper panels, where they hide no hazard.
void paintSpeech(PaintContext& context, const SpeechView& speech);

/// Under the bar that shows the way to the finish.
void paintGoal(PaintContext& context, const GoalView& goal);
/// How far down the window it reaches.
double footOfGoal(PaintContext& context, const std::optional<GoalView>& goal);

}  // namespace qd::render
