#include "screens/word_lists/screen.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "screens/test_game.hpp"

namespace qd::screens {
namespace {

class WordListScreenTest : public testing::Test {
protected:
    WordListScreenTest() { game.open(word_lists::open(game.context())); }

    void save(const std::string& name, std::string_view text) {
        game.folder().write("words/" + name, text);
        game.wait(1.1s);
    }

    TestGame game;
};

TEST_F(WordListScreenTest, OpensOnTheListInUseAndSaysWhereTheFolderIs) {
    EXPECT_TRUE(game.shows("English"));
    EXPECT_TRUE(game.shows(game.context().folders.playerWords().string()));
    EXPECT_TRUE(std::filesystem::is_directory(game.context().folders.playerWords()));
}

TEST_F(WordListScreenTest, ASavedListAppearsWithWhatWasSkippedAndWhy) {
    save("pets.txt", "My pets:\nhamster\n学校\n");
    EXPECT_THAT(game.labels(), testing::IsSupersetOf({"hamster", "Line 1", "a title", "Line 3",
                                                      "??", "the font cannot show it"}));
}

TEST_F(WordListScreenTest, TabShowsTheRestOfTheSkips) {
    save("pets.txt", "#a\n#b\n#c\n#d\n#last\nhamster\n");
    EXPECT_FALSE(game.shows("#last"));
    game.press(Command::Tab);
    EXPECT_TRUE(game.shows("#last"));
}

TEST_F(WordListScreenTest, AnUnreadableListSaysHowToMendItAndCannotBeChosen) {
    save("old.txt", "caf\xE9\n");
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("Save the file as UTF-8"));
    EXPECT_EQ(game.context().settings.words, "english");
}

TEST_F(WordListScreenTest, AListChosenByMouseIsStillInUseAfterARestart) {
    game.click("french");
    game.click("Use this list");
    game.restart();
    EXPECT_EQ(game.context().settings.words, "french");
}

TEST_F(WordListScreenTest, AListOfAnyNameIsStillInUseAfterARestart) {
    for (const std::string name : {"caf\xE9", "week 1 ; hard", " \"# 2\" ", "two\rlines"}) {
        const std::string word = "word" + std::to_string(name.size());
        save(name + ".txt", word);
        game.click("Use this list");
        game.restart(game::RunRequest{.mode = Mode::List});
        game.type(word);
        game.wait(2s);
        EXPECT_EQ(game.screenName(), "results") << word;
        EXPECT_THAT(game.context().settingsFile.warnings(), testing::IsEmpty());
        game.open(word_lists::open(game.context()));
    }
}

TEST_F(WordListScreenTest, ADeletedListLeavesTheScreen) {
    save("pets.txt", "hamster\n");
    std::filesystem::remove(game.context().folders.playerWords() / "pets.txt");
    game.wait(1.1s);
    EXPECT_FALSE(game.shows("pets"));
}

}  // namespace
}  // namespace qd::screens
