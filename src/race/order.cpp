#include "race/order.hpp"

#include <algorithm>
#include <numeric>

namespace qd::race {
namespace {

/// A racer who is not heard of is taken to have kept their speed for this long.
constexpr Seconds kLongestGuess{2.0};
constexpr Seconds kCatchUpTime{0.7};
constexpr Seconds kSpeedChange{0.2};
constexpr Seconds kClearLead{0.15};
constexpr Seconds kTimeToTellAverage{3.0};
/// Nobody is shown over the line on a guess.
constexpr double kShortOfTheLine = 0.997;
constexpr Seconds kLastDash{0.2};

}  // namespace

RunningOrder::RunningOrder(std::size_t racers) : movers_(racers), order_(racers) {
    std::iota(order_.begin(), order_.end(), 0);
}

void RunningOrder::update(std::span<const Place> places, Seconds now) {
    for (std::size_t index = 0; index < movers_.size(); ++index) {
        const Place& place = places[index];
        Mover& mover = movers_[index];
        mover.finish = place.finish;
        mover.left = place.left;
        if (place.at > kTimeToTellAverage && place.share < 1.0) {
            mover.average = std::max(place.share / place.at.count(), 1e-3);
        }
        if (place.finish) {
            const Seconds left = std::max<Seconds>(*place.finish - now, kTick);
            const double dash =
                std::max(mover.average * 3.0, (1.0 - mover.share) / kLastDash.count());
            mover.speed = std::min((1.0 - mover.share) / left.count() + 1e-6, dash);
            mover.share = std::min(1.0, mover.share + mover.speed * kTick.count());
            continue;
        }
        // The lag of the catching up is made good, or a finish would come as a jump.
        const Seconds unheard =
            std::clamp<Seconds>(now - place.at, 0s, kLongestGuess) + std::min(now, kCatchUpTime);
        const bool moves = !place.left && place.share > 0.0;
        const double guess = place.share + (moves ? mover.average * unheard.count() : 0.0);
        const double wanted =
            (std::min(guess, kShortOfTheLine) - mover.share) / kCatchUpTime.count();
        mover.speed = approach(mover.speed, std::max(0.0, wanted), kTick, kSpeedChange);
        mover.share = std::min(kShortOfTheLine, mover.share + mover.speed * kTick.count());
    }
    for (std::size_t place = 1; place < order_.size(); ++place) {
        if (hasPassed(order_[place], order_[place - 1])) {
            std::swap(order_[place], order_[place - 1]);
        }
    }
}

int RunningOrder::positionOf(std::size_t racer) const {
    return static_cast<int>(std::ranges::find(order_, racer) - order_.begin()) + 1;
}

Seconds RunningOrder::leadOf(std::size_t racer, std::size_t other) const {
    const Mover& one = movers_.at(racer);
    const Mover& two = movers_.at(other);
    if (one.finish && two.finish) {
        return *two.finish - *one.finish;
    }
    return Seconds{(one.share - two.share) / (one.share > two.share ? two : one).average};
}

bool RunningOrder::hasPassed(std::size_t behind, std::size_t ahead) const {
    const Mover& one = movers_[behind];
    const Mover& two = movers_[ahead];
    if (one.left != two.left) {
        return two.left;
    }
    if (one.finish && two.finish) {
        return *one.finish < *two.finish;
    }
    return isHome(behind) || leadOf(behind, ahead) > kClearLead;
}

}  // namespace qd::race
