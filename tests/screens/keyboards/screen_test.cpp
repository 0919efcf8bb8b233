#include "screens/keyboards/screen.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "core/text/text_file.hpp"
#include "screens/layout_faults.hpp"
#include "screens/test_game.hpp"
#include "support/stretched.hpp"
#include "typing/keyboard/keymaps.hpp"

namespace qd::screens::keyboards {
namespace {

void openFromOptions(TestGame& game) {
    game.choose("Options");
    game.click("TYPING");
    game.click("Keyboard");
}

/// Presses each key that is asked for, as a person at that keyboard would.
void answerQuizOn(TestGame& game, const Keymap& keymap) {
    const std::map<std::string, char32_t> answers{{"just to the right of Tab", keymap.plain[13]},
                                                  {"sixth key", keymap.plain[18]},
                                                  {"third key", keymap.plain[35]},
                                                  {"fourth key", keymap.plain[36]},
                                                  {"right of 0", keymap.plain[11]},
                                                  {"with 2 on it", keymap.shifted[2]},
                                                  {"with 3 on it", keymap.shifted[3]}};
    for (int key = 0; key < 3; ++key) {
        const auto asked = std::ranges::find_if(
            answers, [&game](const auto& each) { return game.shows(each.first); });
        ASSERT_NE(asked, answers.end());
        game.send(Typed{asked->second});
    }
}

TEST(Keyboards, AreFoundByTheirOwnNameTheirEnglishOneOrTheirLetters) {
    TestGame game;
    openFromOptions(game);
    for (const auto& [search, id] : {std::pair{"cestina", "cz"},
                                     {"Polish", "pl"},
                                     {"english (uk", "gb"},
                                     {"ελλ", "gr"},
                                     {"azerty", "fr"}}) {
        ASSERT_EQ(game.screenName(), "keyboards");
        game.type(search, 0s);
        game.press(Command::Enter);
        EXPECT_EQ(game.context().layout().id, id);
        EXPECT_TRUE(game.shows(game.context().layout().title));
        game.press(Command::Enter);
    }
    game.type("klingon", 0s);
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("No keyboard has that name"));
    EXPECT_EQ(readTextFile(game.folder().path() / "settings.ini"), "[TYPING]\nlayout = fr\n");
}

TEST(Keyboards, TheMouseChoosesOneAndGoesBackToTheComputers) {
    TestGame game;
    openFromOptions(game);
    game.click("Català");
    EXPECT_EQ(game.context().settings.layout, "es(cat)");
    game.click("Keyboard");
    for (int turn = 0; turn < 9; ++turn) {
        game.send(Pointer{Gesture::WheelUp, {200.0, 400.0}});
    }
    game.click("Follow the computer");
    EXPECT_EQ(game.context().settings.layout, "auto");
}

TEST(Keyboards, WhereTheSystemCannotTellAFirstLessonAsksForThreeKeys) {
    for (const auto& [id, first] :
         {std::pair{"fr", "fj"}, {"gr", "φξ"}, {"gb", "fj"}, {"de", "fj"}, {"us", "fj"}}) {
        TestGame game;
        game.context().trainer.followKeymap({});
        game.choose("Lessons");
        ASSERT_EQ(game.screenName(), "three_keys");
        answerQuizOn(game, typing::keymapOf(id));
        game.press(Command::Enter);
        EXPECT_EQ(game.context().settings.layout, id);
        game.click("I am new");
        EXPECT_EQ(game.all<LessonBegan>().at(0).keys, first);
    }
}

TEST(Keyboards, AnotherScriptIsRefusedClearly) {
    TestGame game;
    game.open(openQuiz(game.context(), {}));
    game.type("ض");
    EXPECT_TRUE(game.shows("Latin, Greek and Cyrillic"));
    EXPECT_TRUE(game.shows("Key 1 of 3"));
}

TEST(Keyboards, NobodyIsAskedWhereTheSystemTellsOrTheSettingDoes) {
    TestGame told;
    told.context().trainer.followKeymap(typing::keymapOf("tr"));
    told.choose("Lessons");
    EXPECT_EQ(told.screenName(), "welcome");
    TestGame set{{}, "[TYPING]\nlayout = tr\n"};
    set.context().trainer.followKeymap({});
    set.choose("Lessons");
    EXPECT_EQ(set.screenName(), "welcome");
}

class KeyboardsStretched : public testing::TestWithParam<std::tuple<int, const char*>> {
protected:
    KeyboardsStretched() { setLanguage(stretched); }
    void TearDown() override { setLanguage(english); }
};
INSTANTIATE_TEST_SUITE_P(Looks, KeyboardsStretched,
                         testing::Combine(testing::Values(100, 125, 200),
                                          testing::Values("mono", "dyslexic")));

TEST_P(KeyboardsStretched, TheListAndTheQuizFit) {
    TestGame game{{},
                  fmt::format("[SCREEN]\ntextsize = {}\nfont = {}\n", std::get<0>(GetParam()),
                              std::get<1>(GetParam()))};
    LayoutFaults faults;
    game.open(open(game.context()));
    for (int row = 0; row < 40; ++row) {
        faults.inspect(game.scene());
        game.press(Command::Down, 3);
    }
    game.press(Command::Tab);
    for (const char* const key : {"あ", ";", "\"", "@", "'", "-", "q", "y", "#", "£"}) {
        faults.inspect(game.scene());
        game.type(key, 0s);
    }
    faults.inspect(game.scene());
    EXPECT_THAT(faults.all(), testing::IsEmpty());
}

}  // namespace
}  // namespace qd::screens::keyboards
