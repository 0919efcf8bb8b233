#pragma once

#include "run/run.hpp"
#include "scene/hud_view.hpp"

namespace qd::screens::play {

/// The words of a run as the player sees them, with their fuse and their mood.
class Ribbon {
public:
    explicit Ribbon(const run::Run& run) : run_{run} {}

    /// After each step of the run.
    void update();
    RibbonView describe(bool paused) const;
    /// Whether a deadline is worth showing: not after a lost life, nor after the end.
    bool isLit() const { return mood() == Mood::Live || mood() == Mood::Crashed; }
    /// The word that the player is at. Under free errors it can be behind the run's.
    WordNumber current() const;
    /// Any word of the text so far.
    RibbonWord describeWord(WordNumber word) const;

private:
    Mood mood() const;
    RibbonWord describeComing(WordNumber word) const;
    std::optional<FuseView> describeFuse() const;
    /// The last word that no veil covers.
    WordNumber lastInSight() const;

    const run::Run& run_;
    Mood mood_ = Mood::Live;
    Seconds moodAge_{};
    int crashes_{};
    /// A word that a wrong key or a hesitation has unveiled stays so.
    WordNumber unveiled_{};
};

}  // namespace qd::screens::play
