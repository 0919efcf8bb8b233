#include "race/field.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace qd::race {
namespace {

/// Time to see a close finish. Those who are further behind are not waited for.
constexpr Seconds kWatchingTime{2.2};

class RivalField final : public Field {
public:
    RivalField(std::vector<Rival> rivals, const std::vector<run::ZoneRules>& zones)
        : rivals_{std::move(rivals)}, pressed_(rivals_.size()) {
        for (const Rival& rival : rivals_) {
            replays_.emplace_back(rival.leg, rival.entrant, zones);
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
        for (std::size_t index = 0; index < rivals_.size(); ++index) {
            const std::vector<Key>& keys = rivals_[index].keys;
            Replay& replay = replays_[index];
            std::size_t& next = pressed_[index];
            for (; next < keys.size() && keys[next].time <= now; ++next) {
                replay.press(keys[next]);
            }
            replay.advanceTo(std::chrono::round<Micros>(now));
            // A word may have a letter that no key types.
            if (now > keys.back().time + 2s) {
                replay.leave();
            }
            standings_.places[index + 1] = replay.place();
        }
    }

    std::vector<Rival> rivals_;
    std::vector<std::size_t> pressed_;
    std::deque<Replay> replays_;
    Standings standings_;
};

}  // namespace

std::unique_ptr<Field> fieldOf(std::vector<Rival> rivals,
                               const std::vector<run::ZoneRules>& zones) {
    return std::make_unique<RivalField>(std::move(rivals), zones);
}

}  // namespace qd::race
