#include <gmock/gmock.h>

#include "game/lessons/learner.hpp"

namespace qd::game {
namespace {

constexpr std::string_view kLearntOnly = "[TYPING]\nkeys = learnt\n";

/// Every character of every word that was on offer, side words and cards included.
Text keysOffered(const Events& events) {
    Text keys;
    for (const Event& event : events) {
        if (const auto* prompts = std::get_if<PromptsChanged>(&event)) {
            for (const std::string& prompt : prompts->choices) {
                keys = typing::joined(keys, toText(prompt));
            }
        }
    }
    return keys;
}

TEST(LearntKeys, AnEndlessRunAsksForNoOthersFromTheFirstTwoOn) {
    for (const Text keys : {U"fj", U"asdfghjkleiru"}) {
        Learner learner{60_wpm, {}, 1, kLearntOnly};
        learner.grant(keys);
        const RunReport report = learner.play({.mode = Mode::Endless}, 200s);
        EXPECT_TRUE(typing::holdsAll(keys + U';', keysOffered(learner.events)))
            << toUtf8(keysOffered(learner.events));
        EXPECT_FALSE(report.run.result.cards.empty());
        EXPECT_NE(report.run.contest.words, "english");
        EXPECT_EQ(bestScoreFor(learner.services(), {.mode = Mode::Endless}),
                  report.run.result.summary.score);
    }
}

class LearntKeysInZone : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Adventure, LearntKeysInZone, testing::Range(1, 7));

TEST_P(LearntKeysInZone, EveryActCanBeFinishedWithTheHomeRow) {
    Learner learner{50_wpm, {}, 1, kLearntOnly};
    learner.grant(U"asdfghjkl");
    for (int level = 1; level <= 4; ++level) {
        const std::string act = std::to_string(GetParam()) + '-' + std::to_string(level);
        const RunReport report = learner.play({.mode = Mode::Adventure,
                                               .typistSpeed = 50_wpm,
                                               .difficulty = Difficulty::Relaxed,
                                               .act = act});
        EXPECT_EQ(report.run.result.ending, run::Ending::FinishLine) << act;
        EXPECT_TRUE(typing::holdsAll(U"asdfghjkl;", keysOffered(learner.events)))
            << act << ' ' << toUtf8(keysOffered(learner.events));
    }
}

TEST(LearntKeys, LeaveTestsAndTheUsualSettingAlone) {
    Learner limited{60_wpm, {}, 1, kLearntOnly};
    EXPECT_FALSE(limited.prepare({.mode = Mode::Daily}).setup.rules.ownWordsOnly);
    Learner usual{60_wpm, {}};
    EXPECT_GT(usual.prepare({.mode = Mode::Endless}).setup.vocabulary->entries.size(), 1000U);
}

}  // namespace
}  // namespace qd::game
