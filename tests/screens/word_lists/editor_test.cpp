#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/text/text_file.hpp"
#include "screens/layout_faults.hpp"
#include "screens/test_game.hpp"
#include "screens/word_lists/screen.hpp"
#include "support/stretched.hpp"

namespace qd::screens {
namespace {

class ListEditor : public testing::Test {
protected:
    ListEditor() { game.choose("Word lists"); }

    std::filesystem::path fileOf(const std::string& name) const {
        return game.folder().path() / "words" / name;
    }

    void edit(const std::string& name, std::string_view text) {
        game.folder().write("words/" + name, text);
        game.wait(1.1s);
        game.press(Command::Enter);
        game.click("Edit");
    }

    void rename(std::string_view name) {
        game.press(Command::Tab);
        game.press(Command::TakeBackWord);
        game.type(name, 0s);
        game.click("Just save");
    }

    /// `waa`, `wab` and so on, no two alike.
    static std::string nthWord(int index) {
        return fmt::format("w{:c}{:c}", 'a' + index / 26, 'a' + index % 26);
    }

    void pasteALongText() {
        std::string text;
        for (int index = 0; index < 120; ++index) {
            text += nthWord(index) + (index == 119 ? "." : " ");
        }
        game.send(Pasted{toText(text)});
        game.press(Command::Enter);
    }

    void typeWords(std::size_t count) {
        const std::size_t until = game.count<WordDone>() + count;
        ASSERT_TRUE(game.playUntil([&] { return game.count<WordDone>() == until; }, 200_wpm));
    }

    std::string prompt() const { return game.all<PromptsChanged>().back().choices.at(0); }

    TestGame game;
};

TEST_F(ListEditor, TenWordsAreEnteredAndBeingPlayedWithinAMinuteOfTheTitle) {
    const std::vector<std::string> words{"because", "friend", "necessary", "people",  "island",
                                         "weird",   "rhythm", "separate",  "believe", "caught"};
    std::size_t keys = 5;  // To here from the title.
    const auto press = [&](Command key) {
        game.press(key);
        ++keys;
    };
    press(Command::Home);
    press(Command::Enter);
    for (const std::string& word : words) {
        game.type(word, 0s);
        keys += word.size();
        press(Command::Enter);
    }
    press(Command::Tab);
    game.type("Week 3", 0s);
    keys += 6;
    press(Command::Enter);

    ASSERT_EQ(game.screenName(), "play");
    EXPECT_EQ(prompt(), "because");
    EXPECT_LE(keys, 25 * 5) << "a minute's keys at 25 wpm";
    EXPECT_EQ(linesOf(readTextFile(fileOf("Week 3.txt"))).size(), words.size());
}

TEST_F(ListEditor, ASentenceComesBackAsAColumnAndTheListGoesOnToSpelling) {
    game.click("New list");
    game.send(Pasted{U"knee - I hurt my knee.\nowl\ta night bird\nice cream"});
    EXPECT_TRUE(game.shows("3 words"));
    game.click("Spelling");
    EXPECT_THAT(std::string{game.screenName()}, testing::HasSubstr("spelling"));
    const auto list = game.context().words.load("My list");
    ASSERT_EQ(list->otherColumns.size(), 2);
    EXPECT_EQ(toUtf8(list->otherColumns[0].cells[1]), "a night bird");
    EXPECT_EQ(toUtf8(list->otherColumns[1].cells[0]), "I hurt my knee.");
}

TEST_F(ListEditor, PhrasesCanBeKeptWholeBeforeTheyAreSaved) {
    game.send(Pasted{U"see you later\nhow are you"});
    EXPECT_TRUE(game.shows("Are they phrases?"));
    game.click("Read it another way");
    game.click("Just save");
    EXPECT_TRUE(game.shows("2 entries"));
}

TEST_F(ListEditor, AnEditKeepsTheRestOfTheFileAndARenamedListStaysInUse) {
    edit("pets.csv", "# boost: go\r\nword,notes\r\ncat,\"a, b\"\r\n");
    game.type("dog,c", 0s);
    rename("animals");
    EXPECT_FALSE(exists(fileOf("pets.csv")));
    EXPECT_EQ(readTextFile(fileOf("animals.csv")),
              "# boost: go\nword,notes\ncat,\"a, b\"\ndog,c\n");
    EXPECT_EQ(game.context().settings.words, "animals");
}

TEST_F(ListEditor, ANameCannotReplaceAnotherListOrLeaveTheFolder) {
    game.folder().write("words/old.txt", "owl\n");
    game.wait(1.1s);
    edit("pets.txt", "cat\n");
    for (const char* name : {"OLD", "../up", "french", "nul", "..."}) {
        rename(name);
        EXPECT_EQ(game.screenName(), "list_editor") << name;
        game.press(Command::BackTab);
    }
    EXPECT_EQ(readTextFile(fileOf("old.txt")), "owl\n");
    EXPECT_EQ(readTextFile(fileOf("pets.txt")), "cat\n");
}

TEST_F(ListEditor, NothingIsLostToEscapeOrToAFailedSave) {
    game.click("New list");
    game.click("Just save");
    EXPECT_TRUE(game.shows("Write some words first"));
    game.type("hamster", 0s);
    game.press(Command::Escape, 2);
    std::filesystem::remove(game.folder().path() / "words");
    game.folder().write("words", "a file where the folder should be");
    game.click("Just save");
    EXPECT_TRUE(game.shows("Cannot save"));
    EXPECT_TRUE(game.shows("hamster"));
    game.press(Command::Escape);
    game.click("Throw it away");
    EXPECT_EQ(game.screenName(), "words");
}

TEST_F(ListEditor, APastedTextIsTypedAtOnceAndKeepsEachProfilesPlace) {
    pasteALongText();
    ASSERT_EQ(game.screenName(), "play");
    typeWords(7);
    const game::RunRequest request{.mode = Mode::List, .text = fileOf("texts/waa wab wac wad.txt")};
    game.restart(request);
    EXPECT_EQ(prompt(), nthWord(7));

    game.restart();
    game.context().trainer.history().chooseProfile("Ann");
    game.restart(request);
    EXPECT_EQ(prompt(), nthWord(0));
}

TEST_F(ListEditor, RestartGoesBackPlayingAgainGoesOnAndTheEndForgetsThePlace) {
    pasteALongText();
    typeWords(3);
    game.press(Command::Escape);
    game.click("Restart");
    EXPECT_EQ(prompt(), nthWord(0));
    typeWords(110);
    game.press(Command::Escape);
    game.click("End run");
    game.wait(3s);
    game.press(Command::Enter);
    EXPECT_EQ(prompt(), nthWord(110));
    typeWords(10);
    game.wait(2s);
    game.restart(game::RunRequest{.mode = Mode::List, .text = fileOf("texts/waa wab wac wad.txt")});
    EXPECT_EQ(prompt(), nthWord(0));
}

TEST(ListScreens, FitAtAnyTextSizeInALongerLanguage) {
    setLanguage(stretched);
    for (const char* look : {"100", "120\nfont = dyslexic", "200", "200\nfont = dyslexic"}) {
        TestGame game{{}, fmt::format("[SCREEN]\ntextsize = {}\n", look)};
        LayoutFaults faults;
        const auto after = [&](const Stroke& stroke, int times = 1) {
            for (int time = 0; time < times; ++time) {
                game.send(stroke);
                faults.inspect(game.scene());
            }
        };
        game.open(word_lists::open(game.context()));
        after(Command::Up, 3);
        after(Command::Home);
        after(Command::Enter);
        after(Pasted{U"Pets:\nsee you later\nhow are you 学"});
        after(Command::Tab, 2);
        after(Command::Right, 6);
        after(Command::Escape, 2);
        after(Command::Enter);
        after(Command::Tab, 12);
        after(Command::Right, 4);
        after(Command::Delete);
        after(Command::Escape);
        after(Pasted{U"The wheel was very old, and it turned slowly."});
        after(Command::Tab, 3);
        EXPECT_THAT(faults.all(), testing::IsEmpty()) << look;
    }
    setLanguage(english);
}

}  // namespace
}  // namespace qd::screens
