#include <gtest/gtest.h>

#include "run/set_pieces/rides/balloon.hpp"
#include "run/set_pieces/rides/cart.hpp"
#include "run/set_pieces/rides/collapse.hpp"
#include "run/set_pieces/rides/gallery.hpp"
#include "run/set_pieces/rides/ledge.hpp"
#include "run/set_pieces/rides/press.hpp"
#include "run/set_pieces/rides/rival.hpp"
#include "run/set_pieces/rides/snowball.hpp"
#include "run/test_run.hpp"

namespace qd::run::rides {
namespace {

/// An act at 60 wpm, typed as far as the end of its opening story.
template <typename Rule>
class Ride : public TestRun {
public:
    explicit Ride(std::string_view act) : TestRun{setupForAct(act, 60_wpm)} {
        typeUntil([this] { return run().part()->line.section != Section::Story; });
    }

    const Rule& rule() const { return *state().setPieces.template find<Rule>(); }
    /// The current word, with one wrong key after its first letter.
    void fumbleWord() {
        while (state().matcher.typed() == 0) {
            type(Text{nextKey()});
        }
        type(U"#");
        typeWord();
    }
    /// Until the current word is that of the next station.
    void typeToStation() {
        typeUntil([this] {
            return std::ranges::count(rule().stations(), current(), &Station::word) > 0;
        });
    }
};

/// Plays an act to its end, taking every upper word and dare. Returns its successes.
int successesIn(std::string_view act, Wpm speed, double slips, std::uint64_t seed = 1) {
    TestRun test{setupForAct(act, speed, seed)};
    Random random{Seed{seed}};
    const typing::Matcher& matcher = test.state().matcher;
    while (test.run().phase() != Phase::Over) {
        test.wait(Chars{1.0} / toCharRate(speed));
        const auto offers = matcher.liveOffers();
        const auto dare = std::ranges::find(offers, typing::Offer::Fork, &typing::LiveOffer::offer);
        if (random.chance(slips)) {
            test.press(U'#');
        } else if (matcher.atEnd() || (matcher.welcomesSpace() && !matcher.offers().begun())) {
            test.press(U' ');
        } else if (dare != offers.end()) {
            test.press(dare->text[dare->typed]);
        } else if (const TextView upper = matcher.otherOf(test.current()); !upper.empty()) {
            test.press(upper.front());
        } else {
            test.press(test.nextKey());
        }
    }
    return static_cast<int>(
        std::ranges::count(test.all<SetPiecePlayed>(), true, &SetPiecePlayed::won));
}

class RideGoal : public testing::TestWithParam<const char*> {};

TEST_P(RideGoal, IsWonByACarefulTypistAtAnySpeedAndMissedByASloppyOne) {
    const int goal = setupForAct(GetParam(), 60_wpm).act->goal.count;
    EXPECT_GE(successesIn(GetParam(), 15_wpm, 0.0), goal);
    EXPECT_GE(successesIn(GetParam(), 100_wpm, 0.0), goal);
    EXPECT_LT(successesIn(GetParam(), 100_wpm, 0.2), goal);
}

INSTANTIATE_TEST_SUITE_P(Rides, RideGoal,
                         testing::Values("1-2", "1-3", "2-1", "2-2", "2-3", "4-1", "4-2", "6-1",
                                         "6-2"));

TEST(CollapsingPier, OneSlipIsForgivenAndTwoSilenceTheBell) {
    Ride<CollapseRule> ride{"1-2"};
    ride.typeToStation();
    ride.fumbleWord();
    EXPECT_EQ(ride.rule().wins(), 1);

    const WordNumber bell = ride.current();
    ride.typeUntil([&] {
        return ride.current() > bell &&
               std::ranges::count(ride.rule().stations(), ride.current() + 1, &Station::word) > 0;
    });
    ride.fumbleWord();
    ride.fumbleWord();
    EXPECT_EQ(ride.rule().stations().at(1).outcome, Outcome::Lost);
}

TEST(CollapsingPier, ItNearsWhileHeStallsAndACrashDoesNotKnockHimOffIt) {
    Ride<CollapseRule> ride{"1-2"};
    ride.typeUntil([&] { return ride.word().cue == Cue::Waiting; });
    const Px takeOff = ride.word().takeOff;
    ride.tally().rings = {5};
    EXPECT_LT(ride.rule().nearness(), 0.2);
    ASSERT_TRUE(
        ride.waitUntil([&] { return ride.rule().nearness() > CollapseRule::kCracksReachHim; }));
    ASSERT_TRUE(ride.waitUntil([&] { return ride.count<Crashed>() > 0; }));
    ASSERT_TRUE(ride.waitUntil([&] { return !ride.hero().action().stuns; }));
    EXPECT_GE(ride.hero().distance(), takeOff - CollapseRule::kShortKnockBack - 5_px);
}

TEST(KiteFestival, OnlyTheUpperWordOfAPairWinsAKite) {
    TestRun test{setupForAct("1-3", 60_wpm)};
    const auto atPair = [&] { return test.word().plan.pair.has_value(); };
    test.typeUntil(atPair);
    test.typeWord();
    EXPECT_EQ(test.count<SetPiecePlayed>(), 0);
    test.typeUntil(atPair);
    test.type(U" " + test.word().plan.pair->upper);
    EXPECT_EQ(test.count<SetPiecePlayed>(), 1);
}

TEST(MineCart, CleanWordsLoadGemsAndSlipsSpillThem) {
    Ride<CartRule> ride{"2-1"};
    ride.typeUntil([&] { return ride.rule().gems() == 5; });
    for (int word = 0; word < 3; ++word) {
        ride.fumbleWord();
    }
    EXPECT_LT(ride.rule().gems(), 5);
    EXPECT_EQ(ride.rule().wins(), 0);
    ride.typeUntil([&] { return ride.rule().wins() == 1; });
    EXPECT_LE(ride.rule().gems(), 1);
}

TEST(RaceWithPip, SheStartsAheadIsOvertakenAndGainsOnASlip) {
    Ride<RivalRule> ride{"2-2"};
    EXPECT_GT(ride.rule().lead(), 2s);
    ride.typeUntil([&] { return ride.rule().lead() < 0s; });
    EXPECT_EQ(ride.rule().wins(), 0);
    const Seconds before = ride.rule().lead();
    ride.press(U'#');
    EXPECT_GT(ride.rule().lead(), before + 0.3s);
}

TEST(ShootingGallery, AGoldRocketPaysOnlyForACleanWord) {
    Ride<GalleryRule> ride{"2-3"};
    ride.typeToStation();
    EXPECT_EQ(ride.word().plan.enemy->kind.text, "rocket");
    ride.fumbleWord();
    EXPECT_EQ(ride.rule().wins(), 0);
    ride.typeToStation();
    ride.typeWord();
    EXPECT_EQ(ride.rule().wins(), 1);
}

TEST(ShootingGallery, HeNeverRunsOutOfQuills) {
    Ride<GalleryRule> ride{"2-3"};
    ride.typeUntil([&] { return ride.run().phase() == Phase::Over; });
    EXPECT_GT(ride.count<EnemyDestroyed>(), 30);
    EXPECT_EQ(ride.count(ActionKind::Spin), 0);
}

TEST(IcyLedge, AFlagGoesUpOnlyForACleanWord) {
    Ride<LedgeRule> ride{"4-1"};
    ride.typeToStation();
    EXPECT_EQ(ride.rule().tokenOf(ride.current()).text, "flag");
    ride.typeWord();
    ride.typeToStation();
    ride.fumbleWord();
    EXPECT_EQ(ride.rule().stations().at(0).outcome, Outcome::Won);
    EXPECT_EQ(ride.rule().stations().at(1).outcome, Outcome::Lost);
}

TEST(Snowball, ItFlattensSnowmenOnlyWhileItIsBig) {
    Ride<SnowballRule> ride{"4-2"};
    ride.typeUntil([&] { return ride.rule().wins() == 1; });
    EXPECT_TRUE(ride.rule().isBig());
    while (ride.rule().isBig()) {
        ride.fumbleWord();
    }
    ride.events().clear();
    while (ride.count<SetPiecePlayed>() == 0) {
        ride.fumbleWord();
    }
    EXPECT_FALSE(ride.all<SetPiecePlayed>().front().won);
}

TEST(Balloon, AHeightThatIsLostAndRegainedCountsOnce) {
    Ride<BalloonRule> ride{"6-1"};
    ride.typeUntil([&] { return ride.rule().wins() == 1; });
    while (ride.rule().metres() >= BalloonRule::kMetresAMark) {
        ride.fumbleWord();
    }
    ride.typeUntil([&] { return ride.rule().metres() > BalloonRule::kMetresAMark; });
    EXPECT_EQ(ride.rule().wins(), 1);
}

TEST(CopyingPress, ThreeCleanCopiesMakeAPosterAndOneSlipSpoilsIt) {
    Ride<PressRule> ride{"6-2"};
    ride.typeUntil([&] { return ride.rule().proof().isFull(); });
    EXPECT_TRUE(ride.rule().proof().isPoster());
    const double bundle = ride.rule().bundleShare();
    EXPECT_GT(bundle, 0.0);

    ride.typeWord();
    ride.fumbleWord();
    ride.typeWord();
    EXPECT_TRUE(ride.rule().proof().isFull());
    EXPECT_FALSE(ride.rule().proof().isPoster());
    EXPECT_EQ(ride.rule().bundleShare(), bundle);
}

}  // namespace
}  // namespace qd::run::rides
