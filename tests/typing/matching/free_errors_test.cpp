#include <gmock/gmock.h>

#include "core/random.hpp"
#include "typing/matching/test_ribbon.hpp"
#include "typing/transcript.hpp"

namespace qd::typing {
namespace {

using testing::ElementsAre;

constexpr TypingRules kFreeErrors{.freeErrors = true};

/// Each word as it was typed, with `!` if it had a slip and `!!` if that was left in.
std::vector<std::string> asTyped(const TestRibbon& ribbon) {
    std::vector<std::string> words;
    for (const TypedWord& word : transcriptOf(ribbon.matcher())) {
        words.push_back(toUtf8(word.typed) + (word.slipped ? "!" : "") + (word.wrong ? "!" : ""));
    }
    return words;
}

TEST(FreeErrors, TheFiguresAreThoseOfTheManual) {
    struct Row {
        TextView keys;
        double wpm{};
        double raw{};
        double accuracy{};
    };
    for (const Row& row :
         {Row{U"the quick fox", 52, 52, 100}, Row{U"the quack fox", 28, 52, 92.31},
          Row{U"the qua<ick fox", 52, 52, 92.86}, Row{U"the quack f<<<<<ick fox", 52, 52, 94.44},
          Row{U"the quickk fox", 28, 56, 92.86}, Row{U"the qui fox", 28, 44, 90.91},
          Row{U"the quaick fox", 28, 56, 71.43}}) {
        SCOPED_TRACE(toUtf8(row.keys));
        TestRibbon ribbon{"the quick fox", kFreeErrors};
        const Figures figures = ribbon.type(row.keys).figures();
        EXPECT_NEAR(figures.wpm.value, row.wpm, 0.01);
        EXPECT_NEAR(figures.raw.value, row.raw, 0.01);
        EXPECT_NEAR(figures.accuracy.value, row.accuracy, 0.01);
        EXPECT_TRUE(ribbon.matcher().atEnd());
    }
}

TEST(FreeErrors, AWrongLastWordWaitsForBackspaceOrASpace) {
    TestRibbon mended{"a fox", kFreeErrors};
    EXPECT_FALSE(mended.type(U"a fix").matcher().atEnd());
    EXPECT_TRUE(mended.type(U"^fox").matcher().atEnd());
    EXPECT_TRUE((TestRibbon{"a fox", kFreeErrors}.type(U"a fix|").matcher().atEnd()));
}

TEST(FreeErrors, TheBellCreditsOnlyARightStart) {
    const auto atBell = [](TextView keys) {
        return figuresOf(TestRibbon{"the quick", kFreeErrors}.type(keys).matcher().log(), 12s).wpm;
    };
    EXPECT_EQ(atBell(U"the qui"), 7_wpm);
    EXPECT_EQ(atBell(U"the qai"), 4_wpm);
}

TEST(FreeErrors, GoingBackPaysNothingTwice) {
    TestRibbon ribbon{"one two three", kFreeErrors};
    ribbon.type(U"one two t^^^<<one two three");
    EXPECT_THAT(ribbon.finished(), ElementsAre("one", "two", "three"));
    EXPECT_EQ(ribbon.lettersPaid(), 11);
    EXPECT_EQ(ribbon.count(Verdict::Earned), 13);
}

TEST(FreeErrors, AccentsAndSignsAreTypedAsEverywhereElse) {
    const TypingRules lenient{.accents = AccentRule::Lenient, .freeErrors = true};
    EXPECT_EQ(TestRibbon("straße so", lenient).type(U"strasse so").errors(), 0);
    EXPECT_EQ(TestRibbon("fête so...", kFreeErrors).type(U"fe\u0302te so…").errors(), 0);
}

TEST(FreeErrors, AnyKeysLeaveTheRawCountEqualToWhatStands) {
    Random random{Seed{3}};
    for (int round = 0; round < 200; ++round) {
        TestRibbon ribbon{"ab a abb ba b aa", kFreeErrors};
        for (int key = 0; key < 40; ++key) {
            ribbon.type(Text{random.pick(TextView{U"aabb  <<^|"})});
        }
        double standing = 0.0;
        for (const Editor::Word& word : ribbon.matcher().editor()->words()) {
            standing += static_cast<double>(word.typed.size() + (word.space ? 1 : 0));
        }
        ASSERT_EQ(ribbon.matcher().advanced(), Chars{standing});
    }
}

TEST(Transcript, HasEachWordAsItWasTyped) {
    EXPECT_THAT(asTyped(TestRibbon{"the quick brown fox"}.type(U"thee quack br#own f")),
                ElementsAre("thee!", "quack!!", "br#own!", "f"));
    EXPECT_THAT(asTyped(TestRibbon{"the quick fox"}.type(U"thequickfox")),
                ElementsAre("the", "quick", "fox"));
    EXPECT_THAT(asTyped(TestRibbon("the quick fox", kFreeErrors).type(U"tg<he quz<a f")),
                ElementsAre("tghe!", "qua!!", "f"));
}

TEST(Transcript, AWordsSpeedRunsFromTheSpaceBeforeItToItsOwn) {
    Matcher matcher{{}};
    matcher.append(U"ab");
    matcher.append(U"cd");
    for (const auto& [key, time] :
         {std::pair{U'a', 0ms}, {U'b', 100ms}, {U' ', 200ms}, {U'c', 1000ms}, {U'd', 1200ms}}) {
        matcher.press(key, time);
    }
    const std::vector<TypedWord> words = transcriptOf(matcher);
    EXPECT_NEAR(words.at(0).speed.value_or(Wpm{}).value, 120.0, 0.01);
    EXPECT_NEAR(words.at(1).speed.value_or(Wpm{}).value, 24.0, 0.01);
}

}  // namespace
}  // namespace qd::typing
