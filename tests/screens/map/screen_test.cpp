#include <gmock/gmock.h>

#include "game/adventure/unlocks.hpp"
#include "screens/adventuring.hpp"
#include "screens/map/ending_screen.hpp"
#include "screens/map/route.hpp"

namespace qd::screens {
namespace {

class Map : public testing::Test {
protected:
    void openAfter(std::size_t levels) {
        recordLevels(game, levels);
        game.choose("Adventure");
    }

    bool showsCardOf(std::size_t level) {
        return game.shows("· " + game.context().acts.at(level)->name);
    }

    Vec2 runnersPlace() {
        for (const Widget& widget : game.scene().widgets) {
            if (const auto* icon = std::get_if<Icon>(&widget);
                icon != nullptr && icon->sprite.starts_with("hero-")) {
                return icon->place;
            }
        }
        return {};
    }

    history::Outfit outfit() { return historyOf(game).profile().progress.outfit; }

    TestGame game;
};

TEST_F(Map, ANewPlayerHasOneStopAndAnIslandFullOfInk) {
    openAfter(0);
    EXPECT_EQ(game.game().screen().music(), "map");
    EXPECT_TRUE(showsCardOf(0));
    EXPECT_EQ(countSprites(game, "map-stop-locked"), 23);
    EXPECT_EQ(countSprites(game, "map-blot") + countSprites(game, "map-drip"), 24);
    EXPECT_EQ(countSprites(game, "map-sunset-canyon-locked"), 1);

    game.press(Command::Right);
    game.click("1-2");
    EXPECT_TRUE(showsCardOf(0));
    EXPECT_EQ(std::ranges::count(game.all<Chime>(), Chime::Refuse), 2);
}

TEST_F(Map, OpensOnTheFirstUnfinishedLevelWhichEnterPlays) {
    openAfter(6);
    const run::Act& act = *game.context().acts.at(6);
    EXPECT_TRUE(game.shows(act.idea));
    EXPECT_TRUE(game.shows(act.goal.text));
    EXPECT_TRUE(game.shows("12/72"));
    EXPECT_EQ(countSprites(game, "map-sunset-canyon-locked"), 0);
    EXPECT_EQ(countSprites(game, "map-blot") + countSprites(game, "map-drip"), 18);

    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "play");
    game.press(Command::Escape);
    game.click("Quit to map");
    EXPECT_TRUE(showsCardOf(6));
    game.press(Command::Escape);
    EXPECT_EQ(game.screenName(), "title");
}

TEST_F(Map, TheRunnerWalksToTheStopThatIsClickedAndASecondClickPlaysIt) {
    openAfter(6);
    const Vec2 start = runnersPlace();
    const Vec2 stop = game.placeOf("1-1");
    game.click(stop);
    EXPECT_TRUE(showsCardOf(0));
    EXPECT_TRUE(game.shows("best 94%"));
    game.wait(200ms);
    EXPECT_THAT(runnersPlace().x, testing::AllOf(testing::Lt(start.x), testing::Gt(stop.x + 50.0)));
    game.wait(2s);
    EXPECT_LT(length(runnersPlace() - stop), 8.0);

    game.click(stop);
    EXPECT_EQ(game.screenName(), "play");
}

TEST(MapRoute, AnArrowLeadsAlongEveryStretchOfRoadInBothDirections) {
    const std::vector<bool> isOpen(map::kStops, true);
    const auto leads = [&isOpen](std::size_t from, std::size_t to) {
        return std::ranges::any_of(
            std::array{Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}},
            [&](Vec2 way) { return map::stopTowards(from, way, isOpen) == to; });
    };
    for (std::size_t stop = 1; stop < map::kStops; ++stop) {
        EXPECT_TRUE(leads(stop - 1, stop)) << stop;
        EXPECT_TRUE(leads(stop, stop - 1)) << stop;
    }
}

TEST_F(Map, TheWardrobeDressesTheRunnerOnlyInWhatIsWon) {
    openAfter(20);
    const game::Feathers held = game::feathersOf(historyOf(game).profile().progress);
    ASSERT_THAT(game::runnersAt(held), testing::ElementsAre(Runner::Quill, Runner::Pip));
    game.press(Command::Tab);
    game.press(Command::Right, 2);
    EXPECT_TRUE(game.shows("Moss starts with the card"));
    EXPECT_TRUE(game.shows("more feathers"));
    game.press(Command::Down);
    game.press(Command::Right);
    game.press(Command::Escape);
    EXPECT_EQ(countSprites(game, "pip-idle"), 1);

    game.restart();
    EXPECT_EQ(outfit(), (history::Outfit{Runner::Pip, Trail::Leaves}));
    game.choose("Adventure");
    game.click("Wardrobe");
    game.click("Quill");
    EXPECT_EQ(outfit().runner, Runner::Quill);
}

TEST_F(Map, TheKeyForMissionsWorksOnCyrillicAndGreekKeyboards) {
    openAfter(0);
    for (const char* key : {"ь", "М", "μ"}) {
        game.type(key);
        EXPECT_EQ(game.screenName(), "missions") << key;
        game.press(Command::Escape);
    }
    game.type("з");
    EXPECT_EQ(game.screenName(), "map");
}

TEST_F(Map, OnlyAStaleMissionCanBeSwapped) {
    const std::string first = toUtf8(game::openMissions(game.context()).at(0).text);
    openAfter(0);
    game.type("m");
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows(first));

    letAMissionGoStale(game);
    game.press(Command::Escape);
    game.click("Swap a mission");
    game.click("Swap");
    EXPECT_FALSE(game.shows(first));
    game.press(Command::Escape);
    EXPECT_EQ(game.screenName(), "map");
    EXPECT_FALSE(game.shows(first));
}

TEST_F(Map, TheEndingWashesTheInkAwayAndRollsItsCredits) {
    game.open(map::openEnding(game.context()));
    EXPECT_EQ(game.game().screen().music(), "credits");
    EXPECT_GT(countSprites(game, "map-blot"), 10);
    game.wait(9s);
    EXPECT_EQ(countSprites(game, "map-blot") + countSprites(game, "map-drip"), 0);

    game.wait(3s);
    EXPECT_EQ(game.screenName(), "credits");
    EXPECT_FALSE(game.shows("Thank you for playing"));
    game.wait(45s);
    EXPECT_TRUE(game.shows("Thank you for playing"));
}

}  // namespace
}  // namespace qd::screens
