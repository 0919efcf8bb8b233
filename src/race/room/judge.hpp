#pragma once

#include <deque>
#include <vector>

#include "race/room/messages.hpp"

namespace qd::race {

/// A race goes on this long after its winner, or after the time that most need, if that is later.
inline constexpr Seconds kTimeAfterWinner = 30s;

/// Works out one race from the keys that its racers send. Times are since Go.
class Judge {
public:
    Judge(const Heat& heat, const std::vector<Entrant>& entrants,
          const std::vector<run::ZoneRules>& zones);

    Start startFor(std::optional<std::size_t> racer) const;
    /// Returns false for keys that no honest game sends.
    bool take(std::size_t racer, const Keys& keys, Seconds now);
    void leave(std::size_t racer) { tracks_.at(racer).replay.leave(); }
    /// Ends it where everyone is.
    void callOff(Seconds now) { calledOff_ = calledOff_.value_or(std::max<Seconds>(now, 0s)); }
    const Standings& standingsAt(Seconds now);

private:
    struct Track {
        Track(const Leg& leg, const Entrant& entrant, const std::vector<run::ZoneRules>& zones)
            : replay{leg, entrant, zones} {}

        Replay replay;
        Micros upTo{};
        int keys{};
    };

    Heat heat_;
    std::vector<Racer> racers_;
    std::deque<Track> tracks_;
    /// Of the middle racer, at their usual speed.
    Seconds usualTime_{};
    Seconds lastKey_{};
    std::optional<Seconds> calledOff_;
    Standings standings_;
};

}  // namespace qd::race
