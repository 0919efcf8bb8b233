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

TEST_F(WordListScreenTest, OpensOnTheListInUseAndCanShowTheFolder) {
    const std::filesystem::path folder = game.context().folders.playerWords();
    EXPECT_TRUE(game.shows("English"));
    game.click("Open the folder");
    ASSERT_EQ(game.count<OpenFolder>(), 1);
    EXPECT_EQ(game.all<OpenFolder>()[0].path, folder.string());
    EXPECT_TRUE(game.shows(folder.string()));
    EXPECT_TRUE(std::filesystem::is_directory(folder));
}

TEST_F(WordListScreenTest, ADoubtIsAskedAndOneKeyAnswersItForGood) {
    save("talk.txt", "good morning\nthank you very much\n");
    EXPECT_TRUE(game.shows("Are they rows of single words?"));
    game.type(" ");
    EXPECT_TRUE(game.shows("6 words"));
    game.restart();
    EXPECT_EQ(game.setupFor({.mode = Mode::List, .words = "talk"}).vocabulary->entries.size(), 6);
    EXPECT_EQ(game.setupFor({.mode = Mode::List, .words = "talk", .split = words::Split::Lines})
                  .vocabulary->entries.size(),
              2);
}

TEST_F(WordListScreenTest, TheSameKeyGoesThroughATablesColumns) {
    save("pets.csv", "English,French\ncat,chat\ndog,chien\n");
    game.click("Read it another way");
    EXPECT_TRUE(game.shows("column 2 (French)"));
    EXPECT_EQ(toUtf8(game.setupFor({.mode = Mode::List, .words = "pets"}).vocabulary->entries[1]),
              "chien");
    game.type(" ");
    EXPECT_TRUE(game.shows("column 1 (English)"));
}

TEST_F(WordListScreenTest, PolytonicGreekIsOfferedAndDrawnFromTheFallbackFont) {
    save("greek.txt", "ἀρετή\n");
    EXPECT_TRUE(game.shows("ἀρετή"));
    fonts::Fonts fonts{game.context().fonts};
    const auto imageOf = [&fonts](char32_t character) {
        return fonts.rasterise(
            {.character = character, .pixelSize = 30, .font = fonts::Font::Mono});
    };
    EXPECT_NE(imageOf(U'ἀ'), imageOf(U'学'));
}

TEST_F(WordListScreenTest, DeletingAsksFirstAndTheListIsNoLongerInUse) {
    save("pets.txt", "hamster\n");
    const std::filesystem::path file = game.context().folders.playerWords() / "pets.txt";
    game.press(Command::Enter);
    game.press(Command::Delete);
    game.press(Command::Enter);
    EXPECT_TRUE(exists(file));
    game.press(Command::Delete);
    game.press(Command::Right);
    game.press(Command::Enter);
    EXPECT_FALSE(exists(file));
    EXPECT_EQ(game.context().settings.words, "english");
    game.press(Command::Delete);
    EXPECT_FALSE(game.shows("Delete it")) << "a built-in list is selected now";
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
    game.click("deutsch");
    game.click("Use this list");
    game.restart();
    EXPECT_EQ(game.context().settings.words, "german");
}

TEST_F(WordListScreenTest, AListOfAnyNameIsStillInUseAfterARestart) {
    std::vector<std::string> names{"café", "week 1 ; hard", " # 2 "};
#ifndef _WIN32  // It allows no such names.
    names.insert(names.end(), {"caf\xE9s", " \"# 2\" ", "two\rlines"});
#endif
    for (const std::string& name : names) {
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
