#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <vector>

#include "race/heat.hpp"
#include "run/run.hpp"

// Times are on the race's clock, which starts at Go.
namespace qd::race {

using Micros = std::chrono::microseconds;

inline constexpr Seconds kCrashCost = 1s;

/// A character, Enter, or Backspace with or without Ctrl.
struct Key {
    Micros time{};
    Stroke stroke;

    /// Null for a stroke that is no key of a race.
    static std::optional<Key> of(const Input& input, std::int64_t ticks);
    std::int64_t ticks() const;
    Input input() const;
};

/// How a racer is getting on, or did.
struct Place {
    /// Of the way to the line, at the time `at`.
    double share{};
    Seconds at{};
    /// When they cross the line, once their last key is typed.
    std::optional<Seconds> finish;
    bool left = false;
    Wpm wpm;
    Percent accuracy;
    int crashes{};
    /// How far above their usual speed they raced, or below it. Known at the finish.
    Percent overUsual;

    bool isTyping() const { return !finish && !left; }
};

/// Indices of `places`, the winner's first.
std::vector<std::size_t> orderOf(std::span<const Place> places);

/// Turns a run into a place in the race. Right keys carry the runner on, and a crash sets him back.
/// After the last key he runs in what is left at his usual speed, so no key is ever held up, and
/// nothing is gained by skipping letters.
class Lane {
public:
    Lane(const Leg& leg, const Racer& racer) : goal_{leg.goal}, speed_{toCharRate(racer.speed())} {}

    /// After each key and each step.
    void follow(const run::Run& run, Seconds now);
    void leave() { place_.left = !place_.finish; }
    const Place& place() const { return place_; }

private:
    Chars goal_;
    CharRate speed_;
    Chars right_;
    Seconds lastKey_{};
    /// The keys in the log and the caret, when they were last counted.
    std::pair<std::size_t, Chars> typed_;
    int crashes_{};
    std::optional<WordNumber> crashedOn_;
    Place place_;
};

/// Someone else's run, from their keys.
class Replay {
public:
    Replay(const Leg& leg, const Entrant& entrant, const std::vector<run::ZoneRules>& zones)
        : run_{setupFor(leg, entrant, zones), events_}, lane_{leg, entrant.racer} {}

    /// Keys come in the order of their times.
    void press(const Key& key);
    void advanceTo(Micros time);
    void leave() { lane_.leave(); }
    const Place& place() const { return lane_.place(); }

private:
    Events events_;
    run::Run run_;
    Lane lane_;
    std::int64_t ticks_{};
};

}  // namespace qd::race
