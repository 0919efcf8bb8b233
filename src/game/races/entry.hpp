#pragma once

#include <span>

#include "game/start_run.hpp"
#include "race/field.hpp"

namespace qd::game {

/// None for a newcomer.
std::optional<Wpm> usualSpeedOn(const Services& services, const RunRequest& request,
                                const Text& list);
/// The player, as the profile and the settings have them.
race::Entrant entrantFor(Services& services, const RunRequest& request);
/// The name of the list that the request's race is written from. No file is read.
Text listNameFor(const Services& services, const RunRequest& request);

/// Writes a race's text for these racers. Throws `BadInput` if the request's words are unusable.
race::Heat heatFor(Services& services, const RunRequest& request,
                   std::span<const race::Racer> racers, bool handicap);

/// The player's own run in a race. `entrant` is what the judge was told.
PreparedRun prepareRace(Services& services, const RunRequest& request, const race::Leg& leg,
                        const race::Entrant& entrant);

}  // namespace qd::game
