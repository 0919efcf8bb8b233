#include "words/library.hpp"

#include <set>

#include "core/text/text_file.hpp"
#include "words/saved_lists.hpp"

namespace qd::words {
namespace {

class WordLibraryTest : public testing::Test {
protected:
    TemporaryFolder folder;
    WordLibrary library{QUILLDASH_CHECKOUT "/assets/words", folder.path() / "words",
                        ribbonGlyphs()};
};

TEST_F(WordLibraryTest, EveryBuiltInListIsReadLineForLineAndHasNoApostrophe) {
    ASSERT_GE(library.files().size(), 12U);
    for (const WordListFile& file : library.files()) {
        const std::string text = readTextFile(file.file);
        WordStrings lines;
        for (const std::string_view line : linesOf(text)) {
            if (!line.starts_with('#')) {
                lines.emplace_back(line);
            }
        }
        EXPECT_EQ(entriesOf(*library.load(file.name)), lines) << file.name;
        EXPECT_THAT(remarksOn(*library.load(file.name)), IsEmpty()) << file.name;
        EXPECT_EQ(text.find('\''), std::string::npos) << file.name;
    }
}

TEST_F(WordLibraryTest, TheEnglishListsHaveEnoughDifferentWords) {
    const auto distinct = [this](const WordStrings& names) {
        std::set<Text> words;
        for (const std::string& name : names) {
            const auto list = library.load(name);
            words.insert(list->entries.begin(), list->entries.end());
        }
        return words.size();
    };
    EXPECT_GE(distinct({"english"}), 1000U);
    EXPECT_GE(distinct({"english", "english-medium", "english-hard"}), 3000U);
}

TEST_F(WordLibraryTest, ADroppedListIsFoundByNameAndReadAgainWhenItChanges) {
    const auto file = folder.write("words/Week 3.txt", "cat");
    folder.write("words/.~lock.sheet.csv#", "");
    EXPECT_EQ(library.files().front().name, "Week 3");
    EXPECT_THAT(entriesOf(*library.load("week 3")), ElementsAre("cat"));
    folder.write("words/Week 3.txt", "cat, dog");
    EXPECT_THAT(entriesOf(*library.load(file.string())), ElementsAre("cat", "dog"));
}

TEST_F(WordLibraryTest, APlayersListDoesNotHideABuiltInOne) {
    folder.write("words/french.txt", "chat");
    EXPECT_THAT(entriesOf(*library.load("french.txt")), ElementsAre("chat"));
    EXPECT_GT(library.load("French")->entries.size(), 1U);
}

TEST_F(WordLibraryTest, AnUnknownNameIsAnsweredWithTheKnownOnes) {
    EXPECT_THAT([this] { library.load("klingon"); }, isRefusedSaying("klingon", "english, "));
}

TEST_F(WordLibraryTest, APlayersListGetsSideWordsInItsOwnScript) {
    EXPECT_EQ(toUtf8(library.load(folder.write("a.txt", "кот\nдом\nok").string())->sideWords.bomb),
              "бомба");
    EXPECT_EQ(toUtf8(library.load(folder.write("b.txt", "cat").string())->sideWords.bomb), "bomb");
}

TEST_F(WordLibraryTest, AChoiceIsRememberedForTheListUnlessAFlagSaysOtherwise) {
    library.readings().remember(folder.write("words/a.txt", "ice cream\nhot dog"),
                                {.split = Split::Spaces});
    WordLibrary later{{}, folder.path() / "words", ribbonGlyphs()};
    EXPECT_EQ(later.load("a")->entries.size(), 4U);
    EXPECT_EQ(later.load("a", {}, Split::Lines)->entries.size(), 2U);
}

TEST_F(WordLibraryTest, AColumnThatHasGoneOrADamagedFileOfChoicesCostsNoList) {
    library.readings().remember(folder.write("words/a.csv", "cat,chat\ndog,chien"),
                                {.column = "2"});
    EXPECT_THAT(entriesOf(*library.load("a")), ElementsAre("chat", "chien"));
    folder.write("words/a.csv", "owl\nelk");
    EXPECT_THAT(entriesOf(*library.load("a")), ElementsAre("owl", "elk"));
    for (const char* damage : {"{", "[1]", R"({"a.csv": {"column": 2}})"}) {
        folder.write("words/.readings.json", damage);
        EXPECT_THAT(entriesOf(*library.load("a")), ElementsAre("owl", "elk"));
    }
}

TEST_F(WordLibraryTest, RecordingsAndTextsAreNotLists) {
    const std::size_t before = library.files().size();
    folder.write("words/cat.OGG", "");
    folder.write("words/texts/tale.txt", "Once.");
    EXPECT_EQ(library.files().size(), before);
    EXPECT_EQ(library.texts().size(), 1U);
}

}  // namespace
}  // namespace qd::words
