#include "app/simulated_player.hpp"

#include <algorithm>

namespace qd::app {

SimulatedPlayer::SimulatedPlayer(const Flags& flags, Seed seed) {
    if (flags.typistSpeed) {
        typist_.emplace(*flags.typistSpeed, flags.slips, seed);
    } else if (flags.typistRhythm) {
        typist_.emplace(readRhythm(*flags.typistRhythm));
    } else if (flags.keys) {
        keys_ = readKeys(*flags.keys);
    }
}

std::optional<Input> SimulatedPlayer::nextInTick(Seconds now, const screens::Screen& screen) {
    if (typist_) {
        while (const auto sinceTick = typist_->nextKeyInTick()) {
            if (const auto wanted = screen.suggestion()) {
                return Input{typist_->press(*wanted), *sinceTick};
            }
        }
    } else if (nextKey_ < keys_.size() && keys_[nextKey_].time < now + kTick) {
        const RecordedKey& key = keys_[nextKey_++];
        return Input{key.stroke, std::max(key.time - now, Seconds{})};
    }
    return std::nullopt;
}

void SimulatedPlayer::react() {
    if (typist_) {
        typist_->react();
    }
}

bool SimulatedPlayer::hasFinished(Seconds now) const {
    constexpr Seconds kTimeForLastMove = 500ms;
    return !typist_ && (keys_.empty() || now > keys_.back().time + kTimeForLastMove);
}

std::optional<Wpm> SimulatedPlayer::typistSpeed() const {
    return typist_ ? std::optional{typist_->speed()} : std::nullopt;
}

}  // namespace qd::app
