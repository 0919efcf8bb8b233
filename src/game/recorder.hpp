#pragma once

#include "game/start_run.hpp"

namespace qd::game {

/// Puts one run into the history. It never waits for the disk.
class RunRecorder {
public:
    RunRecorder(Services& services, const PreparedRun& run)
        : history_{services.trainer.history()},
          layout_{services.layout()},
          letterCase_{run.setup.typing.letterCase},
          report_{run.report} {}

    const history::PlayedRun& run() const { return report_.run; }
    /// At each checkpoint.
    void save(run::RunResult result);
    /// When the run ends, is given up or restarted, or the program closes. Only the first call
    /// stores anything.
    const RunReport& finish(const run::RunResult& result);

private:
    history::History& history_;
    const typing::KeyboardLayout& layout_;
    typing::CaseRule letterCase_;
    RunReport report_;
    bool finished_ = false;
};

}  // namespace qd::game
