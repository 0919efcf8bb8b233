#include <gmock/gmock.h>

#include "typing/lessons/placement.hpp"
#include "typing/lessons/released.hpp"
#include "typing/lessons/verdict.hpp"
#include "typing/typists.hpp"

namespace qd::typing {
namespace {

std::vector<std::string> lessonNamesOn(const std::string& layout, std::size_t count) {
    std::vector<std::string> names;
    for (const Lesson& lesson : syllabusFor(readLayout(layoutFile(layout)))) {
        names.push_back(lesson.name);
    }
    names.resize(count);
    return names;
}

TEST(Syllabus, StartsAtTheBumpsAndGoesOnByPosition) {
    EXPECT_THAT(lessonNamesOn("qwerty", 9),
                testing::ElementsAre("keys fj", "keys dk", "keys sl", "rush sl", "keys a;",
                                     "keys gh", "boss gh", "keys ei", "keys ru"));
    EXPECT_THAT(lessonNamesOn("colemak", 2), testing::ElementsAre("keys tn", "keys se"));
    EXPECT_THAT(lessonNamesOn("jcuken", 2), testing::ElementsAre("keys ао", "keys вл"));
}

TEST(Syllabus, TeachesEveryKeyOfEveryLayout) {
    for (const char* const name : {"qwerty", "qwertz", "azerty", "dvorak", "colemak", "jcuken"}) {
        const KeyboardLayout layout = readLayout(layoutFile(name));
        const std::vector<Lesson> lessons = syllabusFor(layout);
        EXPECT_TRUE(holdsAll(lessons.back().keys, layout.letters + capitalsOf(layout) +
                                                      U"0123456789" + layout.punctuation));
        for (const Lesson& lesson : lessons) {
            EXPECT_TRUE(lesson.fresh.size() <= 2 || lesson.stage == LessonStage::Capitals);
        }
    }
}

TEST(LessonVerdicts, GoByAccuracyPracticeAndTheLearnersOtherKeys) {
    const KeyboardLayout layout = readLayout(layoutFile("qwerty"));
    const Lesson lesson = syllabusFor(layout).at(1);
    const auto judge = [&](std::size_t entries, const Habits& habits, double accuracy,
                           LessonWork before = {}) {
        const KeyLog log = logOfTyping(std::vector<Text>(entries, U"fdjk"), habits);
        return judgeLesson(lesson, {.accuracy = {accuracy}},
                           samplesOf(log, layout, CaseRule::Ignore), before, std::nullopt);
    };
    EXPECT_EQ(judge(10, {.gap = 3s}, 100.0), (LessonVerdict{LessonOutcome::Passed, 3, 20}));
    EXPECT_EQ(judge(10, {}, 85.0).stars, 1);
    EXPECT_EQ(judge(10, {}, 84.0).outcome, LessonOutcome::Slips);
    EXPECT_EQ(judge(4, {}, 93.0), (LessonVerdict{LessonOutcome::Practising, 2, 8}));
    EXPECT_EQ(judge(4, {}, 93.0, {1, 8}).outcome, LessonOutcome::Passed);
    const Habits slowOnK{.slowOn = U"k", .slowBy = 3};
    EXPECT_EQ(judge(10, slowOnK, 100.0), (LessonVerdict{LessonOutcome::HardKey, 3, 20, U'k'}));
    EXPECT_EQ(judge(10, slowOnK, 100.0, {3, 60}).outcome, LessonOutcome::Passed);
}

TEST(ReleasedKeys, AreSixAndThenOneForEachThatReachedTheTarget) {
    const KeyboardLayout layout = readLayout(layoutFile("qwerty"));
    BestCosts bests;
    EXPECT_EQ(releasedKeys(layout, bests, 35_wpm), U"asdlet");
    for (const char32_t key : TextView{U"asdletr"}) {
        bests[key] = 342ms;
    }
    EXPECT_EQ(releasedKeys(layout, bests, 35_wpm), U"asdletri");
    EXPECT_EQ(releasedKeys(layout, bests, 36_wpm), U"asdlet");
}

TEST(PlacementTest, GivesASecondLineAndStopsAtThePartThatBothFail) {
    Placement placement{syllabusFor(readLayout(layoutFile("qwerty"))), std::nullopt};
    const auto copyAt = [&placement](Seconds gap) {
        CopyLine line{U"a sad lad", CaseRule::Ignore};
        for (Seconds now{}; !line.isDone(); now += gap) {
            line.press(line.text()[line.place()], now);
        }
        placement.judge(line);
    };
    copyAt(1s);
    copyAt(200ms);
    copyAt(1s);
    EXPECT_FALSE(placement.isOver());
    copyAt(1s);
    EXPECT_TRUE(placement.isOver());
    EXPECT_EQ(placement.keys(), U"fjdksla;gh");
}

}  // namespace
}  // namespace qd::typing
