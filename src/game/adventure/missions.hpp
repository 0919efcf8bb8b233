#pragma once

#include <vector>

#include "game/adventure/mission_table.hpp"
#include "history/profile.hpp"

namespace qd::game {

struct Services;

inline constexpr std::size_t kOpenMissions = 3;
inline constexpr int kRunsBeforeSwap = 10;

/// A mission, as it stands for the profile.
struct Mission {
    const MissionSpec* spec{};
    /// Translated, with its target and key filled in.
    Text text;
    /// Towards `spec->target`, and never past it.
    int count{};
    /// It has stood for `kRunsBeforeSwap` runs, and another is waiting.
    bool swappable = false;

    bool isDone() const { return count >= spec->target; }
};

Mission missionFor(const MissionSpec& spec, const history::Progress& progress,
                   const typing::Skills& skills);
/// Three, or fewer near the end. One that is done gives way to the next when its run has ended.
std::vector<Mission> openMissions(const Services& services);
/// Sends it to the back of the queue with its count, if it is swappable.
void swapMission(Services& services, const Mission& mission);
/// Out of `missionSpecs().size()`.
int missionsDoneOf(const history::Progress& progress);

}  // namespace qd::game
