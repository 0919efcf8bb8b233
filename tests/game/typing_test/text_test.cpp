#include "game/typing_test/text.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "core/text/text_file.hpp"
#include "game/typing_test/names.hpp"
#include "game/typing_test/passages.hpp"
#include "support/shipped_block_list.hpp"

namespace qd::game {
namespace {

using testing::HasSubstr;
using testing::Not;

typing::Vocabulary shippedVocabulary(const std::string& name) {
    typing::Vocabulary vocabulary{
        .blocked = std::make_shared<const typing::BlockList>(shippedBlockList().in(name))};
    const std::string file = readTextFile(QUILLDASH_CHECKOUT "/assets/words/" + name + ".txt");
    for (const std::string_view line : linesOf(file)) {
        if (!line.empty() && !line.starts_with('#')) {
            vocabulary.entries.push_back(toText(line));
        }
    }
    return vocabulary;
}

Text spacedOut(const std::vector<Text>& words) {
    Text text;
    for (const Text& word : words) {
        text += word + U' ';
    }
    return text;
}

std::string proseOf(const std::string& list) {
    return toUtf8(spacedOut(makeText(shippedVocabulary(list), {1500, true, true}, Seed{1})));
}

TEST(TestText, HasJustItsCountWithACapitalAStopAndANumber) {
    for (const char* list : {"english-200", "french", "spanish", "russian"}) {
        const typing::Vocabulary vocabulary = shippedVocabulary(list);
        for (std::size_t count = 1; count <= 30; ++count) {
            const std::vector<Text> words =
                makeText(vocabulary, {count, true, true}, static_cast<Seed>(count));
            const Text text = spacedOut(words);
            SCOPED_TRACE(toUtf8(text));
            EXPECT_EQ(words.size(), count);
            EXPECT_NE(text.find_first_of(U"0123456789"), Text::npos);
            EXPECT_NE(words.back().find_first_of(U".?!"), Text::npos);
            const auto letter = std::ranges::find_if(text, isLetter);
            EXPECT_TRUE(count == 1 || *letter != lowerCase(*letter));
        }
    }
}

TEST(TestText, WithNoOptionIsTheListsOwnWordsAndFollowsItsSeed) {
    const typing::Vocabulary vocabulary = shippedVocabulary("english-200");
    EXPECT_EQ(std::set(vocabulary.entries.begin(), vocabulary.entries.end()).size(), 200);
    const std::vector<Text> words = makeText(vocabulary, {100}, Seed{1});
    EXPECT_THAT(words, testing::Each(testing::AnyOfArray(vocabulary.entries)));
    EXPECT_EQ(words, makeText(vocabulary, {100}, Seed{1}));
    EXPECT_NE(words, makeText(vocabulary, {100}, Seed{2}));
}

TEST(TestText, IsPunctuatedAsItsLanguageIs) {
    const std::string english = proseOf("english-200");
    EXPECT_THAT(english, testing::AllOf(HasSubstr(", but "), HasSubstr("? "), Not(HasSubstr(" ?")),
                                        Not(HasSubstr(" the. ")), Not(HasSubstr(" of, "))));
    const std::string spanish = proseOf("spanish");
    EXPECT_THAT(spanish, HasSubstr("¡"));
    EXPECT_EQ(std::ranges::count(toText(spanish), U'¡'), std::ranges::count(spanish, '!'));
    EXPECT_THAT(spanish, HasSubstr("¿"));
    EXPECT_EQ(std::ranges::count(toText(spanish), U'¿'), std::ranges::count(spanish, '?'));
    EXPECT_THAT(proseOf("french"), HasSubstr(" ? "));
    EXPECT_THAT(proseOf("german"),
                testing::AnyOf(HasSubstr(", aber "), HasSubstr(", dass "), HasSubstr(", weil "),
                               HasSubstr(", wenn "), HasSubstr(", denn "), HasSubstr(", damit "),
                               HasSubstr(", ob ")));
    EXPECT_THAT(proseOf("sentences"), Not(HasSubstr(".. ")));
}

TEST(TestText, PassesTheBlockList) {
    for (const char* list : {"english", "english-200", "german", "russian"}) {
        EXPECT_FALSE(shippedBlockList().in(list).blocks(toText(proseOf(list)))) << list;
    }
}

TEST(Passages, AreManyFitForChildrenAndCredited) {
    std::set<Text> texts;
    for (const auto length : {PassageLength::Short, PassageLength::Medium, PassageLength::Long}) {
        const std::vector<Passage> passages = readPassages(QUILLDASH_CHECKOUT "/assets", length);
        EXPECT_GE(passages.size(), 30);
        for (const Passage& passage : passages) {
            SCOPED_TRACE(toUtf8(passage.text));
            texts.insert(passage.text);
            EXPECT_LE(passage.text.size(), 600);
            EXPECT_EQ(passage.author.empty(), passage.work.empty());
            EXPECT_FALSE(shippedBlockList().blocks(passage.text + U". " + passage.work));
            EXPECT_THAT(passage.text, testing::Each(testing::Le(U'~')));
        }
    }
    EXPECT_GE(texts.size(), 150);
}

TEST(TestNames, ComeBackFromTheirStoredForm) {
    EXPECT_EQ(storedForm({"english"}), "english");
    const TestName name{"verbs: I/you", {.count = 37, .punctuation = true, .numbers = true}, true};
    EXPECT_EQ(storedForm(name), "verbs: I/you/count=37/punctuation/numbers/free");
    const TestName read = testNameFrom(storedForm(name));
    EXPECT_EQ(read.list, name.list);
    EXPECT_EQ(read.kind, name.kind);
    EXPECT_TRUE(read.freeErrors);
}

}  // namespace
}  // namespace qd::game
