#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

/// Under `keys = learnt`, leaves an act or an endless run only what the lessons have taught.
void keepToLearntKeys(const RunDraft& draft);

}  // namespace qd::game
