#pragma once

#include <vector>

#include "race/lane.hpp"

namespace qd::race {

/// A racer whose keys are all settled before the start.
struct Rival {
    Entrant entrant;
    Leg leg;
    std::vector<Key> keys;
    /// Its speed was set by a guess at the player's, so its keys are put off if that proves slower.
    bool suitsNewcomer = false;
};

/// Types in its runner's own way, at its usual speed over the whole leg.
Rival rivalFor(const Racer& racer, const Leg& leg, Seed seed);
/// The same, against a player who has no usual speed yet.
Rival newcomersRivalFor(const Racer& racer, const Leg& leg, Seed seed);
/// Types in the rhythm of an earlier run, which starts over if the leg is the longer.
Rival ghostFor(const Racer& racer, const Leg& leg, const run::Ghost& ghost);

}  // namespace qd::race
