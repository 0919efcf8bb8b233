#include "screens/races/racing.hpp"

#include <cmath>
#include <utility>

namespace qd::screens::races {
namespace {

constexpr Seconds kGoShown{0.7};
constexpr double kCountedSeconds = 3.0;
/// The loops make up a shorter stall themselves.
constexpr Seconds kStallToMakeUp = 1s;
/// Any further behind, the race has been given up, or the host's clock is wrong.
constexpr Seconds kLongestMadeUp = 120s;

RaceEnded resultOf(const race::Start& start, const race::Standings& standings) {
    RaceEnded result;
    for (const std::size_t racer : orderOf(standings.places)) {
        const race::Place& place = standings.places[racer];
        result.runners.push_back({.name = toUtf8(start.racers[racer].name),
                                  .wpm = place.wpm,
                                  .time = place.finish.value_or(standings.end.value_or(0s)),
                                  .finished = place.finish.has_value(),
                                  .left = place.left});
        result.place = racer == start.own ? static_cast<int>(result.runners.size()) : result.place;
    }
    return result;
}

}  // namespace

Text ordinal(int position) {
    const Argument number{"number", position};
    if (position == 1) {
        return tr("1st");
    }
    switch (position / 10 == 1 ? 0 : position % 10) {
        case 1:
            // TRANSLATORS: these four are places in a race. The number comes first.
            return tr("{number}st", {number});
        case 2:
            return tr("{number}nd", {number});
        case 3:
            return tr("{number}rd", {number});
        default:
            return tr("{number}th", {number});
    }
}

Racing::Racing(Context& context, race::Start start, std::unique_ptr<race::Field> field)
    : context_{context}, start_{std::move(start)}, field_{std::move(field)} {
    standings_.places.resize(start_.racers.size());
}

bool Racing::countDown() {
    if (hasBegun()) {
        return false;
    }
    const double before = std::ceil(untilGo_.count());
    const auto clock = field_->clock();
    untilGo_ = std::min<Seconds>(untilGo_, clock ? -*clock : untilGo_ - kTick);
    if (std::ceil(untilGo_.count()) < before) {
        context_.events.emplace_back(hasBegun() ? Chime::Go : Chime::Count);
    }
    return hasBegun();
}

std::pair<Text, Seconds> Racing::call() const {
    if (hasBegun()) {
        return {now() < kGoShown ? tr("GO!") : Text{}, now()};
    }
    const double count = std::ceil(untilGo_.count());
    return {count > kCountedSeconds ? tr("GET READY") : ui::number(count),
            Seconds{count} - untilGo_};
}

std::int64_t Racing::ticksMissed() {
    const Seconds behind = field_->clock().value_or(0s) - now();
    const bool makesUp = hasBegun() && behind > kStallToMakeUp && behind < kLongestMadeUp;
    return makesUp ? static_cast<std::int64_t>(behind / kTick) : 0;
}

void Racing::follow(const race::Place* own) {
    if (!standings_.isFinal) {
        standings_ = field_->advance(now(), own);
        if (standings_.isFinal) {
            context_.events.emplace_back(resultOf(start_, standings_));
        }
    }
    order_.update(standings_.places, now());
}

}  // namespace qd::screens::races
