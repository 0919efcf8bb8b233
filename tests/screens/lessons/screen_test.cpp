#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/lessons/course.hpp"
#include "screens/layout_faults.hpp"
#include "screens/lessons/flow.hpp"
#include "screens/lessons/hands.hpp"
#include "screens/playing.hpp"
#include "support/played_runs.hpp"
#include "support/stretched.hpp"
#include "typing/keyboard/keymaps.hpp"

namespace qd::screens::lessons {
namespace {

game::RunRequest lessonsRequest() {
    return {.mode = Mode::Lessons};
}

constexpr const char32_t* kEveryLetter = U"abcdefghijklmnopqrstuvwxyz";

bool playOnTo(TestGame& game, std::string_view screen, Wpm speed = 60_wpm) {
    return game.playUntil([&] { return game.screenName() == screen; }, speed);
}

void grantAndRestart(TestGame& game, const Text& keys) {
    grantKeys(historyOf(game), game.context().layout().name, keys);
    game.restart(lessonsRequest());
}

TEST(LessonScreens, ANewcomerIsShownHowToSitTheBumpsTheHomeRowAndTwoKeys) {
    TestGame game{lessonsRequest()};
    game.click("I am new");
    EXPECT_EQ(game.all<LessonBegan>().at(0).keys, "fj");
    EXPECT_TRUE(game.shows("Sit up tall"));
    game.wait(1s);
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("Feel the bumps on F and J"));
    game.type("fxj", 1s);
    EXPECT_TRUE(game.shows("This is the home row"));
    game.wait(1s);
    game.type(" ");
    EXPECT_TRUE(game.shows("Use your left index finger."));
    game.wait(30s);
    game.type("ffff", 1s);
    EXPECT_TRUE(game.shows("New key: J"));

    playToResults(game);
    EXPECT_EQ(game.count<LessonBegan>(), 1U);
    EXPECT_EQ(shareOfLetters(game, "fj"), 1.0);
    EXPECT_TRUE(game.shows("You can type F and J now!"));
    EXPECT_FALSE(game.shows("onsistency"));
    EXPECT_FALSE(game.shows("more stars"));
    game.click("Next: D and K");
    EXPECT_EQ(game.all<LessonBegan>().at(1).keys, "fjdk");
}

TEST(LessonScreens, TheFiguresAreOneKeyAwayAndLeadOnToTheNextLesson) {
    TestGame game{lessonsRequest()};
    playToResults(game);
    game.press(Command::Tab);
    game.wait(1s);
    EXPECT_TRUE(game.shows("KEY SPEED"));
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("New key: D"));
}

TEST(LessonScreens, AQuickTypistHasEveryLetterAfterTheTest) {
    TestGame game{game::RunRequest{.mode = Mode::Lessons, .typistSpeed = 70_wpm}};
    ASSERT_TRUE(playOnTo(game, "warm-up", 70_wpm));
    EXPECT_TRUE(typing::holdsAll(toText(game.all<LessonBegan>().at(0).keys), kEveryLetter));
}

TEST(LessonScreens, TheTestLeavesASlowTypistAtTheStart) {
    TestGame game{lessonsRequest()};
    game.click("I can type");
    ASSERT_TRUE(playOnTo(game, "warm-up", 15_wpm));
    EXPECT_EQ(game.all<LessonBegan>().at(0).keys, "fj");
}

TEST(LessonScreens, ThePathReplaysAnEarlierLessonAndRefusesALockedOne) {
    TestGame game;
    grantAndRestart(game, U"fjdk");
    game.press(Command::Escape);
    ASSERT_EQ(game.screenName(), "path");
    game.press(Command::Down);
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("Finish lesson 3 first"));
    game.click("d k");
    EXPECT_TRUE(game.shows("New key: D"));
    game.press(Command::Tab);
    playToResults(game);
    EXPECT_EQ(shareOfLetters(game, "fjdk"), 1.0);
    EXPECT_EQ(standingOf(game.context()).starsAt(1), 3);
    EXPECT_TRUE(game.shows("Next: S and L"));
}

TEST(LessonScreens, CapitalsNeedShiftFromTheOtherHand) {
    TestGame game;
    grantAndRestart(game, kEveryLetter);
    EXPECT_TRUE(game.shows("Hold Shift with your right little finger."));
    game.type("a");
    EXPECT_EQ(game.count<KeyWrong>(), 1U);
    game.type("A");
    EXPECT_EQ(game.count<KeyRight>(), 1U);
}

TEST(LessonScreens, TheFingerMovesToItsKeyAndBack) {
    TestGame game;
    const typing::KeyboardLayout& layout = game.context().layout();
    Hands hands{layout};
    for (const char32_t key : TextView{U"bf"}) {
        const std::vector<typing::KeyPress> presses = layout.pressesFor(key);
        const auto distance = [&] {
            return length(hands.tipOf(typing::Finger::LeftIndex) - capOf(presses[0].key).centre());
        };
        hands.update(presses, false);
        EXPECT_GT(distance(), 1.0);
        for (Seconds time{}; time < 500ms; time += kTick) {
            hands.update(presses, false);
        }
        EXPECT_LT(distance(), 0.01);
    }
}

TEST(LessonScreens, TheKeyboardFadesForKnownKeysAndComesBackAtAHesitation) {
    TestGame game;
    const auto showsGuide = [&game] { return game.shows("finger") || game.shows("thumb"); };
    history::PlayedRun run = steadySprint(0, 60_wpm);
    run.samples = {{U"f", {200ms, 0.0, 90}}, {U"j", {200ms, 0.0, 90}}};
    historyOf(game).saveEnded(run);
    const game::RunRequest first{.mode = Mode::Lessons,
                                 .lesson = {.index = 0, .warmedUp = true, .speed = 60_wpm}};
    game.restart(first);
    typeRibbonFor(game, 3s);
    EXPECT_TRUE(showsGuide()) << "its keys are the new ones";

    grantKeys(historyOf(game), "qwerty", U"fj");
    game.restart(first);
    typeRibbonFor(game, 3s);
    EXPECT_FALSE(showsGuide());
    game.wait(2s);
    EXPECT_TRUE(showsGuide());
}

TEST(LessonScreens, SomeoneWhoMissesAStarIsToldWhatWinsIt) {
    TestGame game{game::RunRequest{.mode = Mode::Lessons,
                                   .lesson = {.index = 0, .warmedUp = true, .speed = 8_wpm}}};
    typeRibbonFor(game, 1s);
    game.type("xx");
    playToResults(game);
    EXPECT_TRUE(game.shows("Fewer slips win more stars."));
}

TEST(LessonScreens, SomeoneWhoIsStuckIsToldWhatToTry) {
    TestGame game{lessonsRequest()};
    for (int lesson = 0; lesson < 2; ++lesson) {
        ASSERT_TRUE(playOnTo(game, "play", 20_wpm));
        while (game.screenName() == "play") {
            game.type(nextKeyOf(game) == U'j' ? "xx" : "");
            typeRibbonFor(game, 200ms);
        }
        game.wait(1s);
        EXPECT_TRUE(game.shows("Go slowly on J, and use your right index finger."));
        game.press(Command::Enter);
    }
    EXPECT_TRUE(game.shows("Let's try a shorter one"));
}

TEST(LessonScreens, FollowTheLayoutAndAMisspeltOneFallsBackToQwerty) {
    for (const auto& [layout, keys] : {std::pair{"jcuken", "ао"}, {"dvorack", "fj"}}) {
        TestGame game{lessonsRequest(), fmt::format("[TYPING]\nlayout = {}\n", layout)};
        playToResults(game);
        EXPECT_EQ(shareOfLetters(game, keys), 1.0);
        EXPECT_EQ(standingOf(game.context()).number(), 2U);
    }
}

TEST(LessonScreens, FollowTheSystemsKeyboardWhenItChanges) {
    TestGame game{lessonsRequest()};
    game.click("I am new");
    game.context().trainer.followKeymap(typing::keymapOf("ru"));
    game.wait(kTick);
    EXPECT_EQ(game.all<LessonBegan>().back().keys, "ао");
    game.press(Command::Escape);
    EXPECT_TRUE(game.shows("Lesson 1: А and О"));
    game.context().trainer.followKeymap(typing::keymapOf("gr"));
    game.wait(kTick);
    EXPECT_TRUE(game.shows("Lesson 1: Φ and Ξ"));
}

TEST(LessonScreens, AnAccentIsShownKeyByKey) {
    for (const auto& [layout, headline, detail, mark] :
         {std::tuple{"pl", "New key: Ł", "Hold AltGr with your right thumb, and press L.", "AltGr"},
          {"gr", "New key: Ά", "Press [ ´ ] first, and then Α.", "2"}}) {
        TestGame game{{}, fmt::format("[TYPING]\nlayout = {}\n", layout)};
        grantAndRestart(game, game.context().layout().letters);
        const auto before = std::ranges::count(game.labels(), mark);
        game.wait(1s);
        EXPECT_TRUE(game.shows(headline));
        EXPECT_TRUE(game.shows(detail));
        EXPECT_EQ(std::ranges::count(game.labels(), mark), before + 1);
    }
}

TEST(LessonScreens, TheHeatMapGivesAnAccentACapOfItsOwn) {
    TestGame game{{}, "[TYPING]\nlayout = pl\n"};
    history::PlayedRun run = steadySprint(0, 60_wpm);
    run.samples[U"ż"] = {.time = 200ms, .tries = 9};
    run.samples[U"x"] = run.samples[U"q"] = run.samples[U"k"] = run.samples[U"v"] = {900ms, 0.5, 9};
    historyOf(game).saveEnded(run);
    game.choose("Progress");
    EXPECT_GT(game.placeOf("ż").y, game.placeOf("z").y + 15.0);
}

class LessonsStretched : public testing::TestWithParam<std::tuple<int, const char*>> {
protected:
    LessonsStretched() { setLanguage(stretched); }
    void TearDown() override {
        setLanguage(english);
        EXPECT_THAT(faults.all(), testing::IsEmpty());
        EXPECT_THAT(faults.untranslated(), testing::IsEmpty());
    }

    /// After each word or so.
    void lookUntil(std::string_view screen) {
        while (game.screenName() != screen) {
            faults.inspect(game.scene());
            game.playUntil([&] { return game.screenName() == screen; }, 60_wpm, 1s);
        }
        game.wait(2s);
        faults.inspect(game.scene());
    }

    TestGame game{{},
                  fmt::format("[SCREEN]\ntextsize = {}\nfont = {}\n", std::get<0>(GetParam()),
                              std::get<1>(GetParam()))};
    LayoutFaults faults;
};
INSTANTIATE_TEST_SUITE_P(Looks, LessonsStretched,
                         testing::Combine(testing::Values(100, 200),
                                          testing::Values("mono", "dyslexic")));

TEST_P(LessonsStretched, ADeadKeysLessonFits) {
    game.context().settingsFile.change("layout", "gr");
    grantAndRestart(game, game.context().layout().letters);
    game.wait(1s);
    faults.inspect(game.scene());
    game.press(Command::Tab);
    game.wait(1s);
    faults.inspect(game.scene());
}

TEST_P(LessonsStretched, EveryScreenFits) {
    game.restart(lessonsRequest());
    lookUntil("play");
    playToResults(game);
    faults.inspect(game.scene());
    game.press(Command::Escape);
    for (int row = 0; row < 7; ++row) {
        faults.inspect(game.scene());
        game.press(Command::Down);
    }
    game.press(Command::Tab);
    lookUntil("warm-up");
    for (const std::size_t index : {3U, 6U, 19U, 29U}) {
        game.open(openLesson(game.context(), {.mode = Mode::Lessons, .lesson = {.index = index}}));
        lookUntil("play");
    }
    for (const auto outcome : {typing::LessonOutcome::Practising, typing::LessonOutcome::HardKey,
                               typing::LessonOutcome::BelowTarget}) {
        game.open(openResults(game.context(), lessonsRequest(),
                              {.lesson = planLesson(game.context(), {}),
                               .verdict = typing::LessonVerdict{outcome, 1, 0, U';'}}));
        faults.inspect(game.scene());
    }
}

}  // namespace
}  // namespace qd::screens::lessons
