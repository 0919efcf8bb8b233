#include <gmock/gmock.h>

#include <algorithm>

#include "core/errors.hpp"
#include "core/text_file.hpp"
#include "support/shipped_block_list.hpp"
#include "support/temporary_folder.hpp"
#include "typing/adaptation/practice.hpp"
#include "typing/adaptation/weights.hpp"
#include "typing/lessons/lesson.hpp"

namespace qd::typing {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;

std::filesystem::path layoutFile(const std::string& name) {
    return std::filesystem::path{QUILLDASH_CHECKOUT} / "assets/layouts" / (name + ".txt");
}

std::vector<Text> plainWordsOf(const std::string& list) {
    const std::string text = readTextFile(QUILLDASH_CHECKOUT "/assets/words/" + list + ".txt");
    std::vector<Text> words{{}};
    for (const std::string_view line : linesOf(text)) {
        for (const char32_t character : line.starts_with('#') ? Text{} : toText(line) + U' ') {
            if (character != U' ') {
                words.back() += character;
            } else if (!words.back().empty()) {
                words.emplace_back();
            }
        }
    }
    words.pop_back();
    return words;
}

struct Habits {
    Millis gap = 200ms;
    /// These take twice as long.
    Text slowOn;
    /// Every third try of these begins with a slip.
    Text wrongOn;
};

KeyLog logOfTyping(std::span<const Text> words, const Habits& habits = {}) {
    KeyLog log;
    Millis time{};
    int tries = 0;
    for (const Text& word : words) {
        for (const char32_t letter : word + U' ') {
            if (habits.wrongOn.find(letter) != Text::npos && ++tries % 3 == 0) {
                log.push_back({time += habits.gap, U'#', letter, Verdict::Wrong});
            }
            time += habits.gap * (habits.slowOn.find(letter) == Text::npos ? 1 : 2);
            log.push_back({time, letter, letter, Verdict::Earned});
        }
    }
    return log;
}

Skills skillsAfter(const KeyLog& log, const std::string& layout = "qwerty") {
    Skills skills;
    learn(skills, samplesOf(log, readLayout(layoutFile(layout)), CaseRule::Ignore));
    return skills;
}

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

TEST(Layouts, KnowTheFingerAndShift) {
    const auto press = [](const std::string& name, char32_t character) {
        const KeyPress only = readLayout(layoutFile(name)).pressesFor(character).at(0);
        return std::pair{only.key.finger, only.withShift};
    };
    EXPECT_EQ(press("qwerty", U'z'), std::pair(Finger::LeftLittle, false));
    EXPECT_EQ(press("qwertz", U'z'), std::pair(Finger::RightIndex, false));
    EXPECT_EQ(press("azerty", U'3'), std::pair(Finger::LeftMiddle, true));
    EXPECT_EQ(press("dvorak", U'T'), std::pair(Finger::RightMiddle, true));
    EXPECT_EQ(press("colemak", U'r'), std::pair(Finger::LeftRing, false));
    EXPECT_EQ(press("jcuken", U'а'), std::pair(Finger::LeftIndex, false));
    EXPECT_EQ(press("jcuken", U' '), std::pair(Finger::Thumb, false));
}

TEST(Layouts, AMistakeInAFileIsNamedWithItsLine) {
    const TemporaryFolder folder;
    for (const auto& [text, message] :
         {std::pair{"title Mine\nkeys a b c\nfingers 1 2\n", "line 3: it needs one character"},
          {"keys a b\nfingers 1 9\n", "line 2: fingers go from 1"},
          {"# Mine\n\ncolour red\n", "line 3: `colour` is not a field"},
          {"keys a b\nfingers 1 2\n", "it needs 4 `keys` lines"}}) {
        const std::filesystem::path file = folder.write("mine.txt", text);
        EXPECT_THAT([&file] { readLayout(file); }, ThrowsMessage<BadInput>(HasSubstr(message)));
    }
}

}  // namespace
}  // namespace qd::typing
