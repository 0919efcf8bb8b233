#pragma once

#include <optional>

#include "run/hero/super_form.hpp"
#include "run/run_state.hpp"

namespace qd::run {

/// Decides which side words are on offer.
class OfferDesk {
public:
    /// Returns whether any offer opened or closed.
    bool refresh(RunState& run, const SuperForm& super);
    void onCheckpoint(const RunState& run);
    void takeFork(RunState& run);
    void takePrism() { prismUntil_ = 0s; }

    /// The word at whose end the offered fork leaves the track.
    std::optional<WordNumber> fork() const { return fork_; }
    double prismTimeLeft(const RunState& run) const;

private:
    static std::optional<WordNumber> comingFork(const RunState& run);
    static std::vector<Text> spellings(const RunState& run, typing::Offer offer);

    std::optional<WordNumber> fork_;
    Seconds prismFrom_{-1000.0};
    Seconds prismUntil_{};
};

}  // namespace qd::run
