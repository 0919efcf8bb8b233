#pragma once

#include <optional>

#include "typing/adaptation/skills.hpp"

namespace qd::game {

/// The player's weakest letter, and their usual time for it.
struct WeakKey {
    char32_t letter{};
    Seconds usual{};
};
/// None until some letter has been typed often enough to tell.
std::optional<WeakKey> weakKeyOf(const typing::Skills& skills);

/// How that letter goes in one run.
class WeakKeyTally {
public:
    /// Takes the keys that `log` has gained since the last call.
    void follow(const typing::KeyLog& log, WeakKey key);

    /// Tries that were right at once, the most of those in a row, and those quicker than usual.
    int right() const { return right_; }
    int longestStreak() const { return longestStreak_; }
    int quick() const { return quick_; }

private:
    std::size_t seen_{};
    int right_{};
    int streak_{};
    int longestStreak_{};
    int quick_{};
};

}  // namespace qd::game
