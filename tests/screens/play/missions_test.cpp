#include <gmock/gmock.h>

#include <csignal>

#include "game/adventure/winnings.hpp"
#include "run/cards/dealer.hpp"
#include "screens/playing.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

using testing::Contains;
using testing::ElementsAre;

std::vector<std::string_view> openMissionsIn(TestGame& game) {
    std::vector<std::string_view> names;
    for (const game::Mission& mission : openMissions(game.context())) {
        names.push_back(mission.spec->name.text);
    }
    return names;
}

/// Stores a run that did the missions before this one in the table.
void doMissionsBefore(TestGame& game, std::string_view name) {
    history::PlayedRun run = steadySprint(900, 60_wpm);
    for (const game::MissionSpec& spec : game::missionSpecs()) {
        if (spec.name.text == name) {
            break;
        }
        run.missions.push_back({std::string{spec.name.text}, spec.target, true});
    }
    historyOf(game).saveEnded(run);
}

void finishLevels(TestGame& game, std::size_t count) {
    for (std::size_t level = 0; level < count; ++level) {
        history::PlayedRun run = steadySprint(800 + static_cast<int>(level), 60_wpm);
        run.actTry = {game.context().acts.at(level)->name, {Medal::Finish}};
        historyOf(game).saveEnded(run);
    }
}

game::RunRequest requestForAct(const std::string& name) {
    return {.mode = Mode::Adventure, .act = name};
}

TEST(Missions, OneThatIsDoneIsReportedAtOnceAndGivesWayAfterTheRun) {
    TestGame game{game::RunRequest{}};
    EXPECT_THAT(openMissionsIn(game), ElementsAre("first-words", "first-rings", "streak-5"));
    ASSERT_TRUE(game.playUntil([&] { return game.count<WordDone>() == 30; }));
    EXPECT_THAT(game.all<MissionDone>(),
                Contains(testing::Field(&MissionDone::text, U"Type 30 words")));

    endTheRun(game);
    game.restart();
    EXPECT_THAT(openMissionsIn(game), testing::AllOf(testing::SizeIs(3), Contains("first-jumps"),
                                                     testing::Not(Contains("first-words"))));
}

TEST(Missions, AddUpOverRunsOfAnyMode) {
    TestGame game{shortSprint()};
    playToResults(game);
    const std::size_t inSprint = game.count<WordDone>();
    game.restart(game::RunRequest{.mode = Mode::Classic});
    EXPECT_EQ(openMissions(game.context()).front().count, inSprint);

    ASSERT_TRUE(game.playUntil([&] { return game.count<WordDone>() + inSprint == 30; }));
    EXPECT_THAT(game.all<MissionDone>(),
                Contains(testing::Field(&MissionDone::text, U"Type 30 words")));
}

#ifndef _WIN32  // It forks.
TEST(Missions, OneThatWasDoneMidRunSurvivesBeingKilled) {
    TestGame game;
    game.stop();
    const auto playUntilKilled = [&game] {
        game.restart(game::RunRequest{});
        game.playUntil([&] { return game.count<WordDone>() == 30; });
        historyOf(game).waitUntilSaved();
        return std::raise(SIGKILL);
    };
    EXPECT_EXIT(playUntilKilled(), testing::KilledBySignal(SIGKILL), "");

    game.restart();
    EXPECT_EQ(game.context().progress().mission("first-words"),
              (history::MissionRecord{30, 30, 1, true}));
}
#endif

TEST(Missions, OneCanBeSwappedAfterTenRuns) {
    TestGame game;
    for (int number = 0; number < game::kRunsBeforeSwap; ++number) {
        swapMission(game.context(), openMissions(game.context()).front());
        EXPECT_THAT(openMissionsIn(game), Contains("first-words"));
        history::PlayedRun run = steadySprint(number, 60_wpm);
        run.missions = {{"first-words", 1}};
        historyOf(game).saveEnded(run);
    }
    swapMission(game.context(), openMissions(game.context()).front());
    game.restart();
    EXPECT_THAT(openMissionsIn(game), ElementsAre("first-rings", "streak-5", "first-jumps"));
}

TEST(Missions, ABossMissionWaitsForItsLevel) {
    TestGame game;
    doMissionsBefore(game, "first-boss");
    finishLevels(game, 2);
    EXPECT_THAT(openMissionsIn(game), testing::Not(Contains("first-boss")));
    finishLevels(game, 3);
    EXPECT_THAT(openMissionsIn(game), Contains("first-boss"));
}

TEST(Medals, AFinishedActOpensTheNextAndSetsNoRecord) {
    TestGame game{requestForAct("1-1")};
    EXPECT_FALSE(levelsOf(game.context()).at(1).open);
    playToResults(game);
    EXPECT_EQ(game.count<MedalWon>(), 3);
    EXPECT_THAT(game.all<Unlocked>(),
                Contains(testing::Field(&Unlocked::name, KindName{"leaves"})));

    game.restart(requestForAct("1-1"));
    EXPECT_TRUE(levelsOf(game.context()).at(1).open);
    EXPECT_FALSE(levelsOf(game.context()).at(2).open);
    EXPECT_THAT(historyOf(game).profile().records, testing::IsEmpty());
    playToResults(game);
    EXPECT_EQ(game.count<MedalWon>(), 0);
}

TEST(Medals, APlayersOwnActShowsItsMedalsAndKeepsNothing) {
    TestGame game{requestForAct(QUILLDASH_CHECKOUT "/assets/acts/1-1.ini")};
    playToResults(game);
    EXPECT_EQ(game.count<MedalWon>(), 3);
    EXPECT_EQ(game.context().progress(), history::Progress{});
}

TEST(Unlocks, LockedCardsAreNeverOffered) {
    TestGame game;
    run::RunSetup setup = game.setupFor({});
    Events events;
    run::Dealer dealer{setup, Seed{1}, events};
    std::set<std::string_view> offered;
    for (std::size_t offer = 0; offer < run::kCardSpecs.size(); ++offer) {
        dealer.offer(run::Dealer::kCardsInOffer, 1, 0s);
        for (const run::Dealer::Choice& choice : dealer.choices()) {
            offered.insert(choice.card->name.text);
        }
    }
    EXPECT_EQ(offered.size(), run::kCardSpecs.size() / 2);
    EXPECT_FALSE(offered.contains("spark"));
}

TEST(Unlocks, ARunnerBringsTheirCardExceptToTheDailyRunWhichHasTheWholeDeck) {
    TestGame game;
    const run::RunSetup newcomers = game.setupFor({.mode = Mode::Daily});
    doMissionsBefore(game, "first-dare");
    historyOf(game).chooseOutfit({Runner::Pip, Trail::Leaves});
    game.restart();

    const run::RunSetup endless = game.setupFor({});
    EXPECT_EQ(endless.runner, Runner::Pip);
    EXPECT_EQ(endless.trail, Trail::Leaves);
    EXPECT_THAT(endless.cards, ElementsAre(KindName{"spark"}));
    EXPECT_THAT(endless.lockedCards, testing::Not(Contains(KindName{"shell"})));
    EXPECT_THAT(endless.lockedCards, Contains(KindName{"mist"}));
    EXPECT_THAT(game.setupFor(shortSprint()).cards, testing::IsEmpty());

    const run::RunSetup daily = game.setupFor({.mode = Mode::Daily});
    EXPECT_EQ(daily.cards, newcomers.cards);
    EXPECT_THAT(newcomers.lockedCards, testing::IsEmpty());
    EXPECT_THAT(daily.lockedCards, testing::IsEmpty());
}

}  // namespace
}  // namespace qd::screens
