#include <gmock/gmock.h>

#include "screens/playing.hpp"
#include "support/played_runs.hpp"
#include "support/shipped_zones.hpp"

namespace qd::screens {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Trust, ASteady200MsAKeyReads60WpmInEveryModeAndZone) {
    using enum Mode;
    for (const Mode mode : {Endless, Classic, Sprint, Daily, Lessons, List}) {
        for (const ZoneId zone : everyShippedZone()) {
            SCOPED_TRACE(std::string{nameOf(mode)} + " " + std::to_string(indexOf(zone)));
            TestGame game{game::RunRequest{.mode = mode, .zone = zone}};
            game.playUntil([&] { return game.screenName() == "results"; }, 60_wpm, 60s);
            game.game().close();

            const Figures figures = game.all<RunEnded>().at(0).summary.figures;
            EXPECT_NEAR(figures.wpm.value, 60.0, 1.0);
            EXPECT_EQ(figures.errors, 0);
        }
    }
}

TEST(Saving, ARunIsKeptAtACheckpointAndWhenLeftButNotWithoutAKey) {
    TestGame game{game::RunRequest{}};
    game.wait(2s);
    game.restart(game::RunRequest{});
    EXPECT_THAT(storedRunsOf(game), IsEmpty());

    ASSERT_TRUE(game.playUntil([&] { return game.count<CheckpointPassed>() > 0; }));
    const std::vector<std::string> atCheckpoint = storedRunsOf(game);
    EXPECT_EQ(atCheckpoint.size(), 1);

    typeRibbonFor(game, 2s);
    game.restart();
    EXPECT_THAT(storedRunsOf(game), ElementsAre(testing::Ne(atCheckpoint.at(0))));
}

TEST(RunSetUp, TheStartingPaceFollowsTheProfilesRecentSpeed) {
    TestGame game{shortSprint()};
    playToResults(game, 100_wpm);
    game.restart(game::RunRequest{});
    EXPECT_NEAR(game.scene().hud->pace.pace.value().value, 65.0, 2.0);
}

TEST(RunSetUp, TheDailyRunHasTheSameWordsForEveryoneUntilTomorrow) {
    TestGame plain{game::RunRequest{.mode = Mode::Daily}};
    TestGame other{{}, "[GAME]\nwords = german\ndifficulty = hard\n[TYPING]\ncase = strict\n"};
    other.folder().write("words/english.txt", "mine\nalone\n");
    history::PlayedRun weak = steadySprint(1, 30_wpm);
    weak.samples.at(U"o").time *= 3.0;
    historyOf(other).saveEnded(weak);
    other.restart(game::RunRequest{.mode = Mode::Daily, .seed = Seed{9}});

    const auto firstWords = [](TestGame& game) {
        std::vector<Text> words;
        std::ranges::transform(game.scene().hud->ribbon.words, std::back_inserter(words),
                               &RibbonWord::text);
        return words;
    };
    EXPECT_EQ(firstWords(plain), firstWords(other));
    const run::RunSetup today = other.setupFor({.mode = Mode::Daily});
    EXPECT_EQ(today.difficulty, Difficulty::Normal);
    EXPECT_EQ(today.typing.letterCase, typing::CaseRule::Ignore);
    other.context().today = [] { return std::chrono::March / 16 / 2025; };
    EXPECT_NE(other.setupFor({.mode = Mode::Daily}).seed, today.seed);
}

}  // namespace
}  // namespace qd::screens
