#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "app/flags.hpp"
#include "app/key_files.hpp"
#include "run/bot/typist.hpp"
#include "screens/screen.hpp"

namespace qd::app {

/// Presses the keys of `--typist` or `--keys`, and none without either.
class SimulatedPlayer {
public:
    /// Throws `BadInput` if its file is unusable.
    SimulatedPlayer(const Flags& flags, Seed seed);

    /// Call before each tick until it returns nothing. `now` is the time of the latest tick.
    std::optional<Input> nextInTick(Seconds now, const screens::Screen& screen);
    /// When a wait is over.
    void react();
    /// Whether the last key was long enough ago for its move to have begun.
    bool hasFinished(Seconds now) const;
    std::optional<Wpm> typistSpeed() const;

private:
    std::optional<run::Typist> typist_;
    std::vector<RecordedKey> keys_;
    std::size_t nextKey_{};
};

}  // namespace qd::app
