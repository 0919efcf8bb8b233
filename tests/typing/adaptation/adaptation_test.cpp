#include <gmock/gmock.h>

#include <algorithm>

#include "support/shipped_block_list.hpp"
#include "typing/adaptation/practice.hpp"
#include "typing/adaptation/weights.hpp"
#include "typing/typists.hpp"

namespace qd::typing {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

std::vector<Text> spotsOf(const Skills& skills) {
    std::vector<Text> keys;
    std::ranges::transform(weakSpots(skills), std::back_inserter(keys), &RankedSkill::keys);
    return keys;
}

double shareOfText(TextView letters, std::span<const Text> words, std::span<const double> weights) {
    double found = 0.0;
    double all = 0.0;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const double weight = weights.empty() ? 1.0 : weights[index];
        for (const char32_t letter : words[index]) {
            found += letters.find(letter) == TextView::npos ? 0.0 : weight;
            all += weight;
        }
    }
    return found / all;
}

TEST(Adaptation, EachRunMovesAKeyATenthOfTheWay) {
    Skills skills;
    for (const auto& [sample, smoothed] :
         {std::pair{500ms, 500.0}, {300ms, 480.0}, {300ms, 462.0}, {300ms, 445.8}}) {
        learn(skills, samplesOf(logOfTyping({{U"aaa"}}, {.gap = sample}), {}, CaseRule::Ignore));
        EXPECT_NEAR(skills.at(U"a").time / 1ms, smoothed, 1e-6);
    }
}

TEST(Adaptation, BouncesAndBreaksAreNotTimed) {
    KeyLog log;
    Millis time{};
    for (const Millis gap : {0ms, 39ms, 40ms, 12'000ms, 12'001ms}) {
        log.push_back({time += gap, U'a', U'a', Verdict::Earned});
    }
    EXPECT_NEAR(skillsAfter(log).at(U"a").time / 1ms, (40.0 + 12'000.0) / 2.0, 1e-6);
}

TEST(Adaptation, ABurstOfSlipsIsOneMissOfTheWantedKey) {
    const Skills skills = skillsAfter({{0ms, U'a', U'a', Verdict::Earned},
                                       {200ms, U'x', U'b', Verdict::Wrong},
                                       {400ms, U'y', U'b', Verdict::Wrong},
                                       {900ms, U'b', U'b', Verdict::Earned},
                                       {1100ms, U'b', U'b', Verdict::Earned}});
    EXPECT_EQ(skills.at(U"b").tries, 2);
    EXPECT_NEAR(skills.at(U"b").cost() / 1ms, 500.0, 1e-6);
    EXPECT_EQ(skills.at(U"ab").missRate, 1.0);
    EXPECT_FALSE(skills.contains(U"x"));
}

TEST(Adaptation, AMissedSpaceIsNotTheNextLettersFault) {
    const Skills skills = skillsAfter({{0ms, U'a', U'a', Verdict::Earned},
                                       {200ms, U'x', U'b', Verdict::Wrong},
                                       {400ms, U' ', U' ', Verdict::Earned},
                                       {600ms, U'b', U'b', Verdict::Earned}});
    EXPECT_EQ(skills.at(U"b").missRate, 0.0);
}

TEST(Adaptation, ADeadKeyLetterIsAllowedTwoPresses) {
    const Skills skills = skillsAfter(logOfTyping({{U"fêté"}}, {.gap = 400ms}), "azerty");
    EXPECT_NEAR(skills.at(U"ê").time / 1ms, 200.0, 1e-6);
    EXPECT_NEAR(skills.at(U"é").time / 1ms, 400.0, 1e-6);
}

TEST(Adaptation, AnEvenTypistGetsTheListAsItIs) {
    EXPECT_THAT(spotsOf(skillsAfter(logOfTyping(plainWordsOf("english")))), IsEmpty());
}

TEST(Adaptation, APairIsWeakEvenWhenItsKeysAreNot) {
    const std::vector<Text> words = plainWordsOf("english");
    KeyLog log = logOfTyping(words);
    Millis delay{};
    for (std::size_t index = 1; index < log.size(); ++index) {
        delay += log[index - 1].typed == U'b' && log[index].typed == U'r' ? 300ms : 0ms;
        log[index].time += delay;
    }
    const Skills skills = skillsAfter(log);
    ASSERT_THAT(spotsOf(skills), ElementsAre(U"br"));

    const std::vector<double> weights = weightsTowards(skills, words);
    const auto weightOf = [&](TextView word) {
        return weights.at(static_cast<std::size_t>(std::ranges::find(words, word) - words.begin()));
    };
    EXPECT_GT(weightOf(U"bread"), 2.0 * weightOf(U"bird"));
}

TEST(Adaptation, TwoSlowOrWrongLettersComeTwiceAsOftenWhetherCommonOrRare) {
    const std::vector<Text> words = plainWordsOf("english");
    for (const Text letters : {U"et", U"ao", U"rs", U"bp", U"ek", U"qz"}) {
        for (const Habits& habits : {Habits{.slowOn = letters}, Habits{.wrongOn = letters}}) {
            SCOPED_TRACE(toUtf8(letters) + (habits.slowOn.empty() ? " wrong" : " slow"));
            const Skills skills = skillsAfter(logOfTyping(words, habits));
            const std::vector<RankedSkill> ranked = weakestFirst(skills, Reach::Key);
            EXPECT_THAT((Text{ranked[0].keys + ranked[1].keys}),
                        UnorderedElementsAre(letters[0], letters[1]));

            const std::vector<double> weights = weightsTowards(skills, words);
            EXPECT_GT(shareOfText(letters, words, weights), 2.0 * shareOfText(letters, words, {}));
            EXPECT_GT(std::ranges::min(weights), 0.0);
        }
    }
}

TEST(Adaptation, AListWithoutTheWeakKeysIsNotWeighted) {
    const Skills skills = skillsAfter(logOfTyping(plainWordsOf("english"), {.slowOn = U"bp"}));
    EXPECT_THAT(weightsTowards(skills, plainWordsOf("russian")), IsEmpty());
}

TEST(Adaptation, SlownessInAnotherScriptDoesNotCrowdOutWeakKeys) {
    const std::vector<Text> words = plainWordsOf("english");
    Skills skills = skillsAfter(logOfTyping(words, {.slowOn = U"bp"}));
    skills.merge(skillsAfter(logOfTyping(plainWordsOf("russian"), {.gap = 2s}), "jcuken"));
    EXPECT_GT(shareOfText(U"bp", words, weightsTowards(skills, words)),
              2.0 * shareOfText(U"bp", words, {}));
}

TEST(Practice, HasEachMissedWordTwiceAmongWordsWithTheSlowKey) {
    const std::vector<Text> words = plainWordsOf("english");
    const Skills skills = skillsAfter(logOfTyping(words, {.slowOn = U"k"}));

    std::vector<Text> drill =
        practiceText({{U"yacht", U"rhythm"}}, skills, words, shippedBlockList(), Seed{1});

    EXPECT_EQ(std::erase(drill, U"yacht"), 2);
    EXPECT_EQ(std::erase(drill, U"rhythm"), 2);
    EXPECT_EQ(drill.size(), 12);
    EXPECT_THAT(drill, testing::Each(testing::Contains(U'k')));
}

}  // namespace
}  // namespace qd::typing
