#include <gmock/gmock.h>

#include "support/simulated_run.hpp"

namespace qd::run {
namespace {

// `quilldash-balance` has the whole picture. These keep its main lines from drifting.
std::vector<Simulated> runsAt(Wpm speed, double slips,
                              const std::function<void(RunSetup&)>& choose = {},
                              const Intent& intent = suggestKey, std::uint64_t seeds = 7) {
    std::vector<Simulated> runs;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        RunSetup setup = endlessFor(speed, seed);
        if (choose) {
            choose(setup);
        }
        runs.push_back(simulate(setup, Typist{speed, Percent{slips}, Seed{seed}}, intent));
    }
    return runs;
}

Points medianScoreOf(const std::vector<Simulated>& runs) {
    std::vector<Points> scores(runs.size());
    std::ranges::transform(runs, scores.begin(),
                           [](const Simulated& run) { return run.summary.score; });
    return medianOf(scores);
}

TEST(Tuning, RunsHaveTheirShapeAtEverySpeedAndFasterOnesScoreMore) {
    Points slower;
    for (const Wpm speed : {12_wpm, 50_wpm, 150_wpm}) {
        SCOPED_TRACE(speed.value);
        const std::vector<Simulated> runs = runsAt(speed, 3.0);
        std::vector<Seconds> lengths;
        std::vector<Seconds> fights;
        std::vector<int> cards;
        std::vector<int> enemies;
        for (const Simulated& run : runs) {
            lengths.push_back(run.length);
            fights.insert(fights.end(), run.fights.begin(), run.fights.end());
            EXPECT_LT(run.firstRush.value(), 30s);
            cards.push_back(run.cards);
            enemies.push_back(run.enemies);
            EXPECT_LT(run.length / run.movesAndShots, 5s);
        }
        EXPECT_GE(medianOf(cards), 2);
        EXPECT_GE(medianOf(enemies), 8);
        EXPECT_NEAR(medianOf(lengths) / 60s, 5.5, 2.5);
        EXPECT_NEAR(medianOf(fights).count(), 27.5, 7.5);
        EXPECT_GT(std::ranges::min(fights), 10s);
        EXPECT_GT(medianScoreOf(runs), slower);
        slower = medianScoreOf(runs);
    }
}

TEST(Tuning, SpeedAndRiskPay) {
    const Points usual = medianScoreOf(runsAt(60_wpm, 3.0));
    // These two are closer than the luck of seven runs.
    EXPECT_GT(medianScoreOf(runsAt(95_wpm, 2.0, {}, suggestKey, 21)),
              medianScoreOf(runsAt(60_wpm, 0.0, {}, suggestKey, 21)));
    EXPECT_GT(medianScoreOf(runsAt(60_wpm, 3.0,
                                   [](RunSetup& setup) { setup.difficulty = Difficulty::Hard; })),
              usual);
    EXPECT_LT(medianScoreOf(runsAt(60_wpm, 3.0, [](RunSetup& setup) { setup.pace = 5_wpm; })),
              usual);
}

TEST(Tuning, WhoeverTypesOnlyTheRibbonGoesSuper) {
    for (const Wpm speed : {15_wpm, 90_wpm}) {
        EXPECT_GE(
            std::ranges::count(runsAt(speed, 3.0, {}, ribbonOnly), true, &Simulated::wentSuper), 6)
            << speed.value;
    }
}

}  // namespace
}  // namespace qd::run
