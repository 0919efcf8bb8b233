#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "race/rivals.hpp"

namespace qd::race {

/// The places of all the racers, in the order of the start.
struct Standings {
    std::vector<Place> places;
    /// When the race will be called off, once it has a winner, or when it did end.
    std::optional<Seconds> end;
    bool isFinal = false;
    /// The host has gone, so nobody knows who won. It is not sent.
    bool isUnjudged = false;
};

/// What one game is told before a race.
struct Start {
    std::vector<Racer> racers;
    /// None for someone who watches.
    std::optional<std::size_t> own;
    Leg leg;
};

/// The other racers, as one player's game knows them. It belongs to the update thread.
class Field {
public:
    Field() = default;
    Field(const Field&) = delete;
    Field& operator=(const Field&) = delete;
    virtual ~Field() = default;

    /// The clock that all share, which is negative before Go. None if the race is this game's own,
    /// and can be paused.
    virtual std::optional<Seconds> clock() { return std::nullopt; }
    virtual void press(const Key& /*key*/) {}
    /// After each tick. `own` is null for someone who watches.
    virtual const Standings& advance(Seconds now, const Place* own) = 0;
};

/// The player is the first racer, and the rivals follow.
std::unique_ptr<Field> fieldOf(std::vector<Rival> rivals, const std::vector<run::ZoneRules>& zones);

}  // namespace qd::race
