#include <gmock/gmock.h>

#include "run/test_run.hpp"
#include "support/simulated_run.hpp"

namespace qd::run {
namespace {

/// With the zone's boss just arrived.
class BossRun : public TestRun {
public:
    explicit BossRun(std::string_view zone, Wpm speed = 60_wpm) : TestRun{setupIn(zone, speed)} {
        Random random{Seed{1}};
        while (count<BossArrived>() == 0) {
            wait(Chars{1.0} / toCharRate(speed) * std::exp(0.5 * random.normal() - 0.125));
            press(nextKey());
        }
    }

    /// `key` presses one, after its interval.
    Seconds fight(const std::function<void()>& key) {
        while (state().boss.results().empty()) {
            key();
        }
        return state().boss.results().front().took;
    }

    void typeKey(Seconds interval) { type(Text{nextKey()}, interval); }

    bool isInked() const { return state().boss.ink()->hides(current()); }

    /// As one who has not read ahead, and so waits for the ink to run off.
    void typeKeyInSight(Seconds interval) {
        waitUntil([&] { return !state().boss.isOn() || !isInked(); });
        typeKey(interval);
    }

    /// To the second letter of a word that has at least three more.
    void beginInkedWord() {
        while (state().matcher.typed() != 1 || !isInked() || word().plan.text.size() < 4) {
            typeKey(200ms);
        }
    }

private:
    static RunSetup setupIn(std::string_view zone, Wpm speed) {
        RunSetup setup = endlessFor(speed, 1);
        setup.firstZone = shippedZone(zone);
        setup.difficulty = Difficulty::Relaxed;
        return setup;
    }
};

void expectAboutHalf(Seconds keeping, Seconds ignoring) {
    EXPECT_NEAR(keeping / ignoring, 0.55, 0.13) << keeping.count() << " s and " << ignoring.count();
    EXPECT_NEAR(ignoring.count(), 32.0, 4.1);
}

TEST(Bosses, DrillerFallsToBurstsWhileItsHatchIsOpen) {
    BossRun bursts{"sunny-coast"};
    BossRun steady{"sunny-coast"};
    expectAboutHalf(bursts.fight([&] {
        bursts.typeKey(std::get<Hatch>(bursts.state().boss.guard()->state()).isOpen() ? 135ms
                                                                                      : 380ms);
    }),
                    steady.fight([&] { steady.typeKey(200ms); }));
}

TEST(Bosses, CrusherFallsToCleanWords) {
    BossRun clean{"sunset-canyon"};
    BossRun sloppy{"sunset-canyon"};
    expectAboutHalf(clean.fight([&] { clean.typeKey(200ms); }), sloppy.fight([&] {
        sloppy.type(sloppy.state().matcher.typed() == 1 ? U"#" : U"", 0s);
        sloppy.typeKey(200ms);
    }));
}

TEST(Bosses, SmudgeFallsToWordsThatAreTypedUnderItsInk) {
    BossRun reading{"inkwell-marsh"};
    BossRun waiting{"inkwell-marsh"};
    BossRun guessing{"inkwell-marsh"};
    const Seconds read = reading.fight([&] { reading.typeKey(200ms); });
    expectAboutHalf(read, waiting.fight([&] { waiting.typeKeyInSight(200ms); }));
    expectAboutHalf(read, guessing.fight([&] {
        guessing.type(guessing.state().matcher.typed() == 1 ? U"#" : U"", 0s);
        guessing.typeKey(200ms);
    }));
}

TEST(Bosses, SmudgeFallsEvenToABeginnerWhoWaitsToSeeEveryWord) {
    BossRun run{"inkwell-marsh", 12_wpm};
    EXPECT_GT(run.fight([&] { run.typeKeyInSight(1s); }), 20s);
    EXPECT_EQ(run.count<BossDefeated>(), 1);
    EXPECT_EQ(run.count<BossPhaseBegan>(), 2);
}

TEST(Bosses, SmudgeInksNothingUntilItsRuleCanHaveBeenRead) {
    BossRun run{"inkwell-marsh"};
    for (int key = 0; key < 9; ++key) {
        run.typeKey(200ms);
        EXPECT_FALSE(run.isInked());
    }
}

TEST(Bosses, AWrongKeyOrAHesitationUnveilsSmudgesWordForGood) {
    for (const bool slips : {true, false}) {
        BossRun run{"inkwell-marsh"};
        run.beginInkedWord();
        run.typeKey(400ms);
        EXPECT_TRUE(run.isInked());
        if (slips) {
            run.press(U'#');
        } else {
            run.wait(700ms);
        }
        EXPECT_FALSE(run.isInked());
        run.typeKey(200ms);
        EXPECT_FALSE(run.isInked());

        run.typeWord();
        run.typeKey(200ms);
        EXPECT_FALSE(run.isInked());
        run.typeKey(200ms);
        EXPECT_TRUE(run.isInked() || run.state().matcher.typed() == 0);
    }
}

TEST(Bosses, FrostwingFallsToAnEvenBeat) {
    BossRun even{"avalanche-peak"};
    BossRun jerky{"avalanche-peak"};
    int keys = 0;
    expectAboutHalf(even.fight([&] { even.typeKey(200ms); }),
                    jerky.fight([&] { jerky.typeKey(++keys % 2 == 0 ? 70ms : 330ms); }));
}

TEST(Bosses, SplitterFallsToTheWordOfTheBodyThatIsAboutToFire) {
    BossRun choosing{"neon-city"};
    BossRun ribbon{"neon-city"};
    expectAboutHalf(choosing.fight([&] {
        const BossFight& boss = choosing.state().boss;
        if (choosing.state().matcher.typed() > 0) {
            choosing.typeWord();
        } else {
            choosing.type(U" " + boss.targets().at(std::get<Swarm>(boss.guard()->state()).charged));
        }
    }),
                    ribbon.fight([&] { ribbon.typeKey(200ms); }));
}

TEST(Bosses, EachZoneEndsInItsOwnWhichGoesThroughItsPhasesAndDropsThreeCards) {
    TestRun run{setupAt(30_wpm, 0)};
    const auto zones = static_cast<int>(shippedZoneRules().size());
    run.typeUntil([&] { return run.count<ZoneEntered>() == zones + 1; });
    std::vector<std::string_view> beaten;
    for (const BossDefeated& boss : run.all<BossDefeated>()) {
        beaten.push_back(boss.kind.text);
    }
    ASSERT_EQ(std::ssize(beaten), zones);
    for (const ZoneId zone : everyShippedZone()) {
        EXPECT_EQ(beaten.at(indexOf(zone)), shippedZoneRules().at(indexOf(zone)).boss.text);
    }
    EXPECT_EQ(run.count<BossPhaseBegan>(), 2 * zones);
    EXPECT_THAT(run.all<CardsOffered>(),
                testing::Each(testing::Field(&CardsOffered::choices, testing::SizeIs(3))));
}

TEST(Bosses, NoWeaponBringsOneDownInUnderTenSeconds) {
    BossRun run{"sunny-coast"};
    const Seconds took = run.fight([&] {
        run.arsenal().take({PowerUp::Bomb}, {}, run.tally(), run.events());
        run.type(U" bomb");
    });
    EXPECT_EQ(run.count<BossDefeated>(), 1);
    EXPECT_GT(took, 10s);
}

TEST(Bosses, OneThatIsBeatenAttacksNoMoreEvenInWordsPlannedBetweenTwoTicks) {
    TestRun run{setupAt(120_wpm, 0)};
    run.typeUntil([&] { return run.count<BossDefeated>() == 1; }, 40ms);
    const WordNumber unplanned = run.state().course.words().pastLast();
    while (run.word().plan.boss != nullptr) {
        EXPECT_FALSE(run.current() >= unplanned && run.word().plan.isHazard());
        run.typeWord(0s);
    }
    EXPECT_GT(run.current(), unplanned + 8);
}

TEST(Bosses, OneThatOutlastsThePlayerFleesAndLeavesTwoCards) {
    BossRun run{"sunny-coast"};
    ASSERT_TRUE(run.waitUntil([&] { return run.count<BossFled>() == 1; }));
    EXPECT_NEAR(run.state().boss.results().at(0).took.count(), 36.0, 0.02);
    EXPECT_EQ(run.all<CardsOffered>().at(0).choices.size(), 2U);
}

}  // namespace
}  // namespace qd::run
