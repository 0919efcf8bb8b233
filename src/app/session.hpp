#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "app/content.hpp"
#include "app/flags.hpp"
#include "app/output.hpp"
#include "app/simulated_player.hpp"
#include "screens/game.hpp"

namespace qd::app {

/// The game as the flags set it up: with its simulated player and its event file, if any. It is
/// the same with a window and without.
class Session {
public:
    /// Throws `BadInput` if a flag names something unusable.
    Session(const Flags& flags, const Content& content);

    /// A real player's input.
    void send(const Input& input);
    /// Presses the simulated keys that fall in the next tick, and advances by it.
    void tick();
    /// Saves and reports whatever is under way.
    void close();
    /// The same for an exit that will run no destructor: it waits for the disk.
    void closeBeforeExit();

    bool isOver() const { return game_.isOver(); }
    /// Since the start, menus included.
    Seconds time() const { return kTick * static_cast<double>(ticks_); }
    bool simulatedKeyInLastTick() const { return simulatedKeyInLastTick_; }
    /// Of the last run that ended.
    const std::optional<Summary>& summary() const { return summary_; }

    screens::Game& game() { return game_; }
    /// Empties the game's events, once they have been shown and heard.
    void clearEvents();

private:
    Session(const Flags& flags, const Content& content, Seed seed);

    /// It stands still while the screen waits.
    Seconds scriptTime() const { return kTick * static_cast<double>(ticks_ - ticksWaited_); }
    void followKeymap();
    void recordEvents();
    /// A headless run that has ended is seen through to its results, as a player's is.
    bool awaitsResults() const;
    bool scriptHasEnded() const;

    bool headless_;
    bool simulated_;
    bool limited_;
    SimulatedPlayer player_;
    screens::Game game_;
    std::optional<Output> eventFile_;
    /// The summary waits for those results, because scripts take it from the last line.
    std::optional<std::string> lastLine_;
    std::size_t eventsRecorded_{};
    std::int64_t ticks_{};
    std::int64_t ticksWaited_{};
    bool waits_ = false;
    bool raced_ = false;
    bool simulatedKeyInLastTick_{};
    std::optional<Summary> summary_;
};

}  // namespace qd::app
