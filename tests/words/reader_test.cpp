#include "words/reading/reader.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "core/errors.hpp"
#include "core/random.hpp"
#include "core/text_file.hpp"
#include "support/temporary_folder.hpp"
#include "words/library.hpp"

namespace qd::words {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using WordStrings = std::vector<std::string>;

const GlyphTest& ribbonGlyphs() {
    static const GlyphTest glyphs = glyphsOf(QUILLDASH_FONTS "/JetBrainsMono-Medium.ttf");
    return glyphs;
}

WordStrings entriesOf(const WordList& list) {
    WordStrings entries;
    for (const Text& entry : list.entries) {
        entries.push_back(toUtf8(entry));
    }
    return entries;
}

WordList readWordFixture(const std::string& name) {
    return readWordList(QUILLDASH_CHECKOUT "/tests/words/fixtures/" + name, ribbonGlyphs());
}

WordList readSaved(std::string_view text, const std::string& name = "list.txt",
                   const std::optional<std::string>& column = {}) {
    const TemporaryFolder folder;
    return readWordList(folder.write(name, text), ribbonGlyphs(), column);
}

void expectEachToGive(const WordStrings& expected, const WordStrings& texts,
                      const std::string& name = "list.txt") {
    for (const std::string& text : texts) {
        EXPECT_EQ(entriesOf(readSaved(text, name)), expected) << text;
    }
}

template <typename... Parts>
auto isRefusedSaying(Parts... parts) {
    return ThrowsMessage<BadInput>(AllOf(HasSubstr(parts)...));
}

TEST(WordFiles, TheSameWordsComeFromEveryKindOfFile) {
    for (const char* name : {"notepad.txt", "commas.txt", "numbered.txt", "decomposed.txt",
                             "counts.txt", "sheet.csv", "language.json"}) {
        EXPECT_THAT(entriesOf(readWordFixture(name)), ElementsAre("café", "friend", "don’t"))
            << name;
    }
}

TEST(WordFiles, ASkippedTitleOrHeaderIsReported) {
    EXPECT_THAT(remarksOn(readWordFixture("numbered.txt")),
                ElementsAre(R"x(line 1: skipped "Week 12 spelling:" (a title))x"));
    EXPECT_THAT(remarksOn(readWordFixture("sheet.csv")),
                ElementsAre(HasSubstr("column 1 of 2 (Word)"),
                            R"x(line 1: skipped "Word, Meaning" (a column header))x"));
    EXPECT_THAT(remarksOn(readWordFixture("notepad.txt")), IsEmpty());
}

TEST(WordFiles, ATuxTypingListKeepsItsPhrasesAndAccents) {
    const WordList list = readWordFixture("titled-capitals.txt");
    EXPECT_THAT(entriesOf(list), ElementsAre("SOUTH POLE", "ÅLAND", "PERU"));
    EXPECT_EQ(toUtf8(list.title), "Far places");
    EXPECT_THAT(remarksOn(list), ElementsAre(HasSubstr("a title"), HasSubstr("a comment")));
}

TEST(WordFiles, TinyListsAreReadWhole) {
    EXPECT_THAT(entriesOf(readWordFixture("one.txt")), ElementsAre("necessary"));
    EXPECT_THAT(entriesOf(readWordFixture("same-start.txt")),
                ElementsAre("cat", "car", "cart", "boo", "bomb"));
}

TEST(WordFiles, AnotherEncodingIsRefusedWithItsLineAndTheCure) {
    EXPECT_THAT([] { readWordFixture("ansi.txt"); }, isRefusedSaying("line 1", "as UTF-8"));
}

TEST(WordFiles, AWordProcessorsDocumentIsRefusedWithTheCure) {
    EXPECT_THAT([] { readSaved(R"({\rtf1\ansi cat})", "list.RTF"); },
                isRefusedSaying("list.RTF", ".txt"));
}

TEST(WordFiles, WhatTheFontCannotShowIsNeverOffered) {
    const WordList list = readWordFixture("no-glyphs.txt");
    EXPECT_THAT(entriesOf(list), ElementsAre("friend"));
    EXPECT_THAT(remarksOn(list),
                ElementsAre(R"x(line 1: skipped "学校" (the font cannot show it))x"));
}

TEST(WordFiles, AFileWithNothingToTypeSaysWhy) {
    EXPECT_THAT([] { readSaved(" \n\n"); }, isRefusedSaying("list.txt", "no words"));
    EXPECT_THAT([] { readSaved("学校\n"); }, isRefusedSaying("line 1", "font"));
}

TEST(WordFiles, AnEntryMayHaveSixtyFourCharactersAndNoMore) {
    const std::string longest = toUtf8(Text(kLongestEntry, U'é'));
    const WordList list = readSaved(longest + "\n" + longest + "x\n");
    EXPECT_THAT(entriesOf(list), ElementsAre(longest));
    EXPECT_THAT(remarksOn(list), ElementsAre(AllOf(HasSubstr("line 2"), HasSubstr("64"))));
}

TEST(WordFiles, AFilePastTheLimitIsRefused) {
    const std::string text((kLargestFileMegabytes << 20U) + 1, 'a');
    EXPECT_THAT([&] { readSaved(text); }, isRefusedSaying("16 MB"));
}

TEST(WrittenList, AnySeparatorWillDo) {
    expectEachToGive(
        {"cat", "dog", "fish", "bird"},
        {"cat dog fish bird", "cat,dog,\nfish,bird,", "cat; dog; fish; bird",
         "cat\tdog\tfish\tbird", "cat, dog, fish, bird.", "cat\rdog\rfish\rbird",
         "cat\u00A0dog fish  bird", R"("cat", "dog", "fish", "bird")", "cat • dog • fish • bird",
         "cat | dog | fish | bird", "cat\n\ndog\n\nfish\n\nbird\n"});
}

TEST(WrittenList, NumbersAndBulletsAreNotTyped) {
    expectEachToGive(
        {"cat", "ice cream"},
        {"1) cat\n2) ice cream", "1.cat\n2.ice cream", "(1) cat\n(2) ice cream",
         "1 cat\n2 ice cream", "1 - cat\n2 - ice cream", "1.\tcat\n2.\tice cream",
         "1\tcat\n2\tice cream", "a) cat\nb) ice cream", "- cat\n- ice cream", "-cat\n-ice cream",
         "* cat\n* ice cream", "•\tcat\n•\tice cream", "- [ ] cat\n- [x] ice cream",
         "1. cat   2. ice cream", "1. cat\n2. ice cream\n3."});
}

TEST(WrittenList, CountsAreNotTyped) {
    expectEachToGive({"the", "of"}, {"the\t1,200\nof\t900", "the,12\nof,9", "  12 the\n   9 of",
                                     "1 the 0.5%\n2 of 1e-05", "word count\nthe 12\nof 9"});
}

TEST(WrittenList, TitlesAreKnownByHowTheyDifferFromTheList) {
    for (const char* title : {"Pets:\n", "Pets\n\n", "Pets\n====\n", "# Pets\n", "Week 12\n",
                              "Spelling words\n", "Our pets\nDue on Friday\n\n", "Monday: "}) {
        const WordList list = readSaved(std::string{title} + "cat, dog\nfish, bird\n");
        EXPECT_THAT(entriesOf(list), ElementsAre("cat", "dog", "fish", "bird")) << title;
        EXPECT_EQ(list.skipped.at(0).line, 1U) << title;
    }
}

TEST(WrittenList, ATitleNeedsNoCapitalAndAFenceIsNoWord) {
    expectEachToGive({"cat", "dog"}, {"week 3 spelling\ncat\ndog", "```text\ncat\ndog\n```"});
}

TEST(WrittenList, AFirstEntryIsNotTakenForATitle) {
    expectEachToGive({"New York", "Paris", "Rome"}, {"New York\nParis\nRome"});
    expectEachToGive({"ice cream", "cake", "pie"}, {"ice cream\ncake\npie"});
    expectEachToGive({"Cat", "dog", "fish"}, {"Cat\ndog\nfish"});
    expectEachToGive({"word", "count", "list"}, {"word\ncount\nlist"});
}

TEST(WrittenList, HeadingsAndMeaningsAreReportedAndNotTyped) {
    const WordList list = readSaved("cat - a pet\nowl (noun)\nHard ones:\nyak: a big, hairy ox\n");
    EXPECT_THAT(entriesOf(list), ElementsAre("cat", "owl", "yak"));
    EXPECT_THAT(remarksOn(list), ElementsAre(HasSubstr("- a pet"), HasSubstr("(noun)"),
                                             HasSubstr("Hard ones"), HasSubstr("hairy ox")));
}

TEST(WrittenList, SentencesKeepTheirPunctuation) {
    expectEachToGive({"Ready, steady, go!", "We need this: a map.", "\"Is it far?\""},
                     {"Ready, steady, go!\nWe need this: a map.\n\"Is it far?\""});
}

TEST(WrittenList, AProgrammersSignsAndNumbersAreWords) {
    expectEachToGive({"Il1O0", "->", "!=", "std::move", "-ing", "42", "3.14"},
                     {"Il1O0\n->\n!=\nstd::move\n-ing\n42\n3.14"});
}

TEST(WrittenList, InvisibleMarksAndStarsDoNotBlockAWord) {
    const WordList list = readSaved("fri\u00ADend\u200B\nﬁsh ★\n");
    EXPECT_THAT(entriesOf(list), ElementsAre("friend", "fish"));
    EXPECT_THAT(remarksOn(list), ElementsAre(R"x(line 2: skipped "★" (no key types it))x"));
}

TEST(WrittenList, CommentsCanSetTheTitleAndSideWords) {
    const WordList list = readSaved("# Title: Dieren\n# boost: snel\n# forks: op, hoog\nkat\n");
    EXPECT_EQ(toUtf8(list.title), "Dieren");
    EXPECT_EQ(toUtf8(list.sideWords.boost), "snel");
    EXPECT_EQ(list.sideWords.forks, (std::vector<Text>{U"op", U"hoog"}));
    EXPECT_THAT(list.skipped, IsEmpty());
    EXPECT_THAT([] { readSaved("kat\n# forks: op, om\n"); },
                isRefusedSaying("line 2", "first letter"));
}

TEST(WordTable, TheWordsColumnIsFoundHoweverTheSheetWasSaved) {
    expectEachToGive({"cat", "ice cream"},
                     {"Word,Meaning\ncat,pet\nice cream,\"cold, sweet\"",
                      "Meaning\tWORD\npet\tcat\ncold, sweet\tice cream",
                      "sep=;\nWord;Meaning\ncat;a, b\nice cream;c, d",
                      "Class 4,,\nDate:,3 May,\n,,\n#,Word,Meaning\n1,cat,pet\n2,ice cream,food",
                      "No,Thing\n1,cat\n2,ice cream", "Thing,Kind\ncat,pet\nice cream,food",
                      "cat,pet\nice cream,food", "word\ncat\nice cream", "cat\nice cream",
                      "cat,ice cream", "word,notes\ncat,\"two\nlines\"\nice cream,5\" cone"},
                     "sheet.csv");
}

TEST(WordTable, ATablePastedIntoATextFileIsStillATable) {
    expectEachToGive({"cat", "dog"}, {"cat\tchat\ndog\tchien", "word,meaning\ncat,pet\ndog,pal"});
}

TEST(WordTable, ARowThatAddsUpIsATotalAndAnyOtherIsTheWord) {
    expectEachToGive({"cat", "dog"}, {"Word,Uses\ncat,12\ndog,3\nTotal,15"}, "sheet.csv");
    expectEachToGive({"cat", "dog", "total"}, {"Word,Uses\ncat,12\ndog,3\ntotal,2"}, "sheet.csv");
}

TEST(WordTable, AColumnIsChosenByNameOrNumber) {
    const std::string sheet = "English;Français\ncat;chat\ndog;\nsummer;été\n";
    for (const char* column : {"FRANÇAIS", "2"}) {
        const WordList list = readSaved(sheet, "sheet.csv", column);
        EXPECT_THAT(entriesOf(list), ElementsAre("chat", "été"));
        EXPECT_THAT(remarksOn(list), ElementsAre(HasSubstr("header"),
                                                 AllOf(HasSubstr("line 3"), HasSubstr("empty"))));
    }
    for (const char* column : {"Deutsch", "0", "3"}) {
        EXPECT_THAT([&] { readSaved(sheet, "sheet.csv", column); },
                    isRefusedSaying("no column", "English, Français"));
    }
}

TEST(WordTable, AnOpenQuoteCannotSwallowRows) {
    for (const char* sheet :
         {"word,notes\ncat,\"pet\ndog,pal\n", "word,notes\ncat,\"pet\ndog,\"pal\"\n"}) {
        EXPECT_THAT([&] { readSaved(sheet, "sheet.csv"); }, isRefusedSaying("line 2", "quotation"));
    }
}

TEST(WordJson, OnlyTheWordsArrayIsRead) {
    const WordList list = readSaved(
        "{\"name\": \"pets\", \"x\": {\"words\": [\"no\"]},\n\"words\": "
        "[\"caf\\u00e9\",\n7\n,[\"no\"]]}");
    EXPECT_THAT(entriesOf(list), ElementsAre("café"));
    EXPECT_EQ(toUtf8(list.title), "pets");
    EXPECT_THAT(remarksOn(list), ElementsAre(HasSubstr("line 3"), HasSubstr("line 4")));
    expectEachToGive({"cat", "dog"}, {R"(["cat", "dog"])"});
}

TEST(WordJson, AMistakeIsRefusedWithItsLine) {
    EXPECT_THAT([] { readSaved("{\"words\": [\n\"cat\"\n\"dog\"]}"); },
                isRefusedSaying("line 3", "comma"));
    EXPECT_THAT([] { readSaved(R"({"name": "pets"})"); }, isRefusedSaying("JSON", "\"words\""));
}

TEST(Prose, EveryWordComesInOrderAndCanBeTyped) {
    const TemporaryFolder folder;
    const WordList text = readProse(
        folder.write("tale.txt", "1. Dawn:\n\n“Wait…” she said,\u00A0½ awake.\n"), ribbonGlyphs());
    EXPECT_THAT(entriesOf(text),
                ElementsAre("1.", "Dawn:", "“Wait...”", "she", "said,", "1/2", "awake."));
    EXPECT_THAT(text.skipped, IsEmpty());
}

std::string arbitraryWordFile(Random& random) {
    constexpr auto kScraps = std::to_array<std::string_view>(
        {"cat",        "Word",    "DOG",
         "é",          "e\u0301", "\u0301",
         "学",         "ёж",      "★",
         "…",          "\u200B",  "\u00A0",
         "\x01",       "\n",      "\n",
         "\n",         "\r",      " ",
         " ",          "\t",      ",",
         ";",          "|",       "\"",
         "'",          ":",       ": ",
         ".",          "1",       "12.",
         "- ",         "-",       "•",
         "(",          ")",       "#",
         "# boost:",   "===",     "{",
         "}",          "[",       "]",
         "\"words\":", "meaning", "abcdefghijklmnopqrstuvwxyzabcdefghijklmn"});
    std::string text;
    for (std::size_t count = random.below(40); count > 0; --count) {
        text += kScraps.at(random.below(kScraps.size()));
    }
    return text;
}

void expectFitToType(const WordList& list) {
    EXPECT_FALSE(list.entries.empty());
    for (const Text& entry : list.entries) {
        EXPECT_TRUE(!entry.empty() && entry.size() <= kLongestEntry);
        EXPECT_TRUE(!entry.starts_with(U' ') && !entry.ends_with(U' ') &&
                    entry.find(U"  ") == Text::npos);
        EXPECT_TRUE(std::ranges::all_of(entry, ribbonGlyphs()) &&
                    std::ranges::none_of(entry, isControl));
        EXPECT_TRUE(toText(toUtf8(entry)) == entry);
    }
    EXPECT_TRUE(std::ranges::is_sorted(list.skipped, {}, &Skipped::line));
}

TEST(WordFiles, ArbitraryTextGivesTypableEntriesOrARefusal) {
    constexpr int kFiles = 4000;
    const TemporaryFolder folder;
    const std::array<std::optional<std::string>, 5> columns{{{}, {}, {}, "2", "word"}};
    Random random{Seed{7}};
    int read = 0;
    for (int count = 0; count < kFiles && !HasFailure(); ++count) {
        const std::string text = arbitraryWordFile(random);
        SCOPED_TRACE(text);
        const auto file =
            folder.write(std::array{"a.txt", "a.txt", "a.csv", "a.json"}.at(random.below(4)), text);
        try {
            expectFitToType(readProse(file, ribbonGlyphs()));
            expectFitToType(
                readWordList(file, ribbonGlyphs(), columns.at(random.below(columns.size()))));
            ++read;
        } catch (const BadInput& refusal) {
            EXPECT_THAT(refusal.what(), HasSubstr(file.string()));
        }
        std::filesystem::remove(file);
    }
    EXPECT_GT(read, kFiles / 4);
}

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

TEST_F(WordLibraryTest, EachLanguageHasEnoughDifferentWords) {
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
    for (const char* name : {"german", "french", "spanish", "italian", "portuguese", "russian"}) {
        EXPECT_GE(distinct({name}), 500U) << name;
    }
}

TEST_F(WordLibraryTest, ADroppedListIsFoundByNameAndReadAgainWhenItChanges) {
    const auto file = folder.write("words/Week 3.txt", "cat");
    folder.write("words/.~lock.sheet.csv#", "");
    EXPECT_EQ(library.files().front().name, "Week 3");
    EXPECT_THAT(entriesOf(*library.load("week 3")), ElementsAre("cat"));
    folder.write("words/Week 3.txt", "cat, dog");
    EXPECT_THAT(entriesOf(*library.load(file)), ElementsAre("cat", "dog"));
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
    EXPECT_EQ(toUtf8(library.load(folder.write("a.txt", "кот\nдом\nok"))->sideWords.bomb), "бомба");
    EXPECT_EQ(toUtf8(library.load(folder.write("b.txt", "cat"))->sideWords.bomb), "bomb");
}

}  // namespace
}  // namespace qd::words
