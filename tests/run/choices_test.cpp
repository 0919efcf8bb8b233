#include <gmock/gmock.h>

#include "run/test_run.hpp"
#include "support/simulated_run.hpp"

namespace qd::run {
namespace {

/// At a pair, with a combo to lose.
class PairRun : public TestRun {
public:
    explicit PairRun(bool atBank = false) : TestRun{endlessFor(60_wpm, 2)} {
        typeUntil([&] {
            return word().plan.pair &&
                   (word().plan.pair->prize.kind == Prize::Kind::Carry) == atBank;
        });
        pair = *word().plan.pair;
        type(U" ");
    }

    Pair pair;
};

TEST(Pairs, BothWordsAreLiveUntilTheFirstLetterPicksOne) {
    for (const bool upper : {false, true}) {
        PairRun run;
        const Text word = upper ? run.pair.upper : run.pair.lower;
        EXPECT_GT(run.pair.upper.size(), run.pair.lower.size() + 2);
        EXPECT_THAT(run.all<PromptsChanged>().back().choices,
                    testing::IsSupersetOf({toUtf8(run.pair.lower), toUtf8(run.pair.upper)}));
        run.type(word.substr(0, 1));
        EXPECT_THAT(run.all<PromptsChanged>().back().choices,
                    testing::ElementsAre(toUtf8(word.substr(1))));
        run.type(word.substr(1));
        EXPECT_EQ(run.all<PairTaken>().at(0).won, upper);
        EXPECT_EQ(
            run.state().matcher.caret(),
            run.state().course[WordNumber{static_cast<std::uint32_t>(run.current()) - 1}].end);
        const Figures figures = run.run().summary().figures;
        EXPECT_EQ(figures.errors, 0);
        EXPECT_NEAR(figures.wpm.value, 60.0, 1.0);
    }
}

TEST(Pairs, ASlipInTheUpperWordCostsThePrizeAndTheCombo) {
    PairRun run;
    ASSERT_GT(run.tally().tier, 2);
    run.type(run.pair.upper.substr(0, 2) + U'#' + run.pair.upper.substr(2));
    EXPECT_FALSE(run.all<PairTaken>().at(0).won);
    EXPECT_EQ(run.tally().tier, 1);
}

TEST(Pairs, BankTurnsRingsIntoScoreAndCarryIsAMultiplierThatACrashWipesOut) {
    PairRun banks{true};
    banks.tally().rings = Rings{70};
    banks.tally().emeralds = 0;
    banks.type(U"bank", 0s);
    EXPECT_EQ(banks.all<RingsBanked>().at(0).rings, Rings{60});
    EXPECT_GT(banks.all<RingsBanked>().at(0).points, Points{2400});

    PairRun carries{true};
    carries.type(U"carry");
    EXPECT_EQ(carries.tally().carryFactor(), 1.5);
    ASSERT_TRUE(carries.waitUntil([&] { return carries.count<Crashed>() == 1; }));
    EXPECT_EQ(carries.tally().carryFactor(), 1.0);
}

/// On the high road of a dare of this kind, at its first word.
std::unique_ptr<TestRun> dareOf(Dare dare) {
    for (std::uint64_t seed = 0;; ++seed) {
        auto run = std::make_unique<TestRun>(endlessFor(60_wpm, seed));
        run->typeUntil([&] { return run->word().plan.mark == Mark::ForkOpens; });
        if (run->word().plan.dare == dare) {
            run->type(U" " + Text{run->state().matcher.offers().textOf(typing::Offer::Fork)});
            run->typeWord();
            if (run->count<DareBegan>() == 1) {
                return run;
            }
        }
    }
}

bool isWon(Dare dare, Seconds interval, TextView slip) {
    const auto run = dareOf(dare);
    EXPECT_EQ(run->run().wordsInSight(),
              dare == Dare::Fog ? std::optional<std::size_t>{0} : std::nullopt);
    run->typeWord(interval);
    run->type(slip, 0s);
    run->typeUntil([&] { return run->count<DareEnded>() == 1; }, interval);
    const bool won = run->all<DareEnded>().front().won;
    EXPECT_EQ(run->world().fork->taken, won);
    EXPECT_EQ(run->tally().tier > 1, won);
    EXPECT_EQ(run->tally().scoreParts.at(static_cast<std::size_t>(ScoreSource::Choices)) > Points{},
              won);
    EXPECT_EQ(run->run().wordsInSight(), std::nullopt);
    return won;
}

TEST(Dares, EachIsWonByItsRuleAndBreakingItDropsHimWithNoPrizeOrCombo) {
    EXPECT_TRUE(isWon(Dare::Clean, 220ms, U""));
    EXPECT_FALSE(isWon(Dare::Clean, 200ms, U"#"));
    EXPECT_TRUE(isWon(Dare::Fast, 170ms, U"#"));
    EXPECT_FALSE(isWon(Dare::Fast, 200ms, U""));
    EXPECT_TRUE(isWon(Dare::Fog, 220ms, U"#"));
}

TEST(Dares, FallingFromTheHighRoadAtAnyMomentIsNoCrash) {
    for (int keys = 0; keys < 24; ++keys) {
        const auto run = dareOf(Dare::Clean);
        for (int key = 0; key < keys; ++key) {
            run->type(Text{run->nextKey()});
        }
        run->type(U"#", 100ms);
        run->typeUntil([&] { return run->word().plan.pair.has_value(); });
        EXPECT_EQ(run->count<Crashed>(), 0) << keys;
    }
}

}  // namespace
}  // namespace qd::run
