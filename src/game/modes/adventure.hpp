#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

void prepareAct(const RunDraft& draft);

}  // namespace qd::game
