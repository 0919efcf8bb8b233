#pragma once

#include <memory>
#include <vector>

#include "history/adventure/progress.hpp"
#include "run/run_result.hpp"

namespace qd::game {

struct Services;

/// For the second medal. Show an accuracy beside it rounded down.
inline constexpr Percent kCleanAccuracy{96.0};
/// After so many in a row, a level offers `RunRequest::gentler`.
inline constexpr int kFailuresBeforeGentler = 2;

/// A level of the adventure, as it stands for the profile.
struct Level {
    std::shared_ptr<const run::Act> act;
    history::ActRecord record;
    /// It is the first, or it or the one before has been finished.
    bool open = false;

    bool offersGentler() const { return record.failures >= kFailuresBeforeGentler; }
};

/// In the order of `GameSetup::acts`.
std::vector<Level> levelsOf(const Services& services);
/// The index of the first that is not finished, or else of the last.
std::size_t nextLevelOf(const std::vector<Level>& levels);
int medalCountOf(const history::Progress& progress);

/// What this one try deserves. Every medal needs the finish.
history::Medals medalsFor(const run::Act& act, const run::RunResult& result);

}  // namespace qd::game
