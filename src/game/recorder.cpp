#include "game/recorder.hpp"

namespace qd::game {

void RunRecorder::save(run::RunResult result) {
    if (!finished_) {
        history::PlayedRun run = report_.run;
        run.result = std::move(result);
        history_.saveSoFar(std::move(run));
    }
}

const RunReport& RunRecorder::finish(const run::RunResult& result) {
    if (!finished_) {
        finished_ = true;
        report_.run.result = result;
        report_.run.samples = samplesOf(result.keys, layout_, letterCase_);
        history_.saveEnded(report_.run);
    }
    return report_;
}

}  // namespace qd::game
