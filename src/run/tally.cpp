#include "run/tally.hpp"

#include <algorithm>
#include <utility>

namespace qd::run {
namespace {

constexpr Points kPointsALetter{10};
constexpr Points kPointsARing{5};
constexpr Rings kRingsForALife{100};

}  // namespace

Points Tally::award(Points points) {
    const Points worth = points * tier * (doubled ? 2 : 1);
    score += worth;
    return worth;
}

void Tally::countWord(std::size_t letters, bool clean, Events& events) {
    ++words;
    award(kPointsALetter * static_cast<std::int64_t>(letters));
    if (!clean) {
        return;
    }
    ++streak;
    if (tier < kTopTier && ++towardsTier == kWordsToATier) {
        towardsTier = 0;
        events.emplace_back(ComboRose{++tier});
    }
}

void Tally::countSlip() {
    tier = std::max(1, tier - 1);
    towardsTier = streak = 0;
}

void Tally::addRings(Rings gained, bool livesCount, Events& events) {
    rings += gained;
    award(kPointsARing * gained.value);
    if (livesCount && rings >= kRingsForALife && !std::exchange(hoardPaid, true)) {
        gainLife(events);
    }
}

void Tally::gainLife(Events& events) {
    if (!lastStand) {
        ++lives;
        events.emplace_back(LifeGained{});
    }
}

}  // namespace qd::run
