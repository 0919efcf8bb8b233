#include <gmock/gmock.h>

#include <algorithm>

#include "support/shipped_block_list.hpp"
#include "typing/lessons/lesson.hpp"
#include "typing/typists.hpp"

namespace qd::typing {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Lessons, ALetterUnlocksOnlyWhenAllSixReachTheTarget) {
    const KeyboardLayout layout = readLayout(layoutFile("qwerty"));
    const std::vector<Text> text(10, U"asdlet");
    const auto lessonAfter = [&](const Habits& habits) {
        return lessonFor(layout, skillsAfter(logOfTyping(text, habits)), 35_wpm);
    };
    EXPECT_EQ(lessonFor(layout, {}, 35_wpm).unlocked, U"asdlet");
    // 35 wpm is 342.9 ms a key.
    EXPECT_EQ(lessonAfter({.gap = 343ms}).unlocked, U"asdlet");
    EXPECT_EQ(lessonAfter({.gap = 342ms}).unlocked, U"asdletr");
    EXPECT_EQ(lessonAfter({.slowOn = U"d"}).focus, U"d");
    EXPECT_EQ(lessonAfter({.wrongOn = U"l"}).focus, U"l");
}

TEST(Lessons, ABadDayTakesNoLetterAway) {
    const KeyboardLayout layout = readLayout(layoutFile("qwerty"));
    const std::vector<Text> text(10, U"asdlet");
    Skills skills = skillsAfter(logOfTyping(text));
    learn(skills, samplesOf(logOfTyping(text, {.gap = 5s}), layout, CaseRule::Ignore));
    EXPECT_EQ(lessonFor(layout, skills, 35_wpm).unlocked, U"asdletr");
}

TEST(Lessons, TheFirstOneIsMostlyRealWords) {
    const KeyboardLayout layout = readLayout(layoutFile("qwerty"));
    const std::vector<Text> words = plainWordsOf("english");
    const std::vector<Text> text =
        lessonText(lessonFor(layout, {}, 35_wpm), layout, words, shippedBlockList(), Seed{3});
    const auto real = std::ranges::count_if(
        text, [&](const Text& word) { return std::ranges::count(words, word) > 0; });
    EXPECT_GT(3 * real, 2 * std::ssize(text));
}

/// Each lesson of the course, as it is met with all of its new keys still to learn.
std::vector<Lesson> everyLessonOf(const KeyboardLayout& layout) {
    Skills skills;
    std::vector<Lesson> lessons{lessonFor(layout, skills, 35_wpm)};
    while (lessons.back().stage != LessonStage::Review) {
        for (const char32_t key : lessons.back().focus) {
            skills[{key}] = {.time = 100ms, .tries = 10, .best = 100ms};
        }
        lessons.push_back(lessonFor(layout, skills, 35_wpm));
    }
    return lessons;
}

class EveryLayout : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Shipped, EveryLayout,
                         testing::Values("qwerty", "qwertz", "azerty", "dvorak", "colemak",
                                         "jcuken"));

TEST_P(EveryLayout, AQuickTypistIsTaughtEveryKeyInOrderAndNeverMeetsALockedOne) {
    const KeyboardLayout layout = readLayout(layoutFile(GetParam()));
    const std::vector<Text> words = plainWordsOf(layout.words);
    Skills skills;
    std::vector<LessonStage> stages;
    Lesson lesson = lessonFor(layout, skills, 35_wpm);
    for (std::uint64_t seed = 0; seed < 90 && lesson.stage != LessonStage::Review; ++seed) {
        stages.push_back(lesson.stage);
        const std::vector<Text> text =
            lessonText(lesson, layout, words, shippedBlockList(), Seed{seed});
        for (const Text& word : text) {
            ASSERT_EQ(word.find_first_not_of(lesson.unlocked), Text::npos) << toUtf8(word);
        }
        learn(skills, samplesOf(logOfTyping(text), layout, lesson.letterCase()));
        lesson = lessonFor(layout, skills, 35_wpm);
    }

    EXPECT_EQ(lesson.stage, LessonStage::Review);
    stages.erase(std::ranges::unique(stages).begin(), stages.end());
    EXPECT_THAT(stages, ElementsAre(LessonStage::Letters, LessonStage::Capitals,
                                    LessonStage::Digits, LessonStage::Punctuation));
    for (const BoardKey& key : layout.keys) {
        EXPECT_TRUE(!isLetter(key.plain) || lesson.unlocked.find(key.plain) != Text::npos);
    }
    for (const char32_t taught : lesson.unlocked) {
        EXPECT_THAT(layout.pressesFor(taught), testing::Not(IsEmpty())) << toUtf8(taught);
    }
}

TEST_P(EveryLayout, NoLessonHoldsAnythingBlockedEvenWithNoWordsToDrawOn) {
    const KeyboardLayout layout = readLayout(layoutFile(GetParam()));
    const std::vector<Text> words = plainWordsOf(layout.words);
    std::uint64_t seed = 0;
    for (const Lesson& lesson : everyLessonOf(layout)) {
        for (int round = 0; round < 40; ++round) {
            const auto drawnOn = std::span{words}.first(round % 4 == 0 ? words.size() : 0);
            Text line;
            for (const Text& word :
                 lessonText(lesson, layout, drawnOn, shippedBlockList(), Seed{++seed})) {
                line += word + U' ';
            }
            ASSERT_FALSE(shippedBlockList().blocks(line)) << toUtf8(line);
        }
    }
}

}  // namespace
}  // namespace qd::typing
