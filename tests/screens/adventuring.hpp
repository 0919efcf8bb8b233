#pragma once

#include "game/adventure/missions.hpp"
#include "screens/playing.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {

inline game::RunRequest levelCalled(std::string name) {
    return {.mode = Mode::Adventure, .act = std::move(name)};
}

/// Writes the first `count` levels into the history as finished, with one to three medals.
inline void recordLevels(TestGame& game, std::size_t count) {
    for (std::size_t level = 0; level < count; ++level) {
        history::PlayedRun run = steadySprint(1000 + static_cast<int>(level), 60_wpm);
        history::Medals medals{Medal::Finish};
        for (std::size_t more = level % 3; more > 0; --more) {
            medals.insert(static_cast<Medal>(more));
        }
        run.actTry = {game.context().acts.at(level)->name, medals, 58_wpm, Percent{94.6}};
        historyOf(game).saveEnded(run);
    }
}

/// Writes runs into the history until the first open mission can be swapped.
inline void letAMissionGoStale(TestGame& game) {
    const std::string name{game::openMissions(game.context()).at(0).spec->name.text};
    for (int number = 0; number < game::kRunsBeforeSwap; ++number) {
        history::PlayedRun run = steadySprint(2000 + number, 60_wpm);
        run.missions = {{.mission = name}};
        historyOf(game).saveEnded(run);
    }
}

/// Types a little, and then leaves the runner to crash until the results come.
inline void failTheAct(TestGame& game) {
    for (int turn = 0; turn < 400 && game.screenName() == "play"; ++turn) {
        game.playUntil([] { return false; }, 150_wpm, turn == 0 ? 12s : 160ms);
        game.wait(3s);
    }
    ASSERT_EQ(game.screenName(), "results");
    game.wait(1s);
}

inline std::size_t countSprites(TestGame& game, std::string_view sprite) {
    return static_cast<std::size_t>(
        std::ranges::count_if(game.scene().widgets, [sprite](const Widget& widget) {
            const auto* icon = std::get_if<Icon>(&widget);
            return icon != nullptr && icon->sprite == sprite && icon->tint == palette::kWhite;
        }));
}

}  // namespace qd::screens
