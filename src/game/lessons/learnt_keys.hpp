#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

/// Records with few keys are kept apart from those of the whole list, under this name.
inline constexpr const char* kLearntKeysList = "learnt keys";

bool keepsToLearntKeys(const Services& services, const RunRequest& request);
/// Under `keys = learnt`, leaves an act or an endless run only what the lessons have taught.
void keepToLearntKeys(const RunDraft& draft);

}  // namespace qd::game
