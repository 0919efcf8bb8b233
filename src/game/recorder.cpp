#include "game/recorder.hpp"

#include <random>
#include <utility>

#include "game/run_setup.hpp"
#include "game/trainer.hpp"
#include "screens/context.hpp"

namespace qd {
namespace {

/// Not from the game's seeds, which `--seed` makes the same on every start.
RunToken freshToken() {
    std::random_device device;
    return RunToken{std::uniform_int_distribution<std::int64_t>{}(device)};
}

}  // namespace

RunRecorder::RunRecorder(Context& context, const RunRequest& request, const RunSetup& setup)
    : context_{context},
      layout_{context.trainer.layout(context.settings.layout)},
      letterCase_{setup.typing.letterCase},
      report_{.run = {.token = freshToken(),
                      .contest = contestOf(context, request),
                      .seed = setup.seed,
                      .startedAt = floor<std::chrono::seconds>(std::chrono::system_clock::now()),
                      .day = context.today(),
                      .practice = !request.practiceWords.empty()},
              .vocabulary = setup.vocabulary} {
    const Profile& profile = context.trainer.history().profile();
    const Contest& contest = report_.run.contest;
    report_.usualSpeed = profile.recentSpeed(contest.words);
    if (const auto record = profile.records.find(contest); record != profile.records.end()) {
        report_.recordBefore = record->second;
    }
    if (request.mode == Mode::Lessons) {
        report_.lessonBefore = context.trainer.lesson(context.settings);
    }
}

void RunRecorder::save(RunResult result) {
    if (!finished_) {
        PlayedRun run = report_.run;
        run.result = std::move(result);
        context_.trainer.history().saveSoFar(std::move(run));
    }
}

RunReport RunRecorder::finish(const RunResult& result) {
    if (!finished_) {
        finished_ = true;
        report_.run.result = result;
        report_.run.samples = samplesOf(result.keys, layout_, letterCase_);
        context_.trainer.history().saveEnded(report_.run);
    }
    return report_;
}

}  // namespace qd
