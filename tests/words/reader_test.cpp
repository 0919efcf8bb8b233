#include "core/text/text_file.hpp"
#include "words/saved_lists.hpp"

namespace qd::words {
namespace {

TEST(WordFiles, TheSameWordsComeFromEveryKindOfFile) {
    for (const char* name : {"notepad.txt", "commas.txt", "numbered.txt", "decomposed.txt",
                             "counts.txt", "sheet.csv", "language.json"}) {
        EXPECT_THAT(entriesOf(readWordFixture(name)), ElementsAre("café", "friend", "don’t"))
            << name;
    }
}

TEST(WordFiles, ASkippedTitleOrHeaderIsReported) {
    EXPECT_THAT(
        remarksOn(readWordFixture("numbered.txt")),
        ElementsAre(HasSubstr("numbers"), R"x(line 1: skipped "Week 12 spelling:" (a title))x"));
    EXPECT_THAT(remarksOn(readWordFixture("sheet.csv")),
                ElementsAre(HasSubstr("column 1 (Word)"),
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

TEST(WrittenList, MeaningsAndSentencesAreKeptBesideTheirWords) {
    const WordList list = readSaved(
        "cat - a pet\nowl (noun)\nHard ones:\nyak: a big, hairy ox\nelk\nran - We ran, and won.");
    EXPECT_THAT(entriesOf(list), ElementsAre("cat", "owl", "yak", "elk", "ran"));
    EXPECT_THAT(remarksOn(list), ElementsAre(HasSubstr("meaning"), HasSubstr("Hard ones")));
    ASSERT_EQ(list.otherColumns.size(), 2U);
    EXPECT_TRUE(list.otherColumns[0].name == U"meaning" &&
                list.otherColumns[1].name == U"sentence");
    EXPECT_EQ(list.otherColumns[0].cells,
              (std::vector<Text>{U"a pet", U"noun", U"a big, hairy ox", U"", U""}));
    EXPECT_EQ(toUtf8(list.otherColumns[1].cells.back()), "We ran, and won.");
}

TEST(WrittenList, WordsThatOnlyLookLikeTitlesOrCountsStay) {
    expectEachToGive({"Week", "month", "year"}, {"Week\nmonth\nyear"});
    expectEachToGive({"Apollo 11", "moon", "rocket"}, {"Apollo 11\nmoon\nrocket"});
    expectEachToGive({"last week", "today", "tomorrow"}, {"last week\ntoday\ntomorrow"});
    expectEachToGive({"cat", "dog", "owl", "elk"}, {"cat\n\ndog\nowl\nelk"});
    expectEachToGive({"sofa / couch", "lamp"}, {"sofa / couch\nlamp"});
}

TEST(WrittenList, EachCutIsSaidAndNamesTheFlagThatUndoesIt) {
    for (const char* text : {"cat, dog\nowl, elk", "cat dog owl\nelk yak hen", "the 12\nof 9",
                             "1. cat\n2. dog", "cat - a pet\nowl - a bird", "-ing\n-ed"}) {
        EXPECT_THAT(remarksOn(readSaved(text)), ElementsAre(HasSubstr("--split lines"))) << text;
        const auto lines = linesOf(text);
        EXPECT_EQ(entriesOf(readSaved(text, "list.txt", {.split = Split::Lines})),
                  WordStrings(lines.begin(), lines.end()));
    }
}

TEST(WrittenList, ALongPhraseIsKeptWordByWordAndSaysSo) {
    const std::string word(40, 'a');
    const WordList list =
        readSaved("Cat.\nSay " + word + " " + word + ".", "a.txt", {{}, Split::Lines});
    EXPECT_THAT(entriesOf(list), ElementsAre("Cat.", "Say", word, word + "."));
    EXPECT_THAT(remarksOn(list), testing::Contains(AllOf(HasSubstr("64"), HasSubstr("line 2"))));
}

TEST(WrittenList, ARareCharacterNeverCostsItsWord) {
    const WordList list = readSaved("m²\nｃａｔ\ntea茶\nза́мок\nсалам\nسلام");
    EXPECT_THAT(entriesOf(list), ElementsAre("m2", "cat", "tea", "замок", "салам"));
    EXPECT_THAT(remarksOn(list), ElementsAre(HasSubstr("look-alikes"), HasSubstr("茶"),
                                             HasSubstr("line 4"), HasSubstr("line 6")));
}

TEST(WordTable, ItKeepsItsTitleLanguageAndOtherColumns) {
    const std::string sentence = "The cat, " + std::string(70, 'z') + ", slept.";
    const WordList list = readSaved(
        "# title: Pets, \"big\"\n# language: en-GB,\nword,sentence\n学,x\n"
        "cat,\"" +
            sentence + "\"\ndog\n",
        "a.csv");
    EXPECT_EQ(toUtf8(list.title), "Pets, \"big\"");
    EXPECT_EQ(list.language, "en-GB");
    EXPECT_EQ(toUtf8(list.heading), "word");
    ASSERT_EQ(list.otherColumns.size(), 1U);
    EXPECT_EQ(list.otherColumns[0].number, 2U);
    EXPECT_EQ(list.otherColumns[0].cells, (std::vector<Text>{toText(sentence), U""}));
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
    EXPECT_THAT(remarksOn(list), ElementsAre(HasSubstr("Invisible"), HasSubstr("ﬁ"),
                                             R"x(line 2: skipped "★" (no key types it))x"));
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
    expectEachToGive(
        {"cat", "ice cream"},
        {"Word,Meaning\ncat,pet\nice cream,\"cold, sweet\"",
         "Meaning\tWORD\npet\tcat\ncold, sweet\tice cream",
         "sep=;\nWord;Meaning\ncat;a, b\nice cream;c, d",
         "Class 4,,\nDate:,3 May,\n,,\n#,Word,Meaning\n1,cat,pet\n2,ice cream,food",
         "No,Thing\n1,cat\n2,ice cream", "English,Kind\ncat,pet\nice cream,food",
         "cat,pet\nice cream,food", "word\ncat\nice cream", "cat\nice cream", "cat,ice cream",
         "```csv\ncat,pet\nice cream,food\n```", "#separator:tab\ncat;pet\nice cream;food",
         "word,notes\ncat,\"two\nlines\"\nice cream,5\" cone"},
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
        const WordList list = readSaved(sheet, "sheet.csv", {column});
        EXPECT_THAT(entriesOf(list), ElementsAre("chat", "été"));
        EXPECT_THAT(remarksOn(list), ElementsAre(HasSubstr("column 2"), HasSubstr("header"),
                                                 AllOf(HasSubstr("line 3"), HasSubstr("empty"))));
    }
    for (const char* column : {"Deutsch", "0", "3"}) {
        EXPECT_THAT([&] { readSaved(sheet, "sheet.csv", {column}); },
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
    EXPECT_THAT(remarksOn(list), ElementsAre(HasSubstr("item 2")));
    expectEachToGive({"cat", "dog"}, {R"(["cat", "dog"])"});
}

TEST(WordJson, AMistakeIsRefusedWithItsLine) {
    EXPECT_THAT([] { readSaved("{\"words\": [\n\"cat\"\n\"dog\"]}"); },
                isRefusedSaying("line 3", "comma"));
    EXPECT_THAT([] { readSaved(R"({"name": "pets"})"); }, isRefusedSaying("JSON", "\"words\""));
}

TEST(Prose, EveryWordComesInOrderAndCanBeTyped) {
    const WordList text =
        parseProse("1. Dawn:\n\n“Wait…” she said,\u00A0½ awake.\n", "tale.txt", ribbonGlyphs());
    EXPECT_THAT(entriesOf(text),
                ElementsAre("1.", "Dawn:", "“Wait...”", "she", "said,", "1/2", "awake."));
    EXPECT_THAT(text.skipped, IsEmpty());
}

}  // namespace
}  // namespace qd::words
