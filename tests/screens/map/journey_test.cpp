// The whole adventure, typed from a new profile.
#include <gmock/gmock.h>

#include "game/adventure/levels.hpp"
#include "run/bot/typist.hpp"
#include "screens/adventuring.hpp"

namespace qd::screens {
namespace {

/// Plays the level that is on the screen until its results. Returns how long it took.
Seconds playLevel(TestGame& game, run::Typist& typist) {
    Seconds played{};
    for (; game.screenName() != "results" && played < 15min; played += kTick) {
        while (const auto sinceTick = typist.nextKeyInTick()) {
            if (const auto key = game.game().screen().suggestion()) {
                game.game().handle({typist.press(*key), *sinceTick});
            }
        }
        game.game().tick();
        game.game().events().clear();
    }
    return played;
}

struct Traveller {
    Wpm speed;
    Percent slips;
    Difficulty difficulty = Difficulty::Normal;
};

// Otherwise a test's name would hold its bytes.
std::ostream& operator<<(std::ostream& out, const Traveller& traveller) {
    return out << traveller.speed.value;
}

class Journey : public testing::TestWithParam<Traveller> {};

TEST_P(Journey, TakesHalfAnHourToAnHourAndNoLevelNeedsMoreThanThreeTries) {
    const auto& [speed, slips, difficulty] = GetParam();
    TestGame game{game::RunRequest{.mode = Mode::Adventure, .difficulty = difficulty}};
    run::Typist typist{speed, slips, Seed{1}};
    Seconds played{};
    int tries = 0;
    for (std::size_t level = 0; level < game.context().acts.size(); ++level) {
        for (int attempt = 1; !game::levelsOf(game.context()).at(level).record.isFinished();
             ++attempt) {
            ASSERT_LE(attempt, 3) << game.context().acts[level]->name;
            game.wait(1s);
            game.press(Command::Enter);
            ASSERT_EQ(game.screenName(), "play");
            played += playLevel(game, typist);
            ++tries;
        }
    }
    game.wait(1s);
    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "ending");
    EXPECT_THAT(played / 1min, testing::AllOf(testing::Ge(30.0), testing::Le(60.0)));
    RecordProperty("minutes", static_cast<int>(std::lround(played / 1min)));
    RecordProperty("tries", tries);
    RecordProperty("medals", game::medalCountOf(historyOf(game).profile().progress));
}

INSTANTIATE_TEST_SUITE_P(Long, Journey,
                         testing::Values(Traveller{6_wpm, {15.0}, Difficulty::Relaxed},
                                         Traveller{12_wpm, {3.0}}, Traveller{40_wpm, {3.0}},
                                         Traveller{120_wpm, {3.0}}),
                         testing::PrintToStringParamName{});

class EveryMedal : public testing::TestWithParam<int> {};

TEST_P(EveryMedal, IsWonByTypingWithoutSlips) {
    TestGame game;
    run::Typist typist{Wpm{static_cast<double>(GetParam())}, Percent{}, Seed{1}};
    for (std::size_t level = 0; level < game.context().acts.size(); ++level) {
        const auto medals = [&] { return game::levelsOf(game.context()).at(level).record.medals; };
        game::RunRequest request = levelCalled(game.context().acts[level]->name);
        // Some are left to chance, such as which dare the typist feels like taking.
        for (std::uint64_t attempt = 1; attempt <= 4 && medals().size() < 3; ++attempt) {
            request.seed = Seed{attempt};
            game.restart(request);
            playLevel(game, typist);
        }
        EXPECT_EQ(medals().size(), 3) << *request.act;
    }
}

INSTANTIATE_TEST_SUITE_P(Long, EveryMedal, testing::Values(15, 100),
                         testing::PrintToStringParamName{});

}  // namespace
}  // namespace qd::screens
