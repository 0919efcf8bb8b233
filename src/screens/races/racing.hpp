#pragma once

#include <array>
#include <memory>

#include "race/field.hpp"
#include "race/order.hpp"
#include "screens/context.hpp"

namespace qd::screens::races {

/// By a racer's place at the start.
constexpr Colour colourOf(std::size_t racer) {
    using namespace palette;
    constexpr std::array kColours{kTeal, kPink, kGold, kSky, kLilac, kLime, kOrange, kWhite};
    return kColours.at(racer % kColours.size());
}

/// "2nd"
Text ordinal(int position);

/// One race as it goes by, for a racer or for someone who watches. It sounds the countdown, and
/// reports the result.
class Racing {
public:
    Racing(Context& context, race::Start start, std::unique_ptr<race::Field> field);

    const race::Start& start() const { return start_; }
    const race::Standings& standings() const { return standings_; }
    const race::RunningOrder& order() const { return order_; }
    race::Field& field() { return *field_; }
    bool isShared() const { return isShared_; }

    /// Advances the countdown, if it is still going. Returns whether it has just ended.
    bool countDown();
    bool hasBegun() const { return untilGo_ <= 0s; }
    /// What is called out before the start and just after it, and for how long it has been.
    std::pair<Text, Seconds> call() const;

    /// Since Go.
    std::int64_t ticks() const { return ticks_; }
    Seconds now() const { return kTick * static_cast<double>(ticks_); }
    /// How many ticks of a shared race were lost while the window was held up.
    std::int64_t ticksMissed();
    void tick() { ++ticks_; }
    /// After each tick. `own` is null for someone who watches.
    void follow(const race::Place* own);

private:
    Context& context_;
    race::Start start_;
    std::unique_ptr<race::Field> field_;
    bool isShared_ = field_->clock().has_value();
    race::Standings standings_;
    race::RunningOrder order_{start_.racers.size()};
    Seconds untilGo_ = race::kCountdown;
    std::int64_t ticks_{};
};

}  // namespace qd::screens::races
