#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

/// A level of the adventure by its name, or else a file. With no name, the first level. Throws
/// `BadInput` if it is neither, or the file has a mistake.
std::shared_ptr<const run::Act> findAct(const GameSetup& game, const RunRequest& request);

void prepareAct(const RunDraft& draft);

}  // namespace qd::game
