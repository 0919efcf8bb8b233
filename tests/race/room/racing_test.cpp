#include <gmock/gmock.h>

#include "race/order.hpp"
#include "race/room/classroom.hpp"

namespace qd::race {
namespace {

using testing::ElementsAre;

/// By name, since who is let in first depends on the network.
std::map<Text, std::optional<Seconds>> finishesAt(Classroom::Desk& desk) {
    EXPECT_TRUE(desk.standings.isFinal);
    std::map<Text, std::optional<Seconds>> finishes;
    const auto call = desk.room->view().call;
    for (std::size_t racer = 0; racer < desk.standings.places.size(); ++racer) {
        finishes[call->start.racers[racer].name] = desk.standings.places[racer].finish;
    }
    return finishes;
}

TEST(RoomRace, AFullRoomAgreesOnTheResultAndOneMoreIsRefused) {
    Classroom room;
    for (char32_t guest = 0; guest <= kMostGuests; ++guest) {
        room.join(U"Guest " + Text{U'а' + guest}, Wpm{12.0 + 3.0 * guest});
    }
    room.startRace(4s);
    room.wait(16s);

    EXPECT_EQ(room.desks.back().room->view().parting, Parting::Full);
    room.desks.pop_back();
    const auto result = finishesAt(room.desks.front());
    EXPECT_EQ(result.size(), kMostRacers);
    for (Classroom::Desk& desk : room.desks) {
        EXPECT_EQ(finishesAt(desk), result);
        // The host's verdict, from the keys alone, is what each game found for itself.
        const Place& judged = desk.standings.places.at(desk.room->view().call->start.own.value());
        EXPECT_NEAR(judged.finish.value().count(), desk.own->place().finish.value().count(), 0.005);
        EXPECT_NEAR(judged.wpm.value, desk.own->place().wpm.value, 0.01);
    }
}

TEST(RoomRace, DelayAndLossChangeNoResultAndRunnersStillMoveEvenly) {
    std::vector<std::map<Text, std::optional<Seconds>>> results;
    for (const TestNetwork::Weather weather : {TestNetwork::Weather{}, {150ms, 0.05}}) {
        Classroom room{weather};
        Classroom::Desk& watching = room.join(U"A", 15_wpm);
        room.join(U"B", 50_wpm);
        room.join(U"C", 90_wpm);
        room.startRace(kRaceTime);
        while (watching.ticks == 0) {
            room.wait(kTick);
        }

        RunningOrder order{4};
        std::array<double, 4> lastStep{};
        const double usualStep = kTick / kRaceTime;
        for (Seconds now = kTick * 2.0; now < 38s; now += kTick) {
            room.wait(kTick);
            const RunningOrder before = order;
            order.update(watching.standings.places, now);
            for (std::size_t racer = 0; racer < lastStep.size(); ++racer) {
                const double step = (order.shareOf(racer) - before.shareOf(racer)) / usualStep;
                ASSERT_GE(step, 0.0);
                ASSERT_LT(step, 3.5) << now.count();
                ASSERT_LT(std::abs(step - std::exchange(lastStep.at(racer), step)), 0.2);
            }
        }
        for (std::size_t racer = 0; racer < lastStep.size(); ++racer) {
            const Text name = watching.room->view().call->start.racers[racer].name;
            const auto desk = name == U"Host" ? 0 : name.front() - U'A' + 1;
            EXPECT_NEAR(order.shareOf(racer), room.desks[desk].own->place().share, 0.04);
        }
        room.wait(25s);
        results.push_back(finishesAt(watching));
        EXPECT_EQ(finishesAt(room.desks.front()), results.back());
    }
    EXPECT_EQ(results.front(), results.back());
}

TEST(RoomRace, AGuestWhoLosesPowerIsShownAsOutAndTheRestGoOn) {
    Classroom room;
    room.join(U"A");
    const Classroom::Desk& lost = room.join(U"B");
    room.startRace();
    room.wait(kCountdown + 2s);
    room.network.unplug(*lost.computer);
    room.wait(kLongestSilence + 2s);

    const Standings& standings = room.desks[1].standings;
    EXPECT_TRUE(standings.isFinal);
    EXPECT_TRUE(standings.places[0].finish && standings.places[1].finish);
    EXPECT_TRUE(standings.places[2].left);
    EXPECT_EQ(orderOf(standings.places).back(), 2);
    EXPECT_THAT(room.names(), ElementsAre(U"Host", U"A"));
}

TEST(RoomRace, ARaceEndsAWhileAfterItsWinner) {
    Classroom room;
    Classroom::Desk& idle = room.join(U"A");
    room.startRace();
    room.wait(kCountdown + 2s);
    idle.keys.clear();
    room.wait(kTimeAfterWinner);
    EXPECT_FALSE(idle.standings.isFinal);
    room.wait(10s);

    EXPECT_TRUE(idle.standings.isFinal);
    EXPECT_NEAR(idle.standings.end.value().count(), 37.0, 2.0);
    EXPECT_TRUE(idle.standings.places[1].isTyping());
    EXPECT_GT(idle.standings.places[1].share, 0.0);
}

TEST(RoomRace, AWinnerFarAboveTheirUsualCutsNobodyShort) {
    Classroom room;
    Classroom::Desk& quick = room.join(U"A", 3_wpm);
    room.startRace(kRaceTime);
    room.wait(kCountdown - 1s);
    for (Key& key : quick.keys) {
        key.time /= 20;
    }
    room.wait(60s);

    EXPECT_LT(quick.standings.places[1].finish, 10s);
    EXPECT_GT(quick.standings.places[0].finish, 40s);
}

TEST(RoomRace, AHostThatSleepsKeepsItsRoom) {
    Classroom room;
    room.wait(1s);
    room.network.sleep(60s);
    room.join(U"A");
    room.wait(1s);

    EXPECT_EQ(room.host().view().parting, std::nullopt);
    EXPECT_THAT(room.names(), ElementsAre(U"Host", U"A"));
}

TEST(RoomRace, SomeoneWhoComesLateWatches) {
    Classroom room;
    room.startRace();
    room.wait(kCountdown + 1s);
    Room& late = *room.join(U"Late").room;
    room.wait(12s);

    EXPECT_EQ(late.view().call->start.own, std::nullopt);
    EXPECT_EQ(late.view().result->standings.places.size(), 1);
    EXPECT_THAT(room.names(), ElementsAre(U"Host", U"Late"));
}

}  // namespace
}  // namespace qd::race
