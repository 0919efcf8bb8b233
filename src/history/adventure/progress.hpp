#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/adventure_kinds.hpp"
#include "core/units.hpp"

// What a profile has won in the adventure. Feathers and unlocks follow from it, by the tables of
// `game/adventure`, and so are not stored.
namespace qd::history {

using Medals = std::set<Medal>;

/// How one try at a level ended.
struct ActTry {
    std::string act;
    Medals medals;
    Wpm wpm;
    Percent accuracy;
    /// The last life was lost. A try that was left is no failure.
    bool failed = false;
};

/// Every try at a level.
struct ActRecord {
    Medals medals;
    /// The best of the tries that finished, each on its own. Zero until one has.
    Wpm wpm;
    Percent accuracy;
    /// Since the last finish.
    int failures{};

    bool isFinished() const { return medals.contains(Medal::Finish); }
    void admit(const ActTry& tried);
    bool operator==(const ActRecord&) const = default;
};

/// What one run did for a mission that was open.
struct MissionStep {
    std::string mission;
    int count{};
    bool done = false;
};

struct MissionRecord {
    /// The sum of its runs' counts, and the highest.
    int total{};
    int best{};
    /// How many runs that count it has stood for.
    int runs{};
    bool done = false;

    bool operator==(const MissionRecord&) const = default;
};

/// Whom the player has chosen to run as.
struct Outfit {
    Runner runner{};
    Trail trail{};

    bool operator==(const Outfit&) const = default;
};

struct Progress {
    /// By name, for those that have been tried, and those that have been open in a run.
    std::map<std::string, ActRecord, std::less<>> acts;
    std::map<std::string, MissionRecord, std::less<>> missions;
    /// Missions that were swapped away, the latest last.
    std::vector<std::string> swapped;
    Outfit outfit;

    ActRecord act(std::string_view name) const;
    MissionRecord mission(std::string_view name) const;
    void admit(const ActTry& tried) { acts[tried.act].admit(tried); }
    void admit(const MissionStep& step, bool runCounts);
    void swapAway(const std::string& name);

    bool operator==(const Progress&) const = default;
};

}  // namespace qd::history
