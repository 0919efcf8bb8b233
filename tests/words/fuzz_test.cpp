#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "words/saved_lists.hpp"

namespace qd::words {
namespace {

std::string arbitraryWordFile(Random& random) {
    constexpr auto kScraps =
        std::to_array<std::string_view>({"cat",
                                         "Word",
                                         "DOG",
                                         "é",
                                         "e\u0301",
                                         "\u0301",
                                         "学",
                                         "ёж",
                                         "★",
                                         "…",
                                         "\u200B",
                                         "\u00A0",
                                         "\x01",
                                         "\n",
                                         "\n",
                                         "\n",
                                         "\r",
                                         " ",
                                         " ",
                                         "\t",
                                         ",",
                                         ";",
                                         "|",
                                         "\"",
                                         "'",
                                         ":",
                                         ": ",
                                         ".",
                                         "1",
                                         "12.",
                                         "- ",
                                         "-",
                                         "•",
                                         "(",
                                         ")",
                                         "#",
                                         "# boost:",
                                         "===",
                                         "{",
                                         "}",
                                         "[",
                                         "]",
                                         "\"words\":",
                                         "meaning",
                                         "#separator:tab\n",
                                         "#html:true\n",
                                         "<b>",
                                         "&#",
                                         "²",
                                         "\uFDFA",
                                         "[{\"word\":",
                                         " - ",
                                         "a) ",
                                         "Total",
                                         "abcdefghijklmnopqrstuvwxyzabcdefghijklmn"});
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
    for (const Column& column : list.otherColumns) {
        EXPECT_EQ(column.cells.size(), list.entries.size());
    }
    EXPECT_EQ(remarksOn(list).size(), list.notes.size() + list.skipped.size());
    EXPECT_TRUE(std::ranges::is_sorted(list.skipped, {}, &Skipped::line));
}

TEST(WordFiles, ArbitraryTextGivesTypableEntriesOrARefusal) {
    constexpr int kFiles = 6000;
    const std::vector<Reading> readings{{},
                                        {},
                                        {},
                                        {},
                                        {"2"},
                                        {"word"},
                                        {{}, Split::Lines},
                                        {{}, Split::Commas},
                                        {{}, Split::Spaces}};
    Random random{Seed{7}};
    int read = 0;
    for (int count = 0; count < kFiles && !HasFailure(); ++count) {
        const std::string text = arbitraryWordFile(random);
        SCOPED_TRACE(text);
        const char* const file =
            std::array{"a.txt", "a.txt", "a.csv", "a.json"}.at(random.below(4));
        try {
            expectFitToType(parseProse(text, "a.txt", ribbonGlyphs()));
            expectFitToType(parseWordList(text, file, ribbonGlyphs(), random.pick(readings)));
            ++read;
        } catch (const BadInput& refusal) {
            EXPECT_THAT(refusal.what(), testing::StartsWith("a."));
        }
    }
    EXPECT_GT(read, kFiles / 4);
}

}  // namespace
}  // namespace qd::words
