#pragma once

#include "render/hud/style.hpp"

namespace qd::render {

/// A portrait and a bubble, to the right of the hero and just above the ribbon.
void paintSpeech(PaintContext& context, const SpeechView& speech, const Rect& ribbon);

/// Under the bar that shows the way to the finish.
void paintGoal(PaintContext& context, const GoalView& goal);

}  // namespace qd::render
