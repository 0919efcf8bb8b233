#include <gmock/gmock.h>

#include "core/text_file.hpp"
#include "screens/test_game.hpp"
#include "settings/table.hpp"

namespace qd::screens {
namespace {

TEST(Title, EnterStartsARunAtOnce) {
    TestGame game;
    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "play");
    ASSERT_EQ(game.count<ScreenShown>(), 2);
    EXPECT_EQ(game.all<ScreenShown>().front().name, "title");
}

TEST(Title, AScriptHearsOfTheRunBeforeItsFirstPrompt) {
    TestGame game{game::RunRequest{}};
    EXPECT_TRUE(std::holds_alternative<ScreenShown>(game.game().events().front()));
    EXPECT_EQ(game.count<PromptsChanged>(), 1);
}

TEST(Title, TheRunBehindItIsSilentAndIsNotPlayTime) {
    TestGame game;
    game.wait(1s);
    const Vec2 start = game.scene().stage.value().hero.place.current;
    game.wait(10s);
    EXPECT_GT(game.scene().stage.value().hero.place.current.x, start.x + 1000.0);
    EXPECT_EQ(game.count<WordDone>(), 0);
    EXPECT_EQ(game.game().playTime(), 0s);
}

TEST(Title, LettersChooseNothing) {
    TestGame game;
    game.type("qwertyuiopasdfghjklzxcvbnm 123", 0s);
    EXPECT_EQ(game.screenName(), "title");
    EXPECT_EQ(game.count<Chime>(), 0);
}

TEST(Title, EachPageOpensByMouseAndEscapeComesBack) {
    TestGame game;
    for (const std::string_view item : {"Word lists", "Prism", "Progress", "Profile", "Options"}) {
        game.click(item);
        EXPECT_NE(game.screenName(), "title") << item;
        game.press(Command::Escape);
        EXPECT_EQ(game.screenName(), "title") << item;
    }
}

TEST(Title, TheArrowsChooseASprintsLength) {
    TestGame game;
    game.press(Command::Down);
    game.press(Command::Right);
    EXPECT_TRUE(game.shows("60 s"));
    game.press(Command::Enter);
    EXPECT_EQ(game.scene().hud.value().bell, 60s);
}

TEST(Title, EscapeOnlyPointsAtQuit) {
    TestGame game;
    game.press(Command::Escape, 3);
    ASSERT_FALSE(game.game().isOver());
    game.press(Command::Enter);
    EXPECT_TRUE(game.game().isOver());
}

TEST(Title, AListThatHasGoneIsANoticeAndNotTheEnd) {
    TestGame game{{}, "[GAME]\nwords = gone\n"};
    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "title");
    EXPECT_TRUE(game.shows("gone"));
    EXPECT_TRUE(game.context().notice.isShown());
}

TEST(Options, EverySettingCanBeChangedByKeyboardAndIsSaved) {
    TestGame game;
    game.click("Options");
    const auto changed = [&game](const settings::SettingRow& row) {
        return row.value.write(game.context().settings) != row.value.write(settings::Settings{});
    };
    for (int section = 0; section < 5; ++section) {
        for (int row = 0; row < 9; ++row) {
            const auto changedBefore = std::ranges::count_if(settings::settingRows(), changed);
            game.press(Command::Right);
            // The second time round a short section, a switch goes back.
            if (std::ranges::count_if(settings::settingRows(), changed) < changedBefore) {
                game.press(Command::Left);
            }
            game.press(Command::Down);
        }
        game.press(Command::Tab);
    }
    for (const settings::SettingRow& row : settings::settingRows()) {
        EXPECT_TRUE(changed(row)) << row.key;
    }
    const std::string chosen = game.context().settingsFile.printed();
    game.restart();
    EXPECT_EQ(game.context().settingsFile.printed(), chosen);
}

TEST(Options, TheMouseChangesASettingAndLeaves) {
    TestGame game{{}, "; my note\n[SCREEN]\nfont = mono\n"};
    game.click("Options");
    game.click("SCREEN");
    game.click("Font");
    EXPECT_TRUE(game.scene().presentation.dyslexicFont);
    EXPECT_EQ(readTextFile(game.folder().path() / "settings.ini"),
              "; my note\n[SCREEN]\nfont = dyslexic\n");
    game.click("Back");
    EXPECT_EQ(game.screenName(), "title");
}

TEST(Options, AVolumeStepsFromAnOddValueAndStopsAtSilence) {
    TestGame game{{}, "[SOUND]\nbgmvolume = 15\n"};
    game.click("Options");
    game.click("SOUND");
    game.press(Command::Down, 2);
    game.press(Command::Left);
    EXPECT_EQ(game.context().settings.bgmVolume, Percent{10.0});
    game.press(Command::Left, 3);
    EXPECT_EQ(game.context().settings.bgmVolume, Percent{0.0});
}

TEST(Options, AFileThatCannotBeSavedIsSaidOnScreenAndThenThePageRests) {
    TestGame game;
    permissions(game.folder().path() / "settings.ini", std::filesystem::perms::owner_read);
    game.click("Options");
    game.press(Command::Right);
    EXPECT_EQ(game.context().settings.difficulty, Difficulty::Hard);
    EXPECT_TRUE(game.shows("Cannot save"));
    EXPECT_TRUE(game.game().isMoving());
    game.wait(20s);
    EXPECT_FALSE(game.shows("Cannot save"));
    EXPECT_FALSE(game.game().isMoving());
}

TEST(Options, TextSizeAndFontApplyToTheMenusAtOnce) {
    TestGame game;
    const auto itemOf = [&game](TextView text) {
        for (const Widget& widget : game.scene().widgets) {
            if (const auto* label = std::get_if<Label>(&widget);
                label != nullptr && label->text == text) {
                return *label;
            }
        }
        return Label{.size = 0.0};
    };
    game.click("Options");
    game.click("SCREEN");
    const Label before = itemOf(U"Text size");
    game.press(Command::Down, 6);
    game.press(Command::Right, 10);
    ASSERT_EQ(game.context().settings.textSize, Percent{200.0});
    EXPECT_EQ(itemOf(U"Text size").size, 2.0 * before.size);

    game.press(Command::Down);
    game.press(Command::Right);
    EXPECT_EQ(before.face, Face::Label);
    EXPECT_EQ(itemOf(U"Font").face, Face::Typing);
}

TEST(LatencyPatch, FlipsOnEachCharacterAndOnNoOtherKey) {
    TestGame game{game::RunRequest{}, "[DEBUG]\nlatencypatch = on\n"};
    EXPECT_EQ(game.scene().presentation.latencyPatch, false);
    game.send(Typed{U'x'});
    game.press(Command::Backspace);
    EXPECT_EQ(game.scene().presentation.latencyPatch, true);
    game.send(Typed{U' '});
    EXPECT_EQ(game.scene().presentation.latencyPatch, false);
}

Stroke arbitraryStroke(Random& random, const Screen& screen) {
    constexpr TextView kCharacters = U"etaoinsr QZ09.'é\u0301ßЖ中😀\uFFFF";
    const double kind = random.unit();
    if (const auto wanted = screen.suggestion(); wanted && kind < 0.4) {
        return *wanted;
    }
    if (kind < 0.6) {
        return Typed{random.pick(kCharacters)};
    }
    if (kind < 0.8) {
        return static_cast<Command>(random.below(namesOf(Command{}).size()));
    }
    if (kind < 0.99) {
        return Pointer{static_cast<Gesture>(random.below(5)),
                       {random.between(-50.0, 1330.0), random.between(-50.0, 770.0)}};
    }
    return Interrupted{};
}

class EveryScreen : public testing::TestWithParam<const char*> {};

TEST_P(EveryScreen, SurvivesArbitraryKeysAndAlwaysShowsSomething) {
    TestGame game;
    Random random{Seed{11}};
    for (int stroke = 0; stroke < 2000; ++stroke) {
        if (game.game().isOver()) {
            game.restart();
        }
        if (game.screenName() == "title" && random.chance(0.5)) {
            game.click(GetParam());
        }
        const Scene& scene = game.scene();
        ASSERT_TRUE(scene.stage || !scene.widgets.empty()) << game.screenName();
        game.send(arbitraryStroke(random, game.game().screen()));
        game.wait(random.chance(0.02) ? 3000ms : 40ms);
    }
}

INSTANTIATE_TEST_SUITE_P(OpenedFromTheTitle, EveryScreen,
                         testing::Values("Play", "Sprint", "Daily run", "Lessons", "Word lists",
                                         "Classic", "Prism", "Progress", "Profile", "Options"),
                         [](const auto& item) {
                             const std::string label = item.param;
                             return label.substr(0, label.find(' '));
                         });

}  // namespace
}  // namespace qd::screens
