#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/language/translation.hpp"
#include "game/adventure/feathers.hpp"
#include "game/adventure/weak_key.hpp"
#include "run/run_result.hpp"

namespace qd::game {

/// What a run has done so far, for missions to measure.
struct Deeds {
    const run::Feats& feats;
    const WeakKeyTally& weakKey;
    /// Only once it has ended, and only if it counts.
    std::optional<Figures> figures;
    std::optional<Wpm> usualSpeed;
};

/// Whether a mission's count is the best of its runs or their sum.
enum class MissionSpan : std::uint8_t { OneRun, AllRuns };

/// What must be true before a mission opens.
struct MissionNeeds {
    /// Its level is open.
    std::optional<KindName> boss;
    /// The runner is unlocked. Only runs as that runner count.
    std::optional<Runner> runner;
    /// The history knows it.
    bool weakKey = false;
    bool usualSpeed = false;
};

struct MissionSpec {
    /// In events and the history, so a released one never changes.
    KindName name;
    /// `{count}` is the target, and `{key}` the weakest key.
    Message text;
    /// A sprite of about 40 px.
    std::string_view icon;
    int (*measure)(const Deeds&, const MissionSpec&){};
    int target = 1;
    MissionSpan span{};
    Feathers feathers;
    MissionNeeds needs;
};

/// In the order that they open, from easy to hard.
std::span<const MissionSpec> missionSpecs();

}  // namespace qd::game
