#include <gmock/gmock.h>

#include "core/text/text_file.hpp"
#include "screens/test_game.hpp"
#include "settings/table.hpp"

namespace qd::screens {
namespace {

TEST(Options, EverySettingCanBeChangedByKeyboardAndIsSaved) {
    TestGame game;
    game.choose("Options");
    const auto changed = [&game](const settings::SettingRow& row) {
        return row.value.write(game.context().settings) != row.value.write(settings::Settings{});
    };
    for (int section = 0; section < 5; ++section) {
        for (int row = 0; row < 10; ++row) {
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
    game.choose("Options");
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
    game.choose("Options");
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
    game.choose("Options");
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
    game.choose("Options");
    game.click("SCREEN");
    const Label before = itemOf(U"Text size");
    game.press(Command::Right, 10);
    ASSERT_EQ(game.context().settings.textSize, Percent{200.0});
    EXPECT_EQ(itemOf(U"Text size").size, 2.0 * before.size);

    game.press(Command::Down);
    game.press(Command::Right);
    EXPECT_EQ(before.face, Face::Label);
    EXPECT_EQ(itemOf(U"Font").face, Face::Typing);
}

}  // namespace
}  // namespace qd::screens
