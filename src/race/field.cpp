#include "race/field.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace qd::race {
namespace {

/// Time to see a close finish. Those who are further behind are not waited for.
constexpr Seconds kWatchingTime{2.2};
/// A newcomer's speed is measured over this share of the way.
constexpr double kShareThatTells = 1.0 / 3.0;
/// Meanwhile the rivals may gain this much of their own time, so a late first key is no matter.
constexpr Seconds kLeadOnNewcomer{1.5};
/// Of their own speed, so that they finish even if the player never types.
constexpr double kSlowestRivals = 0.12;

/// How long rivals put off their keys, to suit a newcomer who is slower than was guessed. They keep
/// level while the speed is measured, and then hold that speed whatever the player does.
class RivalsDelay {
public:
    explicit RivalsDelay(const Leg& leg) : guessedTime_{leg.goal / toCharRate(kNewcomersSpeed)} {}

    /// It never shrinks, nor grows faster than time passes, so the keys stay in order.
    Seconds delayAt(Seconds now, const Place& own) {
        const Seconds passed = now - std::exchange(now_, now);
        const Seconds earned = guessedTime_ * own.share;
        if (!speed_ && (own.share >= kShareThatTells || !own.isTyping())) {
            speed_ = std::clamp(earned / std::max<Seconds>(now, kTick), kSlowestRivals, 1.0);
        }
        if (own.left) {
            return delay_;
        }
        const Seconds lead = now - delay_ - earned - kLeadOnNewcomer;
        delay_ += speed_ ? passed * (1.0 - *speed_)
                         : std::clamp<Seconds>(lead, 0s, passed * (1.0 - kSlowestRivals));
        return delay_;
    }

private:
    Seconds guessedTime_;
    Seconds now_{};
    Seconds delay_{};
    /// The player's, as a share of the guess, once it is known.
    std::optional<double> speed_;
};

class RivalField final : public Field {
public:
    RivalField(std::vector<Rival> rivals, const std::vector<run::ZoneRules>& zones)
        : rivals_{std::move(rivals)}, pressed_(rivals_.size()) {
        for (const Rival& rival : rivals_) {
            replays_.emplace_back(rival.leg, rival.entrant, zones);
            if (rival.suitsNewcomer) {
                delay_.emplace(rival.leg);
            }
        }
        standings_.places.resize(rivals_.size() + 1);
    }

    const Standings& advance(Seconds now, const Place* own) override {
        if (standings_.isFinal) {
            return standings_;
        }
        standings_.places.front() = *own;
        playTo(now);
        if (own->left || (own->finish && now >= *own->finish + kWatchingTime)) {
            while (std::ranges::any_of(standings_.places, &Place::isTyping)) {
                playTo(now += 1s);
            }
            standings_.isFinal = true;
            standings_.end = now;
        }
        return standings_;
    }

private:
    void playTo(Seconds now) {
        const auto delay = std::chrono::round<Micros>(
            delay_ ? delay_->delayAt(now, standings_.places.front()) : Seconds{});
        for (std::size_t index = 0; index < rivals_.size(); ++index) {
            const std::vector<Key>& keys = rivals_[index].keys;
            Replay& replay = replays_[index];
            std::size_t& next = pressed_[index];
            for (; next < keys.size() && keys[next].time + delay <= now; ++next) {
                replay.press({keys[next].time + delay, keys[next].stroke});
            }
            replay.advanceTo(std::chrono::round<Micros>(now));
            // A word may have a letter that no key types.
            if (now > keys.back().time + delay + 2s) {
                replay.leave();
            }
            standings_.places[index + 1] = replay.place();
        }
    }

    std::vector<Rival> rivals_;
    std::vector<std::size_t> pressed_;
    std::deque<Replay> replays_;
    std::optional<RivalsDelay> delay_;
    Standings standings_;
};

}  // namespace

std::unique_ptr<Field> fieldOf(std::vector<Rival> rivals,
                               const std::vector<run::ZoneRules>& zones) {
    return std::make_unique<RivalField>(std::move(rivals), zones);
}

}  // namespace qd::race
