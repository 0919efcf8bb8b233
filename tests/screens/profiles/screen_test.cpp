#include "screens/profiles/screen.hpp"

#include <gmock/gmock.h>

#include "core/text/text_file.hpp"
#include "game/classroom/looks.hpp"
#include "screens/playing.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

using testing::IsEmpty;

/// It has just started, and asks who is playing.
class SharedComputer : public testing::Test {
protected:
    SharedComputer() {
        game::addMembers(historyOf(game), {"Olivia", "Oliver", "Zoë Hart"});
        game.restart();
    }

    void startAs(std::string_view typed) {
        game.restart();
        game.type(typed, 0s);
        game.press(Command::Enter);
    }

    void changeOption(std::string_view section, std::string_view label) {
        game.choose("Options");
        game.click(section);
        game.click(label);
        game.press(Command::Escape);
    }

    const settings::Settings& inForce() { return game.context().settings; }

    TestGame game;
};

TEST_F(SharedComputer, ItAsksWhoIsPlayingAndOffersWhoeverPlayedLast) {
    EXPECT_EQ(game.screenName(), "profiles");
    game.click("Oliver");
    EXPECT_EQ(game.screenName(), "title");
    startAs("");
    EXPECT_EQ(historyOf(game).profileName(), "Oliver");
}

TEST_F(SharedComputer, TypingFindsANameByTheStartOfAnyOfItsWordsAndMakesNone) {
    for (const auto& [typed, found] : {std::pair{"olivi", "Olivia"},
                                       {"Ol", "Oliver"},
                                       {"zoe", "Zoë Hart"},
                                       {"har", "Zoë Hart"}}) {
        startAs(typed);
        EXPECT_EQ(historyOf(game).profileName(), found);
    }
    startAs("Olw");
    game.press(Command::Enter, 3);
    EXPECT_EQ(game.screenName(), "profiles");
    EXPECT_EQ(historyOf(game).profileNames().size(), 4);
}

TEST_F(SharedComputer, SomeoneNewIsMadeOnlyAfterChoosingThat) {
    historyOf(game).saveEnded(steadySprint(1, 60_wpm));
    game.type("Sam", 0s);
    game.press(Command::Down);
    game.press(Command::Enter);
    EXPECT_EQ(historyOf(game).profileNames().size(), 4);
    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "title");

    startAs("");
    EXPECT_EQ(historyOf(game).profileName(), "Sam");
    EXPECT_THAT(historyOf(game).profile().records, IsEmpty());
}

TEST_F(SharedComputer, NoTwoOfAClassLookAlike) {
    std::vector<std::string> names;
    names.reserve(28);
    for (int number = 0; number < 28; ++number) {
        names.push_back("Pupil " + std::to_string(number));
    }
    game::addMembers(historyOf(game), names);
    const auto members = game::membersOf(historyOf(game));
    ASSERT_EQ(members.size(), 32);
    for (const game::Member& member : members) {
        EXPECT_EQ(std::ranges::count(members, member.look, &game::Member::look), 1) << member.name;
    }
}

TEST_F(SharedComputer, OneChildsSettingsNeverReachAnotherEvenAcrossARestart) {
    startAs("olivia");
    changeOption("GAME", "Difficulty");
    changeOption("SCREEN", "Font");
    changeOption("SOUND", "Speech");
    game.choose("Profile");
    game.click("Oliver");
    EXPECT_EQ(inForce().difficulty, Difficulty::Normal);
    changeOption("TYPING", "Capitals");

    startAs("olivia");
    EXPECT_EQ(inForce().difficulty, Difficulty::Hard);
    EXPECT_TRUE(game.scene().presentation.dyslexicFont);
    EXPECT_FALSE(inForce().speech);
    EXPECT_EQ(inForce().typing.letterCase, typing::CaseRule::Ignore);
    startAs("oliver");
    EXPECT_EQ(inForce().difficulty, Difficulty::Normal);
    EXPECT_FALSE(game.scene().presentation.dyslexicFont);
    EXPECT_TRUE(inForce().speech);
    EXPECT_EQ(inForce().typing.letterCase, typing::CaseRule::Strict);
    EXPECT_EQ(readTextFile(game.folder().path() / "settings.ini"), "");
}

TEST_F(SharedComputer, TheFileHoldsTheMachinesSettingsAndEveryonesDefaults) {
    startAs("olivia");
    changeOption("GAME", "Difficulty");
    changeOption("SOUND", "Music");
    const std::string saved = readTextFile(game.folder().path() / "settings.ini");
    game.folder().write("settings.ini", saved + "[GAME]\ndifficulty = relaxed\npace = 20\n");

    startAs("oliver");
    EXPECT_FALSE(inForce().bgm);
    EXPECT_EQ(inForce().difficulty, Difficulty::Relaxed);
    startAs("olivia");
    EXPECT_EQ(inForce().difficulty, Difficulty::Hard);
    EXPECT_EQ(inForce().pace, 20_wpm);
}

TEST_F(SharedComputer, OptionsSayWhatAProfileHasChangedAndResetIt) {
    startAs("olivia");
    changeOption("TYPING", "Capitals");
    changeOption("GAME", "Difficulty");
    game.choose("Options");
    EXPECT_TRUE(game.shows("changed it from normal"));
    game.press(Command::Backspace);
    EXPECT_EQ(inForce().difficulty, Difficulty::Normal);
    EXPECT_EQ(inForce().typing.letterCase, typing::CaseRule::Strict);
    game.click("Reset all of mine");

    startAs("olivia");
    EXPECT_EQ(inForce().typing.letterCase, typing::CaseRule::Ignore);
    EXPECT_THAT(game.context().settingsFile.own(), IsEmpty());
}

TEST_F(SharedComputer, AProfileWhoseListHasGonePlaysEveryones) {
    startAs("olivia");
    const auto list = game.folder().write("words/pets.txt", "cat\ndog\n");
    game.context().settingsFile.change("words", "pets");
    startAs("olivia");
    EXPECT_EQ(inForce().words, "pets");
    remove(list);
    startAs("olivia");
    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "play");
}

}  // namespace
}  // namespace qd::screens
