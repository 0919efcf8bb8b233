#include <gmock/gmock.h>

#include <set>

#include "game/lessons/learner.hpp"
#include "game/lessons/word_stock.hpp"
#include "typing/word_source.hpp"

namespace qd::game {
namespace {

using typing::LessonOutcome;

template <typename Kind>
std::ptrdiff_t countOfEvent(const Events& events) {
    return std::ranges::count_if(
        events, [](const Event& event) { return std::holds_alternative<Kind>(event); });
}

LessonOutcome outcomeOf(const RunReport& report) {
    return report.verdict.value_or(typing::LessonVerdict{.outcome = LessonOutcome::Slips}).outcome;
}

struct Goal {
    Wpm speed;
    Percent slips;
    int lessons{};
};

void PrintTo(const Goal& goal, std::ostream* out) {
    *out << goal.speed.value;
}

class Beginner : public testing::TestWithParam<Goal> {};
INSTANTIATE_TEST_SUITE_P(Simulated, Beginner,
                         testing::Values(Goal{8_wpm, {10.0}, 60}, Goal{20_wpm, {5.0}, 30}));

TEST_P(Beginner, HasEveryLetterInTimeFromLessonsOfAboutAMinute) {
    Learner learner{GetParam().speed, GetParam().slips};
    int lessons = 0;
    int inTime = 0;
    std::ptrdiff_t rushes = 0;
    std::ptrdiff_t bosses = 0;
    for (; learner.letters() < 26; ++lessons) {
        ASSERT_LT(lessons + 1, GetParam().lessons);
        const Text unlocked = learner.standing().unlocked;
        const RunReport report = learner.takeLesson();
        for (const Event& event : learner.events) {
            if (const auto* prompts = std::get_if<PromptsChanged>(&event)) {
                for (const std::string& prompt : prompts->choices) {
                    ASSERT_TRUE(typing::holdsAll(unlocked, toText(prompt))) << prompt;
                }
            }
        }
        const Seconds took = report.run.result.summary.figures.clock;
        inTime += took >= 45s && took <= 90s ? 1 : 0;
        rushes += countOfEvent<RushBegan>(learner.events);
        bosses += countOfEvent<BossArrived>(learner.events);
    }
    EXPECT_GE(inTime, lessons * 0.85);
    EXPECT_GE(rushes, 2);
    EXPECT_GE(bosses, 2);
}

TEST(Course, KeepsSomeoneWhoSlipsAllTheTimeOnTheHomeRowWithShorterExercises) {
    Learner learner{20_wpm, {40.0}};
    std::vector<RunReport> reports;
    reports.reserve(30);
    for (int lesson = 0; lesson < 30; ++lesson) {
        reports.push_back(learner.takeLesson());
    }
    EXPECT_TRUE(typing::holdsAll(U"asdfghjkl;", learner.standing().unlocked));
    const auto planOf = [&](std::size_t turn) {
        return reports[turn].lesson.value_or(LessonPlan{});
    };
    EXPECT_FALSE(planOf(1).isGentle());
    EXPECT_TRUE(planOf(2).isGentle());
    EXPECT_FALSE(planOf(3).isGentle());
    EXPECT_LT(planOf(2).exercise.length, planOf(3).exercise.length * 0.75);
}

TEST(Course, GivesAStarForThreeKeysInFourOnlyInTheShorterExercise) {
    Learner learner{20_wpm, {22.0}};
    int letOff = 0;
    for (int lesson = 0; lesson < 9; ++lesson) {
        const RunReport report = learner.takeLesson();
        const double accuracy = report.run.result.summary.figures.accuracy.value;
        if (accuracy >= 75.0 && accuracy < 85.0) {
            const int stars = report.verdict.value_or(typing::LessonVerdict{}).stars;
            EXPECT_EQ(stars, report.lesson.value_or(LessonPlan{}).isGentle() ? 1 : 0);
            letOff += stars;
        }
    }
    EXPECT_GT(letOff, 0);
    EXPECT_GT(learner.letters(), 2);
}

TEST(Course, GivesExtraWorkOnAKeyThatOneLearnerFindsHard) {
    const auto shareOfK = [](std::optional<char32_t> hardKey) {
        Learner learner{30_wpm, {2.0}};
        learner.hardKey = hardKey;
        Text text;
        for (int lesson = 0; lesson < 16; ++lesson) {
            const RunReport report = learner.takeLesson();
            for (const Text& entry : report.vocabulary->entries) {
                text += learner.letters() > 12 ? entry : Text{};
            }
        }
        EXPECT_GT(learner.letters(), 16);
        return static_cast<double>(std::ranges::count(text, U'k')) /
               static_cast<double>(text.size());
    };
    EXPECT_GT(shareOfK(U'k'), 2.0 * shareOfK(std::nullopt));
}

TEST(Course, AFixedTargetHoldsBackWhoeverIsSlower) {
    Learner slow{20_wpm, {}, 1, "[TYPING]\ntarget = 35\n"};
    EXPECT_EQ(outcomeOf(slow.takeLesson()), LessonOutcome::BelowTarget);
    EXPECT_EQ(slow.standing().number(), 1U);
    Learner quick{50_wpm, {}, 1, "[TYPING]\ntarget = 35\n"};
    EXPECT_EQ(outcomeOf(quick.takeLesson()), LessonOutcome::Passed);
    EXPECT_EQ(quick.standing().number(), 2U);
}

TEST(Course, ALessonThatIsLeftEarlyIsNotJudged) {
    Learner learner{20_wpm, {}};
    EXPECT_FALSE(learner.play({.mode = Mode::Lessons}, 10s).verdict);
    EXPECT_FALSE(learner.standing().hasBegun());
}

TEST(Course, AReplayHasOnlyItsOwnKeysAndABadOneTakesNothingAway) {
    Learner learner{20_wpm, {40.0}};
    learner.grant(U"asdfghjkleiru");
    const history::Standing before = learner.standing();
    const RunReport report = learner.play({.mode = Mode::Lessons, .lesson = {.index = 1}});
    for (const Text& entry : report.vocabulary->entries) {
        EXPECT_TRUE(typing::holdsAll(U"fjdk", entry)) << toUtf8(entry);
    }
    EXPECT_EQ(learner.standing().reached, before.reached);
    EXPECT_EQ(planLesson(learner.services(), {.index = 30}).index, before.reached);
}

TEST(Course, TakesItsWordsFromTheLanguageAndNeverFromASpellingList) {
    Learner learner{20_wpm, {}};
    const TemporaryFolder folder;
    const auto wordsFor = [&](const std::string& list) {
        return wordStockFor(learner.services(), {.words = list}).words;
    };
    EXPECT_EQ(wordsFor(folder.write("german.txt", "fjord\nflask\n").string()), wordsFor("english"));
    EXPECT_EQ(wordsFor("russian"), wordsFor("english"));
    EXPECT_EQ(wordsFor("python"), wordsFor("english"));
    EXPECT_EQ(std::ranges::count(wordsFor("german"), U"und"), 1);
    EXPECT_EQ(std::ranges::count(wordsFor("german"), U"the"), 0);
}

TEST(Course, AllItsWordsAndPhrasesAreFitForChildren) {
    for (const auto& file :
         std::filesystem::directory_iterator{QUILLDASH_CHECKOUT "/assets/lessons"}) {
        const std::string language = file.path().stem().string();
        Learner learner{20_wpm, {}, 1, language == "russian" ? "[TYPING]\nlayout = jcuken\n" : ""};
        const typing::WordStock stock = wordStockFor(learner.services(), {.words = language});
        EXPECT_GT(stock.phrases.size(), 10U);
        const auto builtIn = learner.services().builtInList(language);
        for (const std::vector<Text>& texts : {stock.words, stock.phrases}) {
            for (const Text& text : texts) {
                EXPECT_TRUE(!learner.services().blocked()->blocks(text) ||
                            std::ranges::count(builtIn->entries, text) > 0)
                    << toUtf8(text);
            }
        }
    }
}

Text withoutStops(Text word) {
    const TextView stops = U".,?!:;\"'-";
    word.erase(0, word.find_first_not_of(stops));
    word.erase(word.find_last_not_of(stops) + 1);
    return lowerCase(word);
}

class CourseOn : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Shipped, CourseOn,
                         testing::Values("qwerty", "qwertz", "azerty", "dvorak", "colemak",
                                         "jcuken", "pl", "tr", "gr"));

TEST_P(CourseOn, EveryLessonHasOnlyItsKeysNothingBlockedAndSoonRealWords) {
    Learner learner{20_wpm, {}, 1, std::string{"[TYPING]\nlayout = "} + GetParam()};
    Services& services = learner.services();
    const typing::KeyboardLayout& layout = services.layout();
    const typing::WordStock stock = wordStockFor(services, {.words = layout.words});
    std::set<Text> real;
    for (const std::vector<Text>& texts : {stock.words, stock.phrases}) {
        for (const Text& text : texts) {
            std::ranges::transform(typing::wordsIn(text), std::inserter(real, real.end()),
                                   withoutStops);
        }
    }
    std::uint64_t seed = 0;
    for (const typing::Lesson& lesson : syllabusFor(layout)) {
        for (const auto& [blend, length] : {std::pair{typing::Blend::FromDrills, 40.0},
                                            {typing::Blend::ToPhrases, 110.0},
                                            {typing::Blend::Gentle, 12.0}}) {
            const std::vector<Text> text = textOf(
                {.keys = lesson.keys, .focus = lesson.fresh, .length = {length}, .blend = blend},
                layout, stock, *services.blocked(), Seed{++seed});
            Text line;
            std::size_t words = 0;
            for (const Text& entry : text) {
                line += entry + U' ';
                words += real.count(withoutStops(entry));
            }
            SCOPED_TRACE(lesson.name + ": " + toUtf8(line));
            EXPECT_TRUE(typing::holdsAll(lesson.keys + U' ', line));
            EXPECT_FALSE(services.blocked()->in(stock.language).blocks(line));
            EXPECT_TRUE(std::ranges::count_if(lesson.keys, isLetter) < 12 ||
                        5 * words >= 4 * text.size());
            EXPECT_TRUE(lesson.fresh.empty() || line.find_first_of(lesson.fresh) != Text::npos);
        }
    }
}

}  // namespace
}  // namespace qd::game
