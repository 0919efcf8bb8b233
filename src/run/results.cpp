// The part of `Run` that tells how it has gone.

#include "run/run.hpp"
#include "typing/figures.hpp"

namespace qd::run {

Summary Run::summary() const {
    return summaryWith(
        figuresOf(matcher_.log(), ending_ == Ending::Bell ? setup_.bell : std::nullopt));
}

RunProgress Run::takeProgress() {
    return {summaryWith({}), pauses_, matcher_.takeKeyChanges()};
}

Summary Run::summaryWith(const Figures& figures) const {
    return {.figures = figures,
            .words = tally_.words,
            .crashes = tally_.crashes,
            .lives = tally_.lives,
            .rings = tally_.rings,
            .emeralds = tally_.emeralds,
            .score = tally_.score,
            .distance = world_.player.distance()};
}

RunResult Run::result() const {
    RunResult result{.ending = ending_,
                     .summary = summary(),
                     .keys = matcher_.log(),
                     .missedWords = missedWords_,
                     .paceBySecond = {paceBySecond_.begin(), paceBySecond_.end()},
                     .runner = setup_.runner,
                     .lastZone = zone_,
                     .pauses = pauses_,
                     .scoreParts = tally_.scoreParts,
                     .fatalWord = ending_ == Ending::OutOfLives ? crashWord_ : Text{},
                     .feats = feats(),
                     .words = transcriptOf(matcher_)};
    for (const CardSpec* card : hand_.cards()) {
        result.cards.push_back(card->name);
    }
    result.ghost.reserve(result.keys.size());
    for (const typing::Keystroke& key : result.keys) {
        if (advancesText(key.verdict)) {
            result.ghost.push_back(key.time);
        }
    }
    return result;
}

}  // namespace qd::run
