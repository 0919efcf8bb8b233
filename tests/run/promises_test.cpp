// The three promises of the pace model, over seeded runs of the shipped zones. The seed picks the
// first zone, and a run is long enough to meet its fork, its boss and the next zone.
// They are checked at a fixed pace, and on the modes' own rules, where the pace may rise and the
// course adapt.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <deque>

#include "game/modes/spec.hpp"
#include "run/bot/autopilot.hpp"
#include "run/test_run.hpp"

namespace qd::run {
namespace {

constexpr std::array kPaces{12_wpm, 25_wpm, 60_wpm, 120_wpm, 220_wpm};
constexpr std::uint64_t kSeeds = 8;
constexpr Seconds kRunTime{100.0};
/// Of the player's recent speed, on `normal`.
constexpr double kStartingShare = 0.65;

Seconds keyTime(Wpm speed) {
    return Chars{1.0} / toCharRate(speed);
}

Seconds keyTimeAtPace(const TestRun& run) {
    return Chars{1.0} / run.state().pace.now();
}

/// A mode's rules as they ship, or with none, an endless run at a fixed pace.
class Promise : public testing::TestWithParam<std::optional<Mode>> {
protected:
    /// The pace starts at about `pace`.
    static RunSetup setupFor(Wpm pace, std::uint64_t seed) {
        RunSetup setup = setupAt(pace, seed);
        if (GetParam()) {
            setup.rules = rulesFor(*GetParam());
            setup.fixedPace = false;
            setup.pace.reset();
            setup.recentSpeed = pace / kStartingShare;
        }
        // Between them, the seeds hold every card.
        for (std::size_t card = seed; setup.rules.extras && card < kCardSpecs.size();
             card += kSeeds) {
            setup.cards.push_back(kCardSpecs.at(card).name);
        }
        return setup;
    }

    /// A mode takes a different pair of the seeds at each pace.
    static void forEachRun(const std::function<void(Wpm, std::uint64_t)>& check) {
        std::uint64_t seed = 0;
        for (const Wpm pace : kPaces) {
            for (std::uint64_t run = 0; run < (GetParam() ? 2 : kSeeds); ++run) {
                SCOPED_TRACE(testing::Message{} << pace.value << " wpm, seed " << seed);
                check(pace, seed);
                seed = (seed + 3) % kSeeds;
            }
        }
    }
};

/// Where the course adapts, other intervals get other words, so two runs cannot be compared.
class SetCoursePromise : public Promise {};

std::vector<std::optional<Mode>> rulesToCheck(bool adaptingToo) {
    std::vector<std::optional<Mode>> modes{std::nullopt};
    for (const game::ModeSpec& spec : game::modeSpecs()) {
        // The adventure's levels are tried one by one, in acts/levels_test.cpp.
        const bool improvises =
            spec.entrance != game::Entrance::Puzzles && spec.entrance != game::Entrance::Map;
        if (improvises && (adaptingToo || !spec.rules.adapts)) {
            modes.emplace_back(spec.mode);
        }
    }
    return modes;
}

std::string nameOfRules(const testing::TestParamInfo<std::optional<Mode>>& rules) {
    return std::string{rules.param ? nameOf(*rules.param) : "fixed"};
}

INSTANTIATE_TEST_SUITE_P(Rules, Promise, testing::ValuesIn(rulesToCheck(true)), nameOfRules);
INSTANTIATE_TEST_SUITE_P(Rules, SetCoursePromise, testing::ValuesIn(rulesToCheck(false)),
                         nameOfRules);

void pressEagerly(TestRun& run) {
    if (const auto key = suggestKey(run.run())) {
        run.press(std::get<Typed>(*key).character);
    }
}

TEST_P(Promise, ATypistWhoHoldsThePaceNeverCrashes) {
    forEachRun([](Wpm pace, std::uint64_t seed) {
        // Half take every side word, and some leave out the spaces or have no quills.
        RunSetup setup = setupFor(pace, seed);
        setup.difficulty = seed % 3 == 0 ? Difficulty::Hard : Difficulty::Normal;
        TestRun run{setup};
        while (run.now() < kRunTime * 1.5) {
            while (seed % 4 == 1 && run.arsenal().takeQuill()) {
            }
            const typing::Matcher& matcher = run.state().matcher;
            if (seed >= kSeeds / 2) {
                pressEagerly(run);
            } else {
                run.press(seed == 2 ? matcher.words()[matcher.current()][matcher.typed()]
                                    : run.nextKey());
            }
            run.wait(keyTimeAtPace(run));
        }
        EXPECT_EQ(run.count<Crashed>(), 0);
        EXPECT_EQ(run.count<BossArrived>() > 0, setup.rules.extras);
    });
}

/// The word of the first crash, or one past the last word typed.
WordNumber firstCrash(const RunSetup& setup, const std::vector<Seconds>& intervals) {
    TestRun run{setup};
    for (const Seconds interval : intervals) {
        // The slow leap rests the marker, and comes with emeralds, which go by the clock.
        run.tally().emeralds = 0;
        // So do bosses, and one that is beaten attacks no more.
        if (run.state().boss.hasMet()) {
            return WordNumber{1'000'000};
        }
        run.press(run.nextKey());
        run.wait(interval);
        const auto& words = run.state().course.words();
        if (const auto crashed = std::ranges::find(words, true, &Stretch::crashed);
            run.tally().crashes > 0) {
            return words.first() + static_cast<std::size_t>(crashed - words.begin());
        }
    }
    return run.current() + 100;
}

TEST_P(SetCoursePromise, ShorteningIntervalsNeverMovesTheFirstCrashEarlier) {
    int crashes = 0;
    forEachRun([&](Wpm pace, std::uint64_t seed) {
        Random random{Seed{seed}};
        std::vector<Seconds> intervals(static_cast<std::size_t>(kRunTime / keyTime(pace)));
        for (Seconds& interval : intervals) {
            // About the pace, with now and then a stall of about the bank.
            const bool stalls = random.chance(keyTime(pace) / 12s);
            interval = keyTime(pace) * 0.75 * std::exp(0.5 * random.normal()) +
                       Seconds{stalls ? random.between(1.5, 5.0) : 0.0};
        }
        RunSetup setup = setupFor(pace, seed);
        // A pace that was only guessed is lowered for the slower typist alone.
        setup.pace = pace;
        // Some cards judge the rhythm.
        setup.cards.clear();
        WordNumber last = firstCrash(setup, intervals);
        for (int round = 0; round < 4; ++round) {
            for (Seconds& interval : intervals) {
                interval *= random.chance(0.2) ? random.unit() : 1.0;
            }
            const WordNumber next = firstCrash(setup, intervals);
            ASSERT_GE(next, last);
            crashes += next > last ? 1 : 0;
            last = next;
        }
    });
    EXPECT_GT(crashes, GetParam() ? 4 : 12) << "too few runs crashed for this to show anything";
}

TEST_P(Promise, AnArmedActionStartsWithinAThirdOfASecond) {
    forEachRun([](Wpm pace, std::uint64_t seed) {
        TestRun run{setupFor(pace * kStartingShare, seed)};
        Random random{Seed{seed}};
        std::deque<Seconds> armed;
        int started = 0;
        run.watch([&] {
            for (const Event& event : std::exchange(run.events(), {})) {
                const auto* word = std::get_if<WordDone>(&event);
                const auto* action = std::get_if<ActionBegan>(&event);
                if (word != nullptr && word->action) {
                    armed.push_back(run.now() - kTick);
                } else if (action != nullptr && action->kind != ActionKind::Hurt &&
                           action->kind != ActionKind::Transform && !armed.empty()) {
                    EXPECT_LT((run.now() - armed.front()).count(), 0.35);
                    armed.pop_front();
                    ++started;
                }
            }
        });
        while (run.now() < kRunTime) {
            pressEagerly(run);
            run.wait(keyTimeAtPace(run) * kStartingShare * std::exp(0.5 * random.normal() - 0.125));
        }
        run.wait(350ms);
        EXPECT_TRUE(armed.empty());
        EXPECT_GT(started, 2);
    });
}

bool isTouchingAHazard(const world::World& world, const world::Box& hero) {
    return std::ranges::any_of(world.obstacles,
                               [&](const world::Obstacle& obstacle) {
                                   return obstacle.route == world.heroRoute() &&
                                          touches(hero, obstacle.hitbox());
                               }) ||
           std::ranges::any_of(world.battle.enemies(), [&](const world::Enemy& enemy) {
               return enemy.danger() && touches(hero, *enemy.danger());
           });
}

TEST_P(Promise, HeCrashesJustWhenADeadlineIsMissedAndOtherwiseTouchesNothing) {
    int crashes = 0;
    forEachRun([&](Wpm pace, std::uint64_t seed) {
        TestRun run{setupFor(pace, seed)};
        run.tally().lives = 1000;
        Random random{Seed{seed}};
        std::optional<Seconds> missedAt;
        int seen = 0;
        run.watch([&] {
            const auto next = run.state().course.firstWith(Cue::Waiting);
            if (std::exchange(seen, run.tally().crashes) != run.tally().crashes) {
                ASSERT_TRUE(missedAt) << "a crash with time in hand at " << run.now().count();
                missedAt.reset();
                ++crashes;
            } else if (missedAt) {
                ASSERT_LT((run.now() - *missedAt).count(), 0.25);
            } else if (next && run.state().pace.until(run.state().course[*next].end) <= 0s) {
                missedAt = run.now();
                ASSERT_NEAR(run.hero().distance().value, run.state().course[*next].takeOff.value,
                            40.0);
            } else if (run.hero().action().kind != ActionKind::Hurt) {
                ASSERT_FALSE(isTouchingAHazard(run.world(), run.hero().hitbox()));
            }
        });
        // Keys come on the tick, so that the watcher sees every deadline pass.
        while (run.now() < kRunTime * 1.5 && !testing::Test::HasFailure()) {
            run.tally().emeralds = 0;
            pressEagerly(run);
            const Seconds stall{random.chance(keyTime(pace) / 4s) ? random.between(2.0, 7.0) : 0.0};
            run.wait(kTick * std::round((keyTime(pace) * random.unit() + stall) / kTick));
        }
    });
    EXPECT_GT(crashes, GetParam() ? 25 : 100);
}

TEST_P(Promise, TextNeverChangesOrRunsOutWhateverTheKeys) {
    forEachRun([](Wpm pace, std::uint64_t seed) {
        RunSetup setup = setupFor(pace, seed);
        setup.rules.prism = true;
        TestRun run{setup};
        run.tally().lives = 1000;
        Random random{Seed{seed}};
        std::vector<Text> seen;
        for (int key = 0; key < 900; ++key) {
            const auto first = static_cast<std::size_t>(run.current());
            auto ribbon = run.ribbon();
            // A pair is both its words, whichever stands in the text.
            for (std::size_t ahead = 0; ahead < ribbon.size(); ++ahead) {
                const auto& pair = run.state().course[run.current() + ahead].plan.pair;
                ASSERT_TRUE(!pair || ribbon[ahead] == pair->lower || ribbon[ahead] == pair->upper);
                ribbon[ahead] = pair ? pair->lower + U'/' + pair->upper : ribbon[ahead];
            }
            ASSERT_TRUE(std::equal(seen.begin() + static_cast<std::ptrdiff_t>(first), seen.end(),
                                   ribbon.begin()));
            seen.resize(first);
            seen.insert(seen.end(), ribbon.begin(), ribbon.end());
            if (random.chance(0.85)) {
                pressEagerly(run);
            } else if (random.chance(0.05)) {
                run.run().pause();
            } else {
                run.press(random.pick(TextView{U"abeopstu "}));
            }
            // Bursts with no time between their keys, too.
            const Seconds interval =
                random.chance(0.01) ? Seconds{8.0} : std::min<Seconds>(keyTime(pace), 200ms);
            run.wait(key / 150 % 3 == 2 ? 0s : interval);
        }
    });
}

TEST(Replay, TheSameSeedAndKeysGiveTheSameRun) {
    const auto play = [] {
        RunSetup setup = setupAt(50_wpm, 3);
        setup.fixedPace = false;
        TestRun run{setup};
        while (run.now() < 120s) {
            pressEagerly(run);
            run.wait(171ms);
        }
        return run.run().result();
    };
    const RunResult one = play();
    const RunResult other = play();
    EXPECT_EQ(one.keys, other.keys);
    EXPECT_EQ(one.summary.score, other.summary.score);
    EXPECT_EQ(one.summary.distance, other.summary.distance);
}

}  // namespace
}  // namespace qd::run
