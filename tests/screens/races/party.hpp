#pragma once

#include <gmock/gmock.h>

#include <deque>

#include "screens/test_game.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {

/// Whole games on a made-up network. The first is the host's.
class Party {
public:
    TestGame& add(const std::string& name, Wpm usual, std::string_view settings = {}) {
        TestGame& game = games.emplace_back(std::nullopt, settings, network.computer());
        game.context().trainer.history().chooseProfile(name);
        game.context().trainer.history().saveEnded(steadySprint(1, usual));
        speeds[&game] = usual;
        return game;
    }

    /// Each game that has a speed types at it while it is in a race.
    void wait(Seconds time) {
        for (; time > 0s; time -= kTick) {
            network.advance(kTick);
            ++ticks_;
            for (auto& [game, speed] : speeds) {
                const auto every = std::lround(Chars{1.0} / toCharRate(speed) / kTick);
                const auto key = game->game().screen().suggestion();
                if (key && game->screenName() == "play" && ticks_ % every == 0) {
                    game->send(*key);
                }
                game->wait(kTick);
            }
        }
    }

    /// Returns whether it came to that.
    bool waitFor(const TestGame& game, std::string_view screen, Seconds limit = 90s) {
        for (; limit > 0s && game.screenName() != screen; limit -= 100ms) {
            wait(100ms);
        }
        return game.screenName() == screen;
    }

    std::string code() { return games.front().all<RoomOpened>().back().code; }

    race::TestNetwork network;
    std::deque<TestGame> games;
    /// A game that is left out is not ticked, as when its window is being dragged.
    std::map<TestGame*, Wpm> speeds;

private:
    long ticks_{};
};

}  // namespace qd::screens
