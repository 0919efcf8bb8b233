#include <gmock/gmock.h>

#include "game/races/cups.hpp"
#include "screens/test_game.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class RaceAlone : public testing::Test {
protected:
    RaceAlone() { history().saveEnded(steadySprint(1, 50_wpm)); }

    history::History& history() { return game.context().trainer.history(); }
    void raceAt(Wpm speed) {
        ASSERT_TRUE(game.playUntil([&] { return game.screenName() == "podium"; }, speed));
        game.wait(1s);
    }
    RaceEnded result() const { return game.all<RaceEnded>().back(); }
    std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const RaceEnded::Entry& runner : result().runners) {
            all.push_back(runner.name);
        }
        return all;
    }
    void startRace() {
        game.choose("Race");
        game.press(Command::Enter);
    }

    TestGame game;
};

TEST_F(RaceAlone, KeysCountOnlyFromGo) {
    startRace();
    EXPECT_EQ(game.screenName(), "countdown");
    game.playUntil([] { return false; }, 60_wpm, 3500ms);
    EXPECT_EQ(game.count<KeyRight>() + game.count<KeyWrong>() + game.count<PromptsChanged>(), 0);
    EXPECT_EQ(game.scene().hud->race->call, U"1");
    game.playUntil([] { return false; }, 60_wpm, 1s);
    EXPECT_EQ(game.screenName(), "play");
    EXPECT_GT(game.count<KeyRight>(), 0);
    EXPECT_EQ(std::ranges::count(game.all<Chime>(), Chime::Count), 3);
}

TEST_F(RaceAlone, WinningAtOnesUsualSpeedTakesTheFirstCupWhichIsKept) {
    startRace();
    raceAt(50_wpm);

    EXPECT_THAT(names(), UnorderedElementsAre("Player", "Pip", "Moss", "Juno"));
    EXPECT_EQ(result().place, 1);
    EXPECT_NEAR(result().runners.front().time.count(), 45.0, 3.0);
    EXPECT_TRUE(game.shows("Acorn Cup: yours!"));
    game.restart();
    EXPECT_TRUE(game.shows("Shell Cup"));
    EXPECT_EQ(game::cupsWon(history()), 1);
}

TEST_F(RaceAlone, RivalsNeverWaitAndLosingWinsNoCup) {
    std::vector<std::map<std::string, Seconds>> times;
    for (const Wpm speed : {25_wpm, 100_wpm}) {
        game.restart(game::RunRequest{
            .mode = Mode::Race, .typistSpeed = 50_wpm, .seed = Seed{4}, .race = {.cup = 0}});
        raceAt(speed);
        EXPECT_EQ(result().place, speed < 50_wpm ? 4 : 1);
        EXPECT_EQ(game::cupsWon(history()), speed < 50_wpm ? 0 : 1);
        times.emplace_back();
        for (const RaceEnded::Entry& runner : result().runners) {
            times.back()[runner.name] = runner.name == "Player" ? 0s : runner.time;
        }
    }
    EXPECT_EQ(times.front(), times.back());
}

TEST_F(RaceAlone, RivalsSuitASlowNewcomerButNotOneWhoSlowsDownLater) {
    const game::RunRequest race{.mode = Mode::Race, .seed = Seed{4}, .test = {.count = 9}};
    history().chooseProfile("Steady");
    game.restart(race);
    raceAt(10_wpm);
    EXPECT_EQ(result().place, 1);
    for (const RaceEnded::Entry& runner : result().runners) {
        EXPECT_TRUE(runner.finished) << runner.name;
        EXPECT_NEAR(runner.wpm.value, 9.5, 2.0) << runner.name;
    }

    history().chooseProfile("Flagging");
    game.restart(race);
    ASSERT_TRUE(game.playUntil([&] { return game.count<WordDone>() == 5; }, 20_wpm));
    raceAt(8_wpm);
    EXPECT_EQ(result().place, 4);
}

TEST_F(RaceAlone, AnOvertakeIsSeenAndHeardAndRunnersNeverJump) {
    startRace();
    game.wait(8s);
    EXPECT_EQ(game.scene().hud->race->position, U"4th");
    const bool passed = game.playUntil(
        [&] {
            for (const RacerView& racer : game.scene().stage->ride.racers) {
                const Vec2 step = racer.tag.current - racer.tag.previous;
                EXPECT_TRUE(!racer.body || (step.x > -1.0 && length(step) < 24.0)) << step.x;
            }
            return game.scene().hud->race->news.starts_with(U"You passed");
        },
        90_wpm, 30s);

    EXPECT_TRUE(passed);
    EXPECT_EQ(game.scene().hud->race->position, U"3rd");
    EXPECT_THAT(game.all<Chime>(), testing::Contains(Chime::Overtake));
}

TEST_F(RaceAlone, APauseStopsTheRivalsToo) {
    startRace();
    game.playUntil([] { return false; }, 50_wpm, 12s);
    game.press(Command::Escape);
    game.wait(60s);
    game.press(Command::Escape);
    raceAt(50_wpm);
    EXPECT_EQ(result().place, 1);
}

TEST_F(RaceAlone, EndingTheRunGivesUpTheRace) {
    startRace();
    game.playUntil([] { return false; }, 90_wpm, 12s);
    game.press(Command::Escape);
    game.click("End run");

    EXPECT_EQ(game.screenName(), "podium");
    EXPECT_EQ(result().place, 4);
    EXPECT_TRUE(result().runners.back().left);
    EXPECT_EQ(game::cupsWon(history()), 0);
}

TEST_F(RaceAlone, AChildWhoBeatsTheirUsualBeatsAParentsGhost) {
    game.choose("Race");
    game.click("Race family ghosts");
    EXPECT_TRUE(game.shows("No other profile"));

    history().chooseProfile("Parent");
    history().saveEnded(steadySprint(2, 90_wpm));
    history().chooseProfile("Child");
    history().saveEnded(steadySprint(3, 15_wpm));
    game.click("Race family ghosts");
    raceAt(17_wpm);
    EXPECT_THAT(names(), UnorderedElementsAre("Child", "Parent", "Player"));
    EXPECT_EQ(result().place, 1);

    game.press(Command::Escape);
    game.click("Handicap");
    game.click("Race family ghosts");
    raceAt(17_wpm);
    EXPECT_THAT(names(), ElementsAre("Parent", "Player", "Child"));
    EXPECT_NEAR(result().runners.front().wpm.value, 90.0, 3.0);
}

TEST_F(RaceAlone, TheSettingsAndTheOverlayHold) {
    game.folder().write("words/pets.txt", "hamster\nrabbit\n");
    game.folder().write(
        "settings.ini",
        "[GAME]\nwords = pets\ndifficulty = relaxed\n[DEBUG]\ngroundcollision = on\n");
    game.restart(game::RunRequest{.mode = Mode::Race, .test = {.count = 5}});
    game.playUntil([&] { return game.count<WordDone>() == 1; });
    game.wait(30s);
    EXPECT_TRUE(game.scene().collision);
    raceAt(50_wpm);

    EXPECT_EQ(game.count<Crashed>(), 0);
    EXPECT_EQ(game.count<WordDone>(), 5);
    EXPECT_THAT(game.all<WordDone>().back().text, testing::AnyOf("hamster", "rabbit"));
}

}  // namespace
}  // namespace qd::screens
