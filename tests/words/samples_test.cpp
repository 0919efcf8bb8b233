#include <map>

#include "core/text/text_file.hpp"
#include "words/saved_lists.hpp"

namespace qd::words {
namespace {

const std::map<std::string, WordStrings>& sampleLists() {
    static const std::map<std::string, WordStrings> lists{
        {"sentences.txt", {"Yes, I can.", "No, thank you.", "The cat sat on the mat."}},
        {"plurals.txt", {"der Hund, -e", "die Katze, -n"}},
        {"thousands.txt", {"1,000", "2,500"}},
        {"phrases.txt", {"good morning", "thank you very much", "see you later"}},
        {"phrase-split.txt", {"FIRST DAY OF TERM", "LAST DAY OF TERM", "DAY OF THE FAIR"}},
        {"tux-title.txt", {"HAMMER", "CHISEL", "SPANNER", "pliers", "DRILL", "MALLET"}},
        {"first-row-lost.csv", {"Lisbon", "apple", "bread", "to run", "slow"}},
        {"count-for-word.txt", {"river", "stone", "k.", "meadow", "cloud"}},
        {"hash-words.txt", {"int", "void"}},
        {"anki-columns.txt", {"spoon", "plate", "kettle"}},
        {"anki-html.txt", {"otter", "badger", "field mouse"}},
        {"json-objects.json", {"lantern", "pebble"}},
        {"font-gaps.txt", {"ἀρετή", "ψυχή", "ὕδωρ"}}};
    return lists;
}

std::string sampleText(const std::string& name) {
    return readTextFile(QUILLDASH_CHECKOUT "/tests/words/fixtures/" + name);
}

std::string withLineEnds(const std::string& text, std::string_view end) {
    std::string saved;
    for (const std::string_view line : linesOf(text)) {
        saved.append(line).append(end);
    }
    return saved;
}

TEST(SampleLists, EachGivesItsEntriesHoweverItWasSaved) {
    for (const auto& [name, entries] : sampleLists()) {
        const std::string text = sampleText(name);
        WordStrings saved{text, "\uFEFF" + text, text.substr(0, text.size() - 1), "\n\n" + text};
        for (const char* end : {"\r\n", "\r", "\n\n", " \n"}) {
            saved.push_back(withLineEnds(text, end));
        }
        if (!name.ends_with(".json")) {
            saved.push_back("Autumn term:\n" + text);
        }
        expectEachToGive(entries, saved, name);
    }
}

TEST(SampleLists, ATableMayHaveAnySeparator) {
    for (const char separator : {',', ';', '\t'}) {
        std::string text = sampleText("first-row-lost.csv");
        std::ranges::replace(text, '|', separator);
        expectEachToGive(sampleLists().at("first-row-lost.csv"), {text}, "a.csv");
    }
}

TEST(SampleLists, TuxTypingsTitleIsReported) {
    EXPECT_THAT(remarksOn(readWordFixture("phrase-split.txt")),
                ElementsAre(R"x(line 1: skipped "Days" (a title))x"));
    EXPECT_THAT(remarksOn(readWordFixture("tux-title.txt")),
                ElementsAre(R"x(line 1: skipped "Tools" (a title))x"));
}

TEST(SampleLists, ADoubtNamesTheFlagThatSettlesIt) {
    EXPECT_TRUE(readWordFixture("phrases.txt").isInDoubt());
    EXPECT_THAT(remarksOn(readWordFixture("phrases.txt")), ElementsAre(HasSubstr("--split")));
    const WordList phrases = readWordFixture("phrases.txt", {.split = Split::Lines});
    EXPECT_EQ(phrases.entries.size(), 3U);
    EXPECT_FALSE(phrases.isInDoubt());
    EXPECT_EQ(readWordFixture("phrases.txt", {.split = Split::Spaces}).entries.size(), 9U);

    EXPECT_THAT(remarksOn(readWordFixture("hash-words.txt")).at(0), HasSubstr("--split lines"));
    EXPECT_THAT(entriesOf(readWordFixture("hash-words.txt", {.split = Split::Lines})),
                ElementsAre("int", "#ifdef", "void", "#endif"));
}

TEST(SampleLists, AnotherFormatIsRefusedByNameWithWhatToSaveItAs) {
    for (const auto& sample : std::map<std::string, std::string>{{"markdown.md", "Markdown"},
                                                                 {"subtitles.srt", "subtitles"},
                                                                 {"course-xml.xml", "XML"},
                                                                 {"typist-script.typ", "Typist"}}) {
        EXPECT_THAT(
            [&] {
                readSaved(sampleText(sample.first),
                          "a" + sample.first.substr(sample.first.find('.')));
            },
            isRefusedSaying(sample.second, ".txt"));
    }
    EXPECT_THAT([] { readSaved(sampleText("subtitles.srt")); }, isRefusedSaying("subtitles"));
    expectEachToGive({"cat", "dog"}, {"# Pets\n\n- cat\n- dog"}, "a.md");
}

TEST(SampleLists, TextsKeepEveryWordAndNoMarkup) {
    const auto wordsOf = [](const std::string& name) {
        return entriesOf(parseProse(sampleText(name), name, ribbonGlyphs()));
    };
    EXPECT_THAT(wordsOf("mark-drops-word.txt"),
                ElementsAre("Send", "an", "e-mail", "to", "the", "co-op."));
    EXPECT_THAT(wordsOf("book-marks.txt"), ElementsAre("The", "wheel", "was", "very", "old,", "and",
                                                       "it", "turned", "slowly."));
    EXPECT_THAT([&] { wordsOf("json-as-text.json"); }, isRefusedSaying("JSON", ".txt"));
}

}  // namespace
}  // namespace qd::words
