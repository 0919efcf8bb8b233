#pragma once

#include "game/run_report.hpp"
#include "game/services.hpp"
#include "run/run_setup.hpp"

namespace qd::game {

/// A run that is ready to play. Nothing more is read from a file.
struct PreparedRun {
    RunRequest request;
    run::RunSetup setup;
    /// All but the result.
    RunReport report;
};

/// Throws `BadInput` if the request's words cannot be read.
std::shared_ptr<const words::WordList> readWords(Services& services, const RunRequest& request);

/// The score to beat, if the request has one. No file is read.
std::optional<Points> bestScoreFor(const Services& services, const RunRequest& request);

/// Turns the request, its words, the settings and the player's history into a run.
PreparedRun prepareRun(Services& services, RunRequest request, const words::WordList& list);

}  // namespace qd::game
