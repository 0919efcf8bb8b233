#pragma once

#include <memory>
#include <vector>

#include "game/adventure/levels.hpp"
#include "game/adventure/missions.hpp"
#include "game/adventure/unlocks.hpp"

namespace qd::game {

/// How a try at an act went.
struct ActWinnings {
    std::shared_ptr<const run::Act> act;
    /// Its index in `GameSetup::acts`. None for a player's own file, which wins nothing to keep.
    std::optional<std::size_t> level;
    /// What this try deserved, and those of them that the profile did not have.
    history::Medals medals;
    history::Medals newMedals;
    /// Before this try, and with it. `record.medals` are all that are now held.
    history::ActRecord recordBefore;
    history::ActRecord record;

    /// Whether to offer `RunRequest::gentler`. A player's own file does after any failure.
    bool offersGentler() const { return record.failures >= (level ? kFailuresBeforeGentler : 1); }
};

/// What an ended run won, in any mode.
struct Winnings {
    std::optional<ActWinnings> act;
    /// Those that were open in the run, as it left them. It did those that are `isDone`.
    std::vector<Mission> missions;
    /// This run's, and the profile's total with them.
    Feathers feathers;
    Feathers feathersHeld;
    std::vector<const UnlockSpec*> unlocks;
};

}  // namespace qd::game
