#pragma once

#include <vector>

#include "core/events.hpp"
#include "game/adventure/missions.hpp"

namespace qd::game {

/// Follows one run for the missions that were open at its start.
class MissionWatch {
public:
    MissionWatch(std::vector<Mission> open, const typing::Skills& skills, Runner runner,
                 std::optional<Wpm> usualSpeed);

    /// As the run goes. Returns whether it has just reported a `MissionDone`.
    bool follow(const run::Feats& feats, const typing::KeyLog& keys, Events& events);
    /// Some are judged only now.
    void finish(const run::RunResult& result, Events& events);

    /// With this run's counts in them.
    const std::vector<Mission>& missions() const { return missions_; }
    /// This run's counts alone.
    const std::vector<history::MissionStep>& steps() const { return steps_; }

private:
    bool measure(const Deeds& deeds, Events& events);

    std::vector<Mission> missions_;
    /// One for each mission.
    std::vector<history::MissionStep> steps_;
    std::vector<int> countsBefore_;
    Runner runner_;
    std::optional<Wpm> usualSpeed_;
    std::optional<WeakKey> weakKey_;
    WeakKeyTally weakKeyTally_;
};

}  // namespace qd::game
