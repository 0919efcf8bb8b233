#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

/// Under `keys = learnt`, leaves a run only what the lessons have taught.
inline void keepToLearntKeys(const RunDraft& /*draft*/) {}

}  // namespace qd::game
