#pragma once

#include <optional>

#include "run/run_state.hpp"

namespace qd::run {

/// Picks the words that pay an emerald. It picks from those already on the ribbon, so that a slow
/// typist, whose ribbon holds a minute of text, gets them as often as a fast one.
class EmeraldHunt {
public:
    static constexpr Px kHeight = 130_px;

    /// `paused` while super form lasts.
    void step(RunState& run, bool paused);
    void onSlip(RunState& run, WordNumber word);
    void onWord(RunState& run, const typing::WordTyped& word);
    static void win(RunState& run, Vec2 place);

    std::optional<WordNumber> word() const { return word_; }

private:
    static std::optional<WordNumber> choose(const RunState& run);

    std::optional<WordNumber> word_;
    Seconds dueAt_{7.0};
};

}  // namespace qd::run
