#include "race/room/judge.hpp"

#include <algorithm>

namespace qd::race {
namespace {

/// How far a key's time may be ahead of the host's clock, and behind it.
constexpr Seconds kEarliestKey = 3s;
constexpr Seconds kLatestKey = 20s;
/// Over twice what anyone types.
constexpr double kMostKeysASecond = 60.0;
/// Keys from before the end are waited for this long.
constexpr Seconds kTimeForLastKeys = 2s;
/// The last racer is seen over the line, unless the run-in is long.
constexpr Seconds kTimeToSeeFinish{1.5};
constexpr Seconds kLongestRunIn = 6s;
constexpr Seconds kLongestIdle = 60s;

}  // namespace

Judge::Judge(const Heat& heat, const std::vector<Entrant>& entrants,
             const std::vector<run::ZoneRules>& zones)
    : heat_{heat}, racers_(entrants.size()) {
    std::ranges::transform(entrants, racers_.begin(), &Entrant::racer);
    for (const Entrant& entrant : entrants) {
        tracks_.emplace_back(legOf(heat, entrant.racer, racers_), entrant, zones);
    }
    const Racer middle{.usual = speedToWriteFor(racers_, false)};
    usualTime_ = legOf(heat, middle, racers_).goal / toCharRate(middle.speed());
}

Start Judge::startFor(std::optional<std::size_t> racer) const {
    return {racers_, racer, legOf(heat_, racers_.at(racer.value_or(0)), racers_)};
}

bool Judge::take(std::size_t racer, const Keys& keys, Seconds now) {
    Track& track = tracks_.at(racer);
    const auto reach = [&](Micros time) {
        return time >= std::exchange(track.upTo, time) &&
               time <= std::max<Seconds>(now, 0s) + kEarliestKey;
    };
    const Seconds end = standings_.end.value_or(Seconds::max());
    if (standings_.isFinal || track.replay.place().left) {
        return true;
    }
    for (const Key& key : keys.keys) {
        if (!reach(key.time) || key.time < now - kLatestKey ||
            ++track.keys > (now + kEarliestKey).count() * kMostKeysASecond) {
            return false;
        }
        if (key.time <= end && track.replay.place().isTyping()) {
            track.replay.press(key);
            lastKey_ = now;
        }
    }
    if (!reach(std::max(keys.upTo, track.upTo))) {
        return false;
    }
    track.replay.advanceTo(track.upTo);
    if (keys.givesUp) {
        track.replay.leave();
    }
    return true;
}

const Standings& Judge::standingsAt(Seconds now) {
    if (standings_.isFinal) {
        return standings_;
    }
    standings_.places.clear();
    Seconds lastHome{};
    for (const Track& track : tracks_) {
        const Place& place = standings_.places.emplace_back(track.replay.place());
        if (place.finish) {
            standings_.end = std::min(standings_.end.value_or(Seconds::max()),
                                      std::max(*place.finish, usualTime_) + kTimeAfterWinner);
            lastHome = std::max(lastHome, *place.finish);
        }
    }
    const bool allHome = std::ranges::none_of(standings_.places, &Place::isTyping) &&
                         now >= std::min(lastHome + kTimeToSeeFinish, lastKey_ + kLongestRunIn);
    const bool isLate = standings_.end && now > *standings_.end + kTimeForLastKeys;
    if (allHome || isLate || calledOff_ || now > lastKey_ + kLongestIdle) {
        standings_.isFinal = true;
        standings_.end = std::max(lastHome, std::min(now, standings_.end.value_or(now)));
    }
    return standings_;
}

}  // namespace qd::race
