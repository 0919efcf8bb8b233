#pragma once

#include <span>

#include "core/events.hpp"
#include "run/feats/feat.hpp"
#include "run/tally.hpp"

namespace qd::run {

/// Counts a run's feats from what it reports.
class FeatCounter {
public:
    /// Takes each event once, in order. What follows `RunEnded` does not count.
    void count(std::span<const Event> events, const Tally& tally, Seconds clock);
    const Feats& feats() const { return feats_; }

private:
    void note(const Event& event);
    void noteWord(const WordDone& word);
    void noteMove(ActionKind move);
    void noteDare(const DareEnded& dare);
    void noteRush(const RushEnded& rush);
    void noteBoss(const BossDefeated& boss);
    void addIf(bool happened, Feat feat) { feats_[feat] += happened ? 1 : 0; }
    void raise(Feat feat, int reached);

    Feats feats_;
    Seconds now_{};
    Seconds lastCrash_{};
    Seconds bossArrived_{};
    bool rushIsClean_ = false;
    bool fightIsClean_ = false;
    bool ended_ = false;
};

}  // namespace qd::run
