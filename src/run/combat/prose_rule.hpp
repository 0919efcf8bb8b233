#pragma once

#include <cstddef>
#include <optional>

#include "core/text/unicode.hpp"
#include "world/battle/boss.hpp"

namespace qd::run {

/// Baron Blot's rule. Clean words load a sentence's full stop, which is fired as it is typed. With
/// each sentence he borrows the guard of the next of the earlier bosses.
class ProseRule {
public:
    /// What a letter is worth to him, where the borrowed guard makes it worth `power`.
    static double soften(double power) { return 0.5 + 0.5 * power; }

    /// If the word ends its sentence, returns how many plain letters the full stop is worth.
    std::optional<double> onWord(TextView word, bool clean);
    void onSlip() { isClean_ = false; }

    /// The boss whose guard he has now.
    const world::BossSpec& trick() const;
    /// In plain letters.
    double load() const;
    /// The sentence has had no slip so far.
    bool isClean() const { return isClean_; }

private:
    std::size_t sentences_{};
    std::size_t cleanLetters_{};
    bool isClean_ = true;
};

}  // namespace qd::run
