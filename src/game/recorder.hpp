#pragma once

#include "game/start_run.hpp"

namespace qd {

/// Puts one run into the history. It never waits for the disk.
class RunRecorder {
public:
    RunRecorder(Services& services, const PreparedRun& run)
        : history_{services.trainer.history()},
          layout_{services.layout()},
          letterCase_{run.setup.typing.letterCase},
          report_{run.report} {}

    /// At each checkpoint.
    void save(RunResult result);
    /// When the run ends, is given up or restarted, or the program closes. Only the first call
    /// stores anything.
    const RunReport& finish(const RunResult& result);

private:
    History& history_;
    const KeyboardLayout& layout_;
    CaseRule letterCase_;
    RunReport report_;
    bool finished_ = false;
};

}  // namespace qd
