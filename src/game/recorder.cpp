#include "game/recorder.hpp"

#include <algorithm>

#include "game/key_log_copy.hpp"
#include "game/lessons/course.hpp"
#include "typing/figures.hpp"

namespace qd::game {

RunRecorder::RunRecorder(Services& services, const PreparedRun& run, Events& events)
    : history_{services.trainer.history()},
      layout_{services.layout()},
      rules_{run.setup.typing},
      events_{events},
      report_{run.report},
      missions_{run.report.won.missions, services.skills(), run.setup.runner,
                run.report.usualSpeed},
      savedKeys_{std::make_shared<KeyLogCopy>()} {}

bool RunRecorder::follow(const run::Feats& feats, const typing::KeyLog& keys) {
    return !finished_ && missions_.follow(feats, keys, events_);
}

void RunRecorder::save(run::RunProgress progress) {
    if (finished_ || (progress.keys.kept == 0 && progress.keys.rest.empty())) {
        return;
    }
    savedKeys_->post(std::move(progress.keys));
    history::PlayedRun run = report_.run;
    run.result = {.summary = progress.summary, .pauses = progress.pauses};
    run.missions = missions_.steps();
    history_.saveSoFar([run = std::move(run), keys = savedKeys_] {
        history::PlayedRun whole = run;
        whole.result.keys = keys->catchUp();
        whole.result.summary.figures = typing::figuresOf(whole.result.keys);
        return whole;
    });
}

const RunReport& RunRecorder::finish(const run::RunResult& result) {
    if (finished_) {
        return report_;
    }
    finished_ = true;
    Events won;
    missions_.finish(result, won);
    report_.won.missions = missions_.missions();
    report_.run.result = result;
    report_.run.samples = samplesOf(result.keys, layout_, rules_.letterCase, rules_.casing);
    report_.run.layout = layout_.name;
    report_.run.missions = missions_.steps();
    if (report_.won.act) {
        judgeAct(*report_.won.act, won);
    }
    const Feathers before = feathersOf(history_.profile().progress);
    history_.saveEnded(report_.run);
    if (report_.lesson && result.ending == run::Ending::FinishLine) {
        report_.verdict = recordLesson(history_, layout_, *report_.lesson, report_.run);
    }
    countFeathers(before, won);
    // The summary stays a run's last event.
    const auto summary = std::ranges::find_if(
        events_.rbegin(), events_.rend(),
        [](const Event& event) { return std::holds_alternative<RunEnded>(event); });
    events_.insert(summary != events_.rend() ? std::prev(summary.base()) : events_.end(),
                   won.begin(), won.end());
    return report_;
}

void RunRecorder::judgeAct(ActWinnings& act, Events& won) {
    const run::RunResult& result = report_.run.result;
    const history::ActTry tried{.act = act.act->name,
                                .medals = medalsFor(*act.act, result),
                                .wpm = result.summary.figures.wpm,
                                .accuracy = result.summary.figures.accuracy,
                                .failed = result.ending == run::Ending::OutOfLives};
    act.medals = tried.medals;
    act.record = act.recordBefore;
    act.record.admit(tried);
    for (const Medal medal : tried.medals) {
        if (!act.recordBefore.medals.contains(medal)) {
            act.newMedals.insert(medal);
            won.emplace_back(MedalWon{medal});
        }
    }
    if (act.level) {
        report_.run.actTry = tried;
    }
}

void RunRecorder::countFeathers(Feathers before, Events& won) {
    Winnings& winnings = report_.won;
    winnings.feathersHeld = feathersOf(history_.profile().progress);
    winnings.feathers = winnings.feathersHeld - before;
    for (const UnlockSpec& unlock : unlockSpecs()) {
        if (unlock.at > before && unlock.at <= winnings.feathersHeld) {
            winnings.unlocks.push_back(&unlock);
            won.emplace_back(Unlocked{unlock.name()});
        }
    }
}

}  // namespace qd::game
