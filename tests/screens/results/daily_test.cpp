#include "game/modes/daily.hpp"

#include <gmock/gmock.h>

#include "screens/playing.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

constexpr std::chrono::sys_days kDayOfTests{std::chrono::March / 15 / 2025};

game::RunRequest dailyRun() {
    return {.mode = Mode::Daily};
}

bool showsSprite(TestGame& game, std::string_view sprite) {
    return std::ranges::any_of(game.scene().widgets, [sprite](const Widget& widget) {
        const auto* icon = std::get_if<Icon>(&widget);
        return icon != nullptr && icon->sprite == sprite;
    });
}

Points playDailyAt(TestGame& game, Wpm speed) {
    game.playUntil([] { return false; }, speed, 65s);
    endTheRun(game);
    return game.all<RunEnded>().back().summary.score;
}

TEST(DailyRun, TheTitleNamesItsDateAndCardWhichThePauseScreenExplains) {
    const run::CardSpec& card = game::dailyCard(kDayOfTests);
    TestGame game;
    game.click("Records");
    EXPECT_TRUE(game.shows("15 Mar"));
    EXPECT_TRUE(game.shows(card.name.text));

    game.press(Command::Enter);
    game.press(Command::Escape);
    EXPECT_TRUE(game.shows(card.text.english));
    EXPECT_TRUE(showsSprite(game, "card-" + std::string{card.name.text}));

    game.click("Quit to title");
    EXPECT_TRUE(game.shows("Your first try counts"));
    game.context().today = [] { return std::chrono::March / 16 / 2025; };
    game.wait(kTick);
    EXPECT_TRUE(game.shows("16 Mar"));
    EXPECT_FALSE(game.shows(card.name.text));
}

TEST(DailyRun, OnlyTheFirstTryIsRecordedAndShared) {
    TestGame game{dailyRun()};
    const Points score = playDailyAt(game, 30_wpm);
    const std::string first = toUtf8(ui::points(score));
    const std::string line =
        "Quilldash daily, 15 Mar 2025: " + first + " points, 30 wpm, 100% right";
    EXPECT_TRUE(game.shows(line));
    EXPECT_TRUE(game.shows("1 DAY PLAYED"));
    const history::Profile afterFirst = historyOf(game).profile();

    game.restart();
    EXPECT_TRUE(historyOf(game).profile() == afterFirst);
    game.click("Daily run");
    ASSERT_GT(playDailyAt(game, 90_wpm), score);
    EXPECT_TRUE(game.shows("Only the day's first try counts"));
    EXPECT_TRUE(historyOf(game).profile().records == afterFirst.records);

    game.type("a fact ");
    EXPECT_EQ(game.count<CopyText>(), 0);
    game.wait(1s);
    game.type("c");
    EXPECT_EQ(game.all<CopyText>().at(0).text, line);
    EXPECT_TRUE(game.shows("Copied!"));
    game.press(Command::Escape);
    EXPECT_TRUE(game.shows("Today you scored " + first));

    game.restart();
    EXPECT_TRUE(historyOf(game).profile().dailies == afterFirst.dailies);
    game.context().today = [] { return std::chrono::March / 16 / 2025; };
    game.click("Daily run");
    playDailyAt(game, 90_wpm);
    EXPECT_TRUE(game.shows("OVER YOUR BEST"));
    EXPECT_TRUE(game.shows("2 DAYS PLAYED"));
}

TEST(DailyRun, AnAbandonedTryIsStillTheFirst) {
    TestGame game{dailyRun()};
    typeRibbonFor(game, 1s);
    EXPECT_EQ(storedRunsOf(game).size(), 1);
    game.press(Command::Escape);
    game.click("Restart");
    playDailyAt(game, 60_wpm);
    EXPECT_TRUE(game.shows("Only the day's first try counts"));
    EXPECT_TRUE(game.shows("Today's try has no score"));
    EXPECT_THAT(historyOf(game).profile().records, testing::IsEmpty());
}

TEST(DailyRun, IgnoresAChosenPaceBelowTheUsualOne) {
    TestGame game{{}, "[GAME]\npace = 10\n"};
    historyOf(game).saveEnded(steadySprint(1, 100_wpm));
    EXPECT_EQ(game.setupFor({}).pace, 10_wpm);
    EXPECT_EQ(game.setupFor(dailyRun()).pace, std::nullopt);
    EXPECT_EQ(game.setupFor({.mode = Mode::Daily, .pace = 50_wpm}).pace, std::nullopt);
    EXPECT_EQ(game.setupFor({.mode = Mode::Daily, .pace = 95_wpm}).pace, 95_wpm);
}

TEST(DailyRun, AGameOverIsSadAndFitsOnOnePage) {
    TestGame game{game::RunRequest{.mode = Mode::Daily, .pace = 120_wpm}};
    playToResults(game, 30_wpm);
    EXPECT_TRUE(showsSprite(game, "portrait-sad"));
    EXPECT_TRUE(game.shows("TRIPPED ON"));
    EXPECT_TRUE(game.shows(game::dailyCard(kDayOfTests).name.text));
    EXPECT_FALSE(game.shows("More"));
}

}  // namespace
}  // namespace qd::screens
