#include "run/tally.hpp"

#include <algorithm>
#include <utility>

namespace qd::run {
namespace {

constexpr Points kPointsALetter{10};
constexpr Points kPointsARing{5};
constexpr Points kEmeraldPoints{500};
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

void Tally::takeRing(Vec2 place, bool boosted, Events& events) {
    events.emplace_back(RingTaken{place});
    const Rings gained{boosted ? 2 : 1};
    rings += gained;
    award(kPointsARing * gained.value);
    if (livesCount && rings >= kRingsForALife && !std::exchange(ringLifePaid, true)) {
        gainLife(events);
    }
}

void Tally::winEmerald(Vec2 place, Events& events) {
    emeralds = std::min(kAllEmeralds, emeralds + 1);
    award(kEmeraldPoints);
    events.emplace_back(EmeraldWon{place, emeralds});
}

void Tally::gainLife(Events& events) {
    if (!lastStand) {
        ++lives;
        events.emplace_back(LifeGained{});
    }
}

}  // namespace qd::run
