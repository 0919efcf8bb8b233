#pragma once

#include <optional>

#include "run/run_state.hpp"

namespace qd::run {

/// The slow leap, the transformation, and how long it lasts.
class SuperForm {
public:
    static constexpr Rings kRingsNeeded{50};
    static constexpr Seconds kLongest{30.0};

    /// A finished word has armed a jump, which may become a slow leap.
    void onJumpArmed(RunState& run, WordNumber word);
    /// The player has carried on with the ribbon.
    void forgoLeap(RunState& run);
    void onPhrase(RunState& run);
    void step(RunState& run);

    bool isOn() const { return left_ > 0s; }
    /// Until the time or the rings run out.
    double shareLeft(const Tally& tally) const;
    bool isEarned(const Tally& tally) const;
    /// Whether the next jump would be a slow leap.
    bool wouldLeap(const Tally& tally) const { return isEarned(tally) && untilLeap_ <= 0s; }
    /// From the end of the jump's word to the top of the leap. The marker rests meanwhile.
    bool isLeaping() const { return leap_.has_value(); }
    bool takesPhrase(const RunState& run) const;
    /// The share of a slow leap's rise that is left.
    std::optional<double> riseLeft(const RunState& run) const;

private:
    struct Leap {
        WordNumber word{};
        world::Move move;
        /// The phrase came in the moment before take-off, and counts once he is rising.
        bool phraseTyped = false;
    };

    void transform(RunState& run);

    std::optional<Leap> leap_;
    Seconds untilLeap_{};
    Seconds left_{};
    Seconds untilDrain_{};
};

}  // namespace qd::run
