#include <gmock/gmock.h>

#include "core/random.hpp"
#include "typing/adaptation/skills.hpp"
#include "typing/matching/test_ribbon.hpp"

namespace qd::typing {
namespace {

using testing::ElementsAre;

/// Every character of the text has earned its wpm once, and every letter has fired once.
void expectPaidOnce(const TestRibbon& ribbon, std::string_view text) {
    EXPECT_TRUE(ribbon.matcher().atEnd());
    EXPECT_EQ(ribbon.count(Verdict::Earned), std::ssize(text));
    EXPECT_EQ(ribbon.matcher().advanced(), Chars{static_cast<double>(text.size())});
    EXPECT_EQ(ribbon.lettersPaid(), std::ssize(text) - std::ranges::count(text, ' '));
}

TEST(Correction, OneTypoIsOneErrorHoweverItIsPutRight) {
    constexpr std::string_view kText = "the people of note";
    for (const bool forgive : {true, false}) {
        for (const Text keys :
             {U"peip<<ople",       U"peip<<<<people",    U"peiple <<<<<ople",   U"peip^people",
              U"peiple ^people",   U"pepl<<ople",        U"peple<<<ople",       U"poep<<<eople",
              U"peio<<ople",       U"peip<<<<<<<people", U"peip<<<<<<e people", U"peip<<<ople",
              U"peoplw o<<<e",     U"pepole <<<<<ople",  U"peolpe o<<<<<ple",   U"peoplex^people",
              U"peoplexof^people", U"peopel o<<<<le",    U"peo ple^ple",        U"peo ple^people",
              U"peo ^people",      U"peiple  ^people"}) {
            SCOPED_TRACE(toUtf8(keys) + (forgive ? "" : " unforgiven"));
            TestRibbon ribbon{std::string{kText}, {.forgive = forgive}};
            EXPECT_EQ(ribbon.type(U"the " + keys + U" of note").errors(), 1);
            expectPaidOnce(ribbon, kText);
        }
    }
}

TEST(Correction, TakesBackHalfOfALetterThatIsSpeltWithTwoKeys) {
    const TypingRules lenient{.accents = AccentRule::Lenient};
    EXPECT_EQ(TestRibbon("straße", lenient).type(U"strass<se").errors(), 0);
    EXPECT_EQ(TestRibbon("straße", lenient).type(U"strasx<se").errors(), 1);
}

TEST(Correction, ASecondTypoIsASecondError) {
    for (const TextView keys : {U"pexx<<ople", U"peixl<<<ople", U"pei<i<ople", U"peo<<x<eoq<ple"}) {
        EXPECT_EQ(TestRibbon{"people"}.type(keys).errors(), 2) << toUtf8(keys);
    }
}

TEST(Correction, AForgivenWordEarnsNothingUnlessItIsPutRight) {
    EXPECT_EQ(TestRibbon{"people run"}.type(U"peiple <<<<<run").count(Verdict::Earned), 3);
}

// The `t` that mends `the` is also the letter at the caret, and is taken as that at first.
TEST(Correction, AWordStaysMendedThroughAnotherTypo) {
    TestRibbon ribbon{"in the little"};
    EXPECT_EQ(ribbon.type(U"in xhe li<<<<<<< tx<he little").errors(), 2);
    expectPaidOnce(ribbon, "in the little");
}

TEST(Correction, CarryingOnFinishesAWordAtOnceEvenOnADoubledLetter) {
    EXPECT_THAT(TestRibbon{"ball on"}.type(U"bal<l").finished(), ElementsAre("ball"));
    EXPECT_EQ(TestRibbon{"ball on"}.type(U"bal<ll on").errors(), 0);
}

TEST(Correction, RetypingAWordSetsOffNoSideWord) {
    TestRibbon ribbon{"cup of tea"};
    ribbon.offer(Offer::Fork, {U"up"}).type(U"cup <<<up of");
    EXPECT_THAT(ribbon.finished(), ElementsAre("cup", "of"));
}

TEST(Correction, ASideWordIsPutRightLikeAnyOther) {
    for (const char* const word : {"run", "book"}) {
        for (const TextView keys :
             {U"boi<ost", U"bois<<ost", U"booz<<ost", U"boosy<<st", U"boosy<<t", U"booz^boost"}) {
            SCOPED_TRACE(toUtf8(keys) + " at " + word);
            TestRibbon ribbon{word};
            EXPECT_THAT(ribbon.offer(Offer::Boost, {U"boost"}).type(keys).finished(),
                        ElementsAre("+boost"));
            EXPECT_EQ(ribbon.errors(), 1);
            EXPECT_EQ(ribbon.count(Verdict::Earned), 5);
        }
    }
}

TEST(Correction, ItsKeysSayNothingOfTheirOwnSpeed) {
    TestRibbon ribbon{"planet"};
    const Skills skills =
        samplesOf(ribbon.type(U"plin<<<<planet").matcher().log(), {}, CaseRule::Ignore);
    EXPECT_EQ(skills.at(U"a").missRate, 0.5);
    EXPECT_EQ(skills.at(U"n").missRate, 0.0);
    EXPECT_FALSE(skills.contains(U"p"));
}

/// The keys of someone who has typed `typed`, deletes it back to what is right, and finishes.
Text correctedAsInAnEditor(Text typed, const Text& text, char32_t deleteKey) {
    Text keys = typed;
    while (!text.starts_with(typed)) {
        const Text letters = typed.substr(0, typed.find_last_not_of(U' ') + 1);
        const std::size_t word = letters.find_last_of(U' ') + 1;
        typed.resize(deleteKey == U'^' ? word : typed.size() - 1);
        keys += deleteKey;
    }
    return keys + text.substr(typed.size());
}

TEST(Correction, EachKindOfTypoAtEachPlaceIsOneErrorAtMost) {
    const std::string text = "the people xray a cow again before they all go home";
    const Text wanted = toText(text);
    for (std::size_t place = 0; place < 26; ++place) {
        const Text before = wanted.substr(0, place);
        const Text swapped{wanted[place + 1], wanted[place]};
        for (const Text& rest : {U'x' + wanted.substr(place + 1), wanted.substr(place + 1),
                                 U'x' + wanted.substr(place), U' ' + wanted.substr(place),
                                 swapped + wanted.substr(place + 2)}) {
            for (std::size_t noticed = 2; noticed < 8; ++noticed) {
                for (const char32_t deleteKey : {U'<', U'^'}) {
                    const Text keys =
                        correctedAsInAnEditor(before + rest.substr(0, noticed), wanted, deleteKey);
                    TestRibbon ribbon{text};
                    ASSERT_LE(ribbon.type(keys).errors(), 1) << toUtf8(keys);
                    ASSERT_EQ(ribbon.finished().size(), 11) << toUtf8(keys);
                    ASSERT_LE(ribbon.count(Verdict::Earned), std::ssize(text)) << toUtf8(keys);
                }
            }
        }
    }
}

// The player types as in an editor: a typo, a few more keys, Backspace as far as the typo or
// further, and on from there.
TEST(Correction, AnEditorsHabitsCostOneErrorForEachTypo) {
    const std::string text = "a banana in the little balloon is all that people see of it at noon";
    const Text wanted = toText(text);
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Random random{Seed{seed}};
        Text keys;
        int typos = 0;
        // Short of the end, which would finish the run before the correction.
        const std::size_t last = wanted.size() - 16;
        std::size_t place = 0;
        for (; place < last; keys += wanted[place++]) {
            if (wanted[place] != U' ' && random.chance(0.05)) {
                ++typos;
                const std::size_t runOn = random.below(6);
                const std::size_t further = random.below(std::min<std::size_t>(place, 4) + 1);
                keys += U'x' + wanted.substr(place + 1, runOn) + Text(1 + runOn + further, U'<') +
                        wanted.substr(place - further, further);
            }
        }
        SCOPED_TRACE(toUtf8(keys));
        TestRibbon ribbon{text};
        ASSERT_EQ(ribbon.type(keys + wanted.substr(place)).errors(), typos);
        expectPaidOnce(ribbon, text);
        ASSERT_FALSE(HasFailure());
    }
}

}  // namespace
}  // namespace qd::typing
