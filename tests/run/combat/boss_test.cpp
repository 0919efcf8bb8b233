#include <gmock/gmock.h>

#include "run/test_run.hpp"
#include "support/simulated_run.hpp"

namespace qd::run {
namespace {

/// At 60 wpm, with the zone's boss just arrived.
class BossRun : public TestRun {
public:
    explicit BossRun(std::uint8_t zone, Difficulty difficulty = Difficulty::Relaxed)
        : TestRun{setupIn(zone, difficulty)} {
        Random random{Seed{1}};
        while (count<BossArrived>() == 0) {
            wait(200ms * std::exp(0.5 * random.normal() - 0.125));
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

private:
    static RunSetup setupIn(std::uint8_t zone, Difficulty difficulty) {
        RunSetup setup = endlessFor(60_wpm, 1);
        setup.firstZone = ZoneId{zone};
        setup.difficulty = difficulty;
        return setup;
    }
};

void expectAboutHalf(Seconds keeping, Seconds ignoring) {
    EXPECT_NEAR(keeping / ignoring, 0.55, 0.13) << keeping.count() << " s and " << ignoring.count();
    EXPECT_NEAR(ignoring.count(), 32.0, 4.1);
}

TEST(Bosses, DrillerFallsToBurstsWhileItsHatchIsOpen) {
    BossRun bursts{0};
    BossRun steady{0};
    expectAboutHalf(bursts.fight([&] {
        bursts.typeKey(std::get<Hatch>(bursts.state().boss.guard()->state()).isOpen() ? 135ms
                                                                                      : 380ms);
    }),
                    steady.fight([&] { steady.typeKey(200ms); }));
}

TEST(Bosses, CrusherFallsToCleanWords) {
    BossRun clean{1};
    BossRun sloppy{1};
    expectAboutHalf(clean.fight([&] { clean.typeKey(200ms); }), sloppy.fight([&] {
        sloppy.type(sloppy.state().matcher.typed() == 1 ? U"#" : U"", 0s);
        sloppy.typeKey(200ms);
    }));
}

TEST(Bosses, FrostwingFallsToAnEvenBeat) {
    BossRun even{2};
    BossRun jerky{2};
    int keys = 0;
    expectAboutHalf(even.fight([&] { even.typeKey(200ms); }),
                    jerky.fight([&] { jerky.typeKey(++keys % 2 == 0 ? 70ms : 330ms); }));
}

TEST(Bosses, SplitterFallsToTheWordOfTheBodyThatIsAboutToFire) {
    BossRun choosing{3};
    BossRun ribbon{3};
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
    run.typeUntil([&] { return run.count<ZoneEntered>() == 5; });
    std::vector<std::string_view> beaten;
    for (const BossDefeated& boss : run.all<BossDefeated>()) {
        beaten.push_back(boss.kind.text);
    }
    EXPECT_THAT(beaten, testing::ElementsAre("driller", "crusher", "frostwing", "splitter"));
    EXPECT_EQ(run.count<BossPhaseBegan>(), 8);
    EXPECT_THAT(run.all<CardsOffered>(),
                testing::Each(testing::Field(&CardsOffered::choices, testing::SizeIs(3))));
}

TEST(Bosses, NoWeaponBringsOneDownInUnderTenSeconds) {
    BossRun run{0};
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
    BossRun run{0};
    ASSERT_TRUE(run.waitUntil([&] { return run.count<BossFled>() == 1; }));
    EXPECT_NEAR(run.state().boss.results().at(0).took.count(), 36.0, 0.02);
    EXPECT_EQ(run.all<CardsOffered>().at(0).choices.size(), 2U);
}

}  // namespace
}  // namespace qd::run
