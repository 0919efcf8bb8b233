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

Points Tally::award(ScoreSource source, Points points) {
    const double factor = tier * (doubled ? 2.0 : 1.0) * stakes * cardFactor * carryFactor();
    const Points worth{std::llround(static_cast<double>(points.value) * factor)};
    scoreParts.at(static_cast<std::size_t>(source)) += worth;
    score += worth;
    return worth;
}

void Tally::countWord(std::size_t letters, bool clean, Events& events) {
    ++words;
    award(ScoreSource::Words, kPointsALetter * static_cast<std::int64_t>(letters));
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
    payRings(Rings{boosted ? 2 : 1}, place, events);
}

void Tally::payRings(Rings paid, Vec2 place, Events& events) {
    events.emplace_back(RingTaken{place});
    rings += paid;
    ringsTaken += paid;
    award(ScoreSource::Rings, kPointsARing * paid.value);
    if (livesCount && rings >= kRingsForALife && !std::exchange(ringLifePaid, true)) {
        gainLife(events);
    }
}

void Tally::winEmerald(Vec2 place, Events& events) {
    emeralds = std::min(kAllEmeralds, emeralds + 1);
    award(ScoreSource::Rings, kEmeraldPoints);
    events.emplace_back(EmeraldWon{place, emeralds});
}

void Tally::gainLife(Events& events) {
    if (!lastStand) {
        ++lives;
        events.emplace_back(LifeGained{});
    }
}

}  // namespace qd::run
