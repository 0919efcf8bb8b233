#include <gmock/gmock.h>

#include "race/heats.hpp"

namespace qd::race {
namespace {

int winsOfTheSlower(bool handicap, int races, Seconds time = kRaceTime) {
    const std::array entrants{entrantOf(U"Child", 15_wpm), entrantOf(U"Parent", 90_wpm)};
    const std::array racers{entrants[0].racer, entrants[1].racer};
    int wins = 0;
    for (int race = 0; race < races; ++race) {
        Random seeds{static_cast<Seed>(race)};
        const Heat heat = heatOf(speedToWriteFor(racers, handicap), handicap, seeds.split(), time);
        std::vector<Place> places;
        for (const Entrant& entrant : entrants) {
            const Leg leg = legOf(heat, entrant.racer, racers);
            places.push_back(
                placeAfter(leg, entrant, keysFor(leg, entrant.racer.speed(), seeds.split())));
        }
        wins += orderOf(places).front() == 0 ? 1 : 0;
    }
    testing::Test::RecordProperty("wins", wins);
    return wins;
}

TEST(Handicap, AChildOf15AndAParentOf90EachWinTheirShare) {
    EXPECT_THAT(winsOfTheSlower(true, 60), testing::AllOf(testing::Ge(21), testing::Le(39)));
}

TEST(Handicap, EvenAShortRaceIsEven) {
    EXPECT_THAT(winsOfTheSlower(true, 60, 8s), testing::AllOf(testing::Ge(18), testing::Le(42)));
}

TEST(Handicap, WithoutItTheFasterAlwaysWins) {
    EXPECT_EQ(winsOfTheSlower(false, 30), 0);
}

std::vector<Key> evenKeys(const Leg& leg, Wpm speed) {
    std::vector<Key> keys = keysFor(leg, speed, Seed{});
    double count = 0.0;
    for (Key& key : keys) {
        key.time = std::chrono::round<Micros>(Chars{++count} / toCharRate(speed));
    }
    return keys;
}

TEST(Handicap, WhoeverMostBeatsTheirUsualWinsWhereverTheirWordsEnd) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const std::array entrants{entrantOf(U"A", 12_wpm), entrantOf(U"B", 33_wpm),
                                  entrantOf(U"C", 120_wpm)};
        const std::array racers{entrants[0].racer, entrants[1].racer, entrants[2].racer};
        const Heat heat = heatOf(120_wpm, true, Seed{seed});
        std::vector<Place> places;
        for (std::size_t index = 0; index < entrants.size(); ++index) {
            const double over = 0.04 + 0.01 * static_cast<double>((index + seed) % 3);
            const Leg leg = legOf(heat, racers.at(index), racers);
            places.push_back(placeAfter(leg, entrants.at(index),
                                        evenKeys(leg, racers.at(index).speed() * (1.0 + over))));
            EXPECT_NEAR(places.back().overUsual.value, over * 100.0, 0.3);
            EXPECT_LT(leg.goal - lengthOf(leg.heat.words), Chars{3.0});
        }
        EXPECT_EQ((orderOf(places).front() + seed) % 3, 2);
    }
}

TEST(Lane, ACrashCostsASecondHoweverLongTheStallAndNeverEndsTheRace) {
    const Entrant entrant = entrantOf(U"A", 60_wpm);
    const Leg leg = legOf(heatOf(60_wpm, false), entrant.racer, {&entrant.racer, 1});
    std::vector<Key> keys = evenKeys(leg, 60_wpm);
    const Place clean = placeAfter(leg, entrant, keys);
    for (Key& key : std::span{keys}.subspan(40)) {
        key.time += 40s;
    }
    const Place crashed = placeAfter(leg, entrant, keys);

    EXPECT_EQ(clean.crashes, 0);
    EXPECT_EQ(crashed.crashes, 1);
    EXPECT_NEAR((crashed.finish.value() - clean.finish.value()).count(), 41.0, 0.01);
}

TEST(Lane, MashingPastTheLettersWinsNothing) {
    const Entrant entrant = entrantOf(U"A", 20_wpm);
    const Leg leg = legOf(heatOf(20_wpm, false), entrant.racer, {&entrant.racer, 1});
    std::vector<Key> keys;
    keys.reserve(400);
    for (int key = 0; key < 400; ++key) {
        keys.push_back({40ms * key, key % 2 == 0 ? Stroke{Typed{U'q'}} : Stroke{Command::Enter}});
    }
    keys.insert(keys.begin(), {0ms, Typed{leg.heat.words.front().front()}});

    const Place mashed = placeAfter(leg, entrant, keys);

    EXPECT_GT(mashed.finish.value(), kRaceTime * 0.9);
}

TEST(Heat, EveryoneMeetsTheSameHazardsOnTheSameWords) {
    const auto hazardsFor = [](Wpm usual) {
        const Entrant entrant = entrantOf(U"A", usual);
        const run::RunSetup setup =
            setupFor({heatOf(60_wpm, false), {}}, entrant, shippedZoneRules());
        const auto planner = setup.rules.planner(setup, setup.seed);
        std::vector<const world::ObstacleSpec*> hazards;
        while (!planner->exhausted()) {
            hazards.push_back(planner->next({.speed = toCharRate(usual)}).obstacle);
        }
        return hazards;
    };
    EXPECT_EQ(hazardsFor(12_wpm), hazardsFor(140_wpm));
    EXPECT_THAT(hazardsFor(12_wpm), testing::Contains(testing::NotNull()).Times(testing::Ge(8)));
}

TEST(Rivals, EachTypesInCharacterAndAtTheSpeedThatWasSet) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Heat heat = heatOf(50_wpm, false, Seed{seed});
        const Leg leg{heat, lengthOf(heat.words)};
        const auto rivalAs = [&](Runner runner) {
            return rivalFor({.runner = runner, .usual = 50_wpm}, leg, Seed{seed});
        };
        const auto longestGap = [](const Rival& rival) {
            Micros longest{};
            for (std::size_t key = 1; key < rival.keys.size(); ++key) {
                longest = std::max(longest, rival.keys[key].time - rival.keys[key - 1].time);
            }
            return longest;
        };
        const Rival pip = rivalAs(Runner::Pip);
        const Rival moss = rivalAs(Runner::Moss);
        const Rival juno = rivalAs(Runner::Juno);
        for (const Rival* rival : {&pip, &moss, &juno}) {
            EXPECT_NEAR(placeAfter(leg, rival->entrant, rival->keys).wpm.value, 50.0, 1.0);
        }
        EXPECT_GT(longestGap(pip), 1500ms);
        EXPECT_LT(longestGap(moss), 500ms);
        EXPECT_EQ(placeAfter(leg, moss.entrant, moss.keys).accuracy, Percent{100.0});
        EXPECT_LT(placeAfter(leg, pip.entrant, pip.keys).accuracy, Percent{100.0});
        EXPECT_GT(juno.keys[juno.keys.size() * 3 / 4].time, juno.keys.back().time * 0.79);
    }
}

}  // namespace
}  // namespace qd::race
