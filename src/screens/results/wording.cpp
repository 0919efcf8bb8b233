#include "screens/results/wording.hpp"

#include "game/modes/spec.hpp"
#include "screens/results/act_results.hpp"

namespace qd::screens::results {
namespace {

Text headlineFor(const history::PlayedRun& run) {
    switch (run.result.ending) {
        case run::Ending::OutOfLives:
            return tr("Game over");
        case run::Ending::Bell:
            return tr("Time up!");
        case run::Ending::FinishLine:
            return tr("Finished!");
        case run::Ending::Unfinished:
            break;
    }
    return tr("Run over");
}

Text subtitleFor(const game::RunReport& report, const game::Services& services) {
    const game::ModeSpec& mode = game::specOf(report.run.contest.mode);
    if (report.run.practice) {
        return tr("Practice");
    }
    return mode.subtitle != nullptr ? mode.subtitle(report, services) : tr(mode.label);
}

}  // namespace

Poster posterFor(const game::RunReport& report, const game::Services& services) {
    const run::RunResult& result = report.run.result;
    Poster poster{.headline = headlineFor(report.run),
                  .subtitle = subtitleFor(report, services),
                  .runner = result.runner,
                  .emeralds = result.summary.emeralds,
                  .score = result.summary.score,
                  .isBestScore = isNewBestScore(report),
                  .advice = adviceFor(report)};
    if (history::isTyping(result)) {
        poster.rank = game::rankOf(result.summary.figures, report.usualSpeed);
    }
    if (result.ending == run::Ending::OutOfLives) {
        poster.portrait = "portrait-sad";
    } else if (poster.rank > game::Rank::C || isNewBestSpeed(report)) {
        poster.portrait = "portrait-cheer";
    }
    if (report.won.act) {
        dressForAct(poster, report, *report.won.act);
    }
    return poster;
}

Text againLabel(const history::PlayedRun& run) {
    if (game::specOf(run.contest.mode).teaches) {
        return tr("Next lesson");
    }
    return run.practice ? tr("Play on") : tr("Retry");
}

Text practiceLabel(const history::PlayedRun& run) {
    return run.result.missedWords.empty() ? tr("Practise slow keys") : tr("Practise misses");
}

}  // namespace qd::screens::results
