#include "typing/matching/matcher.hpp"

#include <gmock/gmock.h>

#include <string>

#include "core/random.hpp"
#include "typing/matching/test_ribbon.hpp"
#include "typing/word_source.hpp"

namespace qd::typing {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Figures, FollowTheirDefinitions) {
    struct Case {
        Text keys;
        double wpm;
        double accuracy;
    };
    for (const Case& one :
         {Case{U"the quick fox", 52, 100}, Case{U"the quaick fox", 52, 92.86},
          Case{U"the qua<ick fox", 52, 92.86}, Case{U"the quac<<ick fox", 52, 93.33},
          Case{U"the quack fox", 28, 92.31}}) {
        const Figures figures = TestRibbon{"the quick fox"}.type(one.keys).figures();
        EXPECT_NEAR(figures.wpm.value, one.wpm, 0.005) << toUtf8(one.keys);
        EXPECT_NEAR(figures.raw.value, 52, 0.005) << toUtf8(one.keys);
        EXPECT_NEAR(figures.accuracy.value, one.accuracy, 0.005) << toUtf8(one.keys);
    }
}

double consistencyWith(const std::vector<int>& keysEachSecond) {
    Matcher matcher{{}};
    matcher.append(Text(50, U'a'));
    Millis second{};
    for (const int keys : keysEachSecond) {
        for (int key = 0; key < keys; ++key) {
            matcher.press(U'a', second + 100ms * key);
        }
        second += 1s;
    }
    return figuresOf(matcher.log(), second).consistency.value;
}

TEST(Figures, ConsistencyFollowsTheSpreadOfEachSecond) {
    EXPECT_NEAR(consistencyWith({5, 5, 5, 5}), 100.0, 0.005);
    EXPECT_NEAR(consistencyWith({4, 6, 4, 6}), 80.00, 0.005);
    EXPECT_NEAR(consistencyWith({3, 5, 7}), 67.35, 0.005);
    EXPECT_NEAR(consistencyWith({5, 5, 0, 5, 5}), 50.10, 0.005);
}

TEST(Figures, OnlyATimedRunCreditsTheStartOfItsLastWord) {
    TestRibbon ribbon{"the quick fox"};
    ribbon.type(U"the qu");
    EXPECT_DOUBLE_EQ(ribbon.figures().wpm.value, 16.0);
    EXPECT_DOUBLE_EQ(figuresOf(ribbon.matcher().log(), 3s).wpm.value, 24.0);
}

TEST(Ribbon, AWordCompletesOnItsLastLetterAndTheSpaceIsOptional) {
    for (const TextView keys : {U"jump high", U"jumphigh", U"jump    high"}) {
        TestRibbon ribbon{"jump high now"};
        EXPECT_THAT(ribbon.type(keys).finished(), ElementsAre("jump", "high"));
        EXPECT_EQ(ribbon.errors(), 0);
        EXPECT_EQ(ribbon.matcher().caret(), Chars{9.0});
    }
}

TEST(Ribbon, ASpaceInsideAWordIsOneError) {
    TestRibbon ribbon{"jump now"};
    EXPECT_THAT(ribbon.type(U"ju mp").finished(), ElementsAre("jump"));
    EXPECT_EQ(ribbon.errors(), 1);
}

TEST(Ribbon, AWrongKeyDoesNotAdvanceAndBackspaceUndoesNoRightLetter) {
    TestRibbon ribbon{"ring on"};
    EXPECT_EQ(ribbon.type(U"rix").rest(), "ng");
    EXPECT_TRUE(ribbon.matcher().showsSlip());
    EXPECT_EQ(ribbon.type(U"<<<").rest(), "ng");
    EXPECT_FALSE(ribbon.matcher().showsSlip());
    EXPECT_THAT(ribbon.type(U"ng").finished(), ElementsAre("ring"));
    EXPECT_EQ(ribbon.errors(), 1);
}

TEST(Ribbon, ControlCharactersAreNoKeys) {
    EXPECT_EQ(TestRibbon{"ring"}.type(U"r\t\x1b\x7f\r").figures().keys, 1);
}

TEST(Forgiveness, AReplacedOrSkippedLetterIsOneError) {
    for (const TextView keys : {U"hxllo there", U"hllo there", U"hexlo there", U"hellx there",
                                U"hell there", U"xello there", U"hellxthere"}) {
        TestRibbon ribbon{"hello there now"};
        EXPECT_THAT(ribbon.type(keys).finished(), ElementsAre("hello", "there")) << toUtf8(keys);
        EXPECT_EQ(ribbon.errors(), 1) << toUtf8(keys);
        EXPECT_DOUBLE_EQ(ribbon.figures().wpm.value, 20.0) << toUtf8(keys);
        EXPECT_EQ(ribbon.matcher().caret(), Chars{11.0}) << toUtf8(keys);
    }
}

TEST(Forgiveness, TakesThreeKeysAndCanBeTurnedOff) {
    EXPECT_EQ(TestRibbon{"planet"}.type(U"pxan").rest(), "lanet");
    EXPECT_EQ(TestRibbon{"planet"}.type(U"pxane").rest(), "t");
    EXPECT_EQ((TestRibbon{"planet", {.forgive = false}}.type(U"pxanet").rest()), "lanet");
}

TEST(Letters, CaseIsIgnoredInAnyScript) {
    EXPECT_THAT(TestRibbon{"ÅSNA jump Бег"}.type(U"åsna JUMP бег").finished(),
                ElementsAre("ÅSNA", "jump", "Бег"));
}

TEST(Letters, StrictCaseWarnsOfCapsLock) {
    TestRibbon ribbon{"jump", {.letterCase = CaseRule::Strict}};
    EXPECT_THAT(ribbon.type(U"JUMP").finished(), IsEmpty());
    EXPECT_EQ(ribbon.warning(), KeyboardWarning::CapsLock);
    EXPECT_EQ(ribbon.type(U"j").warning(), std::nullopt);
}

TEST(Letters, KeysInAnotherScriptBringUpALayoutHint) {
    EXPECT_TRUE(TestRibbon{"run"}.type(U"к").matcher().isInWrongLayout());
    EXPECT_FALSE(TestRibbon{"run"}.type(U"кгr").matcher().isInWrongLayout());
    EXPECT_EQ(TestRibbon{"run"}.type(U"rгт").warning(), KeyboardWarning::Layout);
    EXPECT_EQ(TestRibbon{"run"}.type(U"xyz").warning(), std::nullopt);
}

TEST(Letters, TwoMissesOfARareOneSayHowToSkipIt) {
    EXPECT_EQ(TestRibbon{"mały"}.type(U"mall").warning(), KeyboardWarning::NoKey);
    EXPECT_EQ(TestRibbon{"mały"}.type(U"mall|").rest(), "y");
    EXPECT_EQ(TestRibbon{"mały"}.type(U"ma|").rest(), "ły");
}

TEST(Letters, LenientlyAPlainKeyboardTypesEveryLetterOfTheLatinAlphabets) {
    const TypingRules lenient{.accents = AccentRule::Lenient};
    for (char32_t letter = U'ª'; letter <= U'ſ'; ++letter) {
        const auto types = [&](char32_t key) { return lenient.accepts(key, letter); };
        EXPECT_TRUE(!isLetter(letter) ||
                    std::ranges::any_of(TextView{U"abcdefghijklmnopqrstuvwxyz"}, types))
            << toUtf8(letter);
    }
}

TEST(Letters, AccentsAreNeededUnlessLenient) {
    EXPECT_EQ(TestRibbon{"café"}.type(U"cafe").rest(), "é");
    EXPECT_EQ((TestRibbon{"café", {.accents = AccentRule::Lenient}}.type(U"cafe").rest()), "");
}

TEST(Letters, AnAccentThatFollowsItsLetterIsNoSlip) {
    TestRibbon ribbon{"fête"};
    EXPECT_THAT(ribbon.type(U"fe\u0302te").finished(), ElementsAre("fête"));
    EXPECT_EQ(ribbon.errors(), 0);
}

TEST(Letters, ThePlainKeyTypesACurlyQuote) {
    EXPECT_THAT(TestRibbon{"don’t"}.type(U"don't").finished(), ElementsAre("don’t"));
}

TEST(SideWord, SharesItsStartWithTheRibbonWithoutConflict) {
    EXPECT_THAT(TestRibbon{"book on"}.offer(Offer::Boost, {U"boost"}).type(U"book").finished(),
                ElementsAre("book"));
    TestRibbon ribbon{"book on"};
    EXPECT_THAT(ribbon.offer(Offer::Boost, {U"boost"}).type(U"boost book").finished(),
                ElementsAre("+boost", "book"));
    EXPECT_EQ(ribbon.errors(), 0);
    EXPECT_DOUBLE_EQ(ribbon.figures().wpm.value, 40.0);
    EXPECT_EQ(ribbon.matcher().caret(), Chars{4.0});
}

TEST(SideWord, WaitsWhileOneWordIsTheStartOfTheOther) {
    for (const std::string word : {"boo", "boost", "boosted"}) {
        TestRibbon ribbon{word + " on"};
        EXPECT_THAT(ribbon.offer(Offer::Boost, {U"boost"}).matcher().liveOffers(), IsEmpty());
        EXPECT_THAT(ribbon.type(toText(word + " boost")).finished(), ElementsAre(word, "+boost"));
    }
}

TEST(SideWord, IsNotShownInEnglishWhileItsOwnSpellingWaits) {
    TestRibbon ribbon{"с нами"};
    ribbon.offer(Offer::Super, {U"сверхзвук", U"supersonic"});
    EXPECT_THAT(ribbon.matcher().liveOffers(), IsEmpty());
}

TEST(SideWord, NeverTraps) {
    for (const TextView keys : {U"bo<sun", U"bsun", U"boosun"}) {
        TestRibbon ribbon{"sun on"};
        EXPECT_THAT(ribbon.offer(Offer::Boost, {U"boost"}).type(keys).finished(),
                    ElementsAre("sun"));
        EXPECT_EQ(ribbon.errors(), 0);
    }
}

TEST(SideWord, RetypingItsStartBuysNoMoreTime) {
    EXPECT_EQ(
        TestRibbon{"run"}.offer(Offer::Boost, {U"boost"}).type(U"boo<boo<boo<boos").freshSideKeys(),
        4);
}

TEST(SideWord, MayHaveASpaceInIt) {
    EXPECT_THAT(TestRibbon{"run"}
                    .offer(Offer::Super, {U"supersonic", U"super sonic"})
                    .type(U"super sonic")
                    .finished(),
                ElementsAre("+supersonic"));
}

TEST(Ribbon, AfterAnyKeysTheTextCanStillBeTyped) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Random random{Seed{seed}};
        TestRibbon ribbon{"a bob boo so sob a a boot"};
        ribbon.offer(Offer::Boost, {U"boost"}).offer(Offer::Bomb, {U"bomb"});
        for (int key = 0; key < 30; ++key) {
            ribbon.type(Text(1, random.pick(TextView{U"abbooostm <<^|\u0301"})));
        }
        for (int word = 0; word < 16; ++word) {
            ribbon.type(U"<" + toText(ribbon.rest()));
        }
        ASSERT_TRUE(ribbon.matcher().atEnd()) << seed;
        ASSERT_EQ(ribbon.matcher().caret(), Chars{25.0}) << seed;
    }
}

std::string dealt(WordSource& source, int words) {
    std::string text;
    for (; words > 0 && !source.exhausted(); --words) {
        text += toUtf8(source.next({})) + " ";
    }
    return text;
}

TEST(WordSupply, AListGoesOnceThroughAndThenItsMissedWordsOnce) {
    WordSource source{std::make_shared<Vocabulary>(Vocabulary{.entries = {U"south pole", U"peru"},
                                                              .order = WordOrder::List}),
                      Seed{1}};
    source.miss(U"pole");
    source.miss(U"pole");
    EXPECT_EQ(dealt(source, 10), "south pole peru pole ");
}

TEST(WordSupply, ASingleWordNeverRunsOut) {
    WordSource source{std::make_shared<Vocabulary>(Vocabulary{.entries = {U"one"}}), Seed{1}};
    EXPECT_EQ(dealt(source, 3), "one one one ");
}

}  // namespace
}  // namespace qd::typing
