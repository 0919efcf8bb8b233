#include "race/lane.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "typing/figures.hpp"

namespace qd::race {
namespace {

constexpr auto kWholeTick = std::chrono::round<Micros>(kTick);

bool isRightKey(const typing::Keystroke& key) {
    return advancesText(key.verdict) && !isSlip(key.verdict);
}

}  // namespace

std::optional<Key> Key::of(const Input& input, std::int64_t ticks) {
    if (!std::holds_alternative<Typed>(input.stroke) && !takesBack(input.stroke) &&
        !isKey(input.stroke, Command::Enter)) {
        return std::nullopt;
    }
    const Micros within =
        std::clamp(std::chrono::round<Micros>(input.sinceTick), Micros{}, kWholeTick - Micros{1});
    return Key{kWholeTick * ticks + within, input.stroke};
}

std::int64_t Key::ticks() const {
    return time / kWholeTick;
}

Input Key::input() const {
    return {stroke, time % kWholeTick};
}

std::vector<std::size_t> orderOf(std::span<const Place> places) {
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [places](std::size_t index) {
        const Place& place = places[index];
        return std::tuple{place.left, place.finish.value_or(Seconds::max()), -place.share, index};
    });
    return order;
}

void Lane::follow(const run::Run& run, Seconds now) {
    const run::RunState state = run.state();
    const typing::KeyLog& log = state.matcher.log();
    const std::pair typed{log.size(), state.matcher.caret()};
    if (std::exchange(typed_, typed) != typed) {
        const Figures figures = figuresOf(log);
        right_ = {static_cast<double>(std::ranges::count_if(log, isRightKey))};
        lastKey_ = now;
        place_.wpm = figures.wpm;
        place_.accuracy = figures.accuracy;
    }
    // Someone who is stuck meets the same hazard again and again, and pays for it once.
    if (std::exchange(crashes_, state.tally.crashes) != state.tally.crashes &&
        std::exchange(crashedOn_, state.matcher.current()) != state.matcher.current()) {
        ++place_.crashes;
    }

    Chars covered = right_ - speed_ * (kCrashCost * place_.crashes);
    if (run.ending() == run::Ending::FinishLine) {
        place_.finish = lastKey_ + std::max(Chars{}, goal_ - covered) / speed_;
        place_.overUsual = {100.0 * (goal_ / speed_ / std::max(*place_.finish, kTick) - 1.0)};
        covered += speed_ * (now - lastKey_);
    }
    place_.share = std::clamp(covered / goal_, 0.0, 1.0);
    place_.at = now;
}

void Replay::press(const Key& key) {
    advanceTo(key.time);
    run_.press(key.input());
    lane_.follow(run_, key.time);
}

void Replay::advanceTo(Micros time) {
    while (ticks_ < Key{time}.ticks()) {
        run_.step();
        lane_.follow(run_, kWholeTick * ++ticks_);
        events_.clear();
    }
}

}  // namespace qd::race
