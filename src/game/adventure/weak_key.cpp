#include "game/adventure/weak_key.hpp"

#include <algorithm>

namespace qd::game {

std::optional<WeakKey> weakKeyOf(const typing::Skills& skills) {
    // A letter that hardly ever comes up would hold a mission open for good.
    constexpr int kFewestTries = 8;
    constexpr int kRarestOneIn = 80;
    int allTries = 0;
    for (const auto& [keys, skill] : skills) {
        allTries += keys.size() == 1 ? skill.tries : 0;
    }
    for (const typing::RankedSkill& key : weakestFirst(skills, typing::Reach::Key)) {
        const char32_t letter = key.keys.front();
        if (isLetter(letter) && letter == lowerCase(letter) && key.skill.time > 0s &&
            key.skill.tries >= std::max(kFewestTries, allTries / kRarestOneIn)) {
            return WeakKey{letter, key.skill.time};
        }
    }
    return std::nullopt;
}

void WeakKeyTally::follow(const typing::KeyLog& log, WeakKey key) {
    for (seen_ = std::max<std::size_t>(seen_, 1); seen_ < log.size(); ++seen_) {
        const typing::Keystroke& before = log[seen_ - 1];
        const typing::Keystroke& stroke = log[seen_];
        // What follows a slip belongs to the same try.
        if (lowerCase(stroke.wanted) != key.letter || isSlip(before.verdict) || stroke.amends) {
            continue;
        }
        if (isSlip(stroke.verdict)) {
            streak_ = 0;
            continue;
        }
        ++right_;
        longestStreak_ = std::max(longestStreak_, ++streak_);
        quick_ += stroke.time - before.time < key.usual ? 1 : 0;
    }
}

}  // namespace qd::game
