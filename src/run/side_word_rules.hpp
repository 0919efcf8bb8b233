#pragma once

#include <optional>

#include "run/cards/dealer.hpp"
#include "run/combat/arsenal.hpp"
#include "run/combat/boss_fight.hpp"
#include "run/hero/super_form.hpp"

namespace qd::run {

/// Decides which side words are on offer.
class SideWordRules {
public:
    struct Parts {
        const RunSetup& setup;
        const Course& course;
        const world::World& world;
        const Pace& pace;
        const Arsenal& arsenal;
        const SuperForm& super;
        const BossFight& boss;
        const Dealer& dealer;
    };

    explicit SideWordRules(const Parts& parts) : run_{parts} {}

    /// Returns whether any offer opened or closed.
    bool refresh(typing::Matcher& matcher);
    void onCheckpoint(Rings held, CharRate typing);
    void takeFork() { forkTaken_ = fork_; }
    void takePrism() { prismUntil_ = 0s; }

    /// The word at whose end the offered fork leaves the track.
    std::optional<WordNumber> fork() const;
    double prismTimeLeft() const;

private:
    std::optional<WordNumber> comingFork(const typing::Matcher& matcher) const;

    Parts run_;
    std::optional<WordNumber> fork_;
    std::optional<WordNumber> forkTaken_;
    Seconds prismFrom_{-1000.0};
    Seconds prismUntil_{};
};

}  // namespace qd::run
