#include "race/room/channel.hpp"
#include "screens/races/party.hpp"

namespace qd::screens {
namespace {

class RaceTogether : public testing::Test, public Party {
protected:
    void openRoom() {
        host.choose("Race");
        host.click("Host a room");
        wait(500ms);
    }

    void join(TestGame& guest, const std::string& typedCode) {
        guest.choose("Race");
        guest.click("Join a room");
        wait(500ms);
        EXPECT_TRUE(guest.shows("Teacher's room"));
        guest.press(Command::Enter);
        guest.type(typedCode, 0s);
        guest.press(Command::Enter);
        wait(500ms);
    }

    void gather() {
        openRoom();
        join(ann, code());
        join(bo, code());
    }

    /// Of ten words.
    void startRace() {
        host.click("Length");
        host.click("Start the race");
        ASSERT_TRUE(waitFor(ann, "play"));
    }

    static std::vector<std::pair<std::string, Seconds>> resultAt(const TestGame& game) {
        std::vector<std::pair<std::string, Seconds>> result;
        const RaceEnded ended = game.all<RaceEnded>().back();
        result.reserve(ended.runners.size());
        for (const RaceEnded::Entry& runner : ended.runners) {
            result.emplace_back(runner.name, runner.finished ? runner.time : 0s);
        }
        return result;
    }

    static std::size_t runsOf(TestGame& game) {
        return game.context().trainer.history().profile().recent.size();
    }

    TestGame& host = add("Teacher", 30_wpm);
    TestGame& ann = add("Ann", 15_wpm);
    TestGame& bo = add("Bo", 25_wpm);
};

TEST_F(RaceTogether, NoSocketIsOpenUntilSomeoneHostsOrLooks) {
    host.choose("Race");
    host.press(Command::Enter);
    wait(6s);
    EXPECT_EQ(network.openSockets(), 0);
    host.restart();

    openRoom();
    join(ann, code());
    EXPECT_GT(network.openSockets(), 0);
    ann.press(Command::Escape, 2);
    wait(500ms);
    host.press(Command::Escape);
    EXPECT_EQ(host.screenName(), "races");
    EXPECT_EQ(network.openSockets(), 0);
}

TEST_F(RaceTogether, GuestsPickTheRoomRaceTheHostsListAndRematchWithOneKey) {
    host.folder().write("words/pets.txt", "hamster\nrabbit\narse\n");
    gather();
    host.click("Words");
    host.click("pets");
    startRace();
    ASSERT_TRUE(waitFor(ann, "podium"));
    wait(2s);

    EXPECT_EQ(resultAt(host).size(), 3);
    EXPECT_EQ(resultAt(ann), resultAt(host));
    EXPECT_EQ(resultAt(bo), resultAt(host));
    EXPECT_LT(ann.count<WordDone>(), host.count<WordDone>());
    EXPECT_THAT(ann.all<WordDone>(), testing::Each(testing::Field(
                                         &WordDone::text, testing::AnyOf("hamster", "rabbit"))));
    EXPECT_TRUE(ann.shows("vs usual"));

    host.press(Command::Enter);
    wait(500ms);
    for (const TestGame& game : games) {
        EXPECT_EQ(game.screenName(), "countdown");
    }
}

TEST_F(RaceTogether, AGuestsHandicapGoesByTheHostsList) {
    history::PlayedRun slow = steadySprint(2, 12_wpm);
    slow.contest.words = "python";
    bo.context().trainer.history().saveEnded(slow);
    gather();
    host.click("Words");
    while (!host.shows("python")) {
        host.press(Command::Down);
    }
    host.press(Command::Down, 3);
    host.click("python");
    wait(1s);
    startRace();
    ASSERT_TRUE(waitFor(bo, "podium"));

    EXPECT_LT(bo.count<KeyRight>(), ann.count<KeyRight>());
}

TEST_F(RaceTogether, AHostWhoIsInTheLobbyAtTheFinishCanStillShowTheResult) {
    gather();
    host.click("Only watch");
    startRace();
    host.press(Command::Escape);
    ASSERT_TRUE(waitFor(ann, "podium"));
    host.click("Last result");
    EXPECT_TRUE(host.shows("WINS!"));
}

TEST_F(RaceTogether, AWrongCodeIsExplainedAndAskedForAgain) {
    openRoom();
    join(ann, "0000");
    EXPECT_TRUE(ann.shows("wrong code"));
    ann.type(code(), 0s);
    ann.press(Command::Enter);
    wait(2s);
    EXPECT_TRUE(ann.shows("You are in!"));
    EXPECT_FALSE(ann.shows("wrong code"));
}

TEST_F(RaceTogether, AnEmptyRoomSaysSoUntilARaceBegins) {
    openRoom();
    host.click("Only watch");
    wait(500ms);
    host.click("Start the race");
    join(ann, code());
    EXPECT_TRUE(host.shows("Nobody else is in the room"));
    startRace();
    wait(100ms);
    EXPECT_FALSE(host.shows("Nobody else is in the room"));
}

TEST_F(RaceTogether, AGuestCanTypeTheAddress) {
    openRoom();
    ann.choose("Race");
    ann.click("Join a room");
    for (const std::string& text : {host.all<RoomOpened>().back().address, code()}) {
        ann.press(Command::Enter);
        ann.type(text, 0s);
    }
    ann.press(Command::Enter);
    wait(1s);
    EXPECT_TRUE(host.shows("Ann"));
}

TEST_F(RaceTogether, AHostWhoWatchesSeesEveryLaneAndCanRemoveAPlayer) {
    gather();
    join(add("Cy", 20_wpm), code());
    host.click("Remove a player");
    host.click("Cy");
    host.click("Only watch");
    wait(1s);
    EXPECT_TRUE(games.back().shows("removed you"));
    startRace();

    EXPECT_EQ(host.screenName(), "watch");
    EXPECT_TRUE(host.shows("Ann") && host.shows("Bo"));
    EXPECT_TRUE(host.shows("Room code: " + code()));
    ASSERT_TRUE(waitFor(host, "podium"));
    EXPECT_EQ(resultAt(host).size(), 2);
    EXPECT_EQ(host.all<RaceEnded>().back().place, 0);
}

TEST_F(RaceTogether, AWindowThatIsHeldDropsNobodyAndStallsNobody) {
    gather();
    startRace();
    wait(3s);
    const auto held = speeds;
    speeds = {{&bo, 25_wpm}};
    const double before = bo.scene().hud->race->markers.back().share;
    wait(race::kLongestSilence + 2s);
    EXPECT_GT(bo.scene().hud->race->markers.back().share, before + 0.4);
    speeds = held;
    ann.send(Interrupted{});
    ASSERT_TRUE(waitFor(ann, "podium"));
    wait(2s);

    const auto result = resultAt(ann);
    EXPECT_EQ(result, resultAt(host));
    EXPECT_EQ(result.front().first, "Bo");
    // The time was lost, and not given back.
    EXPECT_GT(result[1].second, result.front().second + 10s);
    EXPECT_GT(result[2].second, result.front().second + 10s);
}

TEST_F(RaceTogether, IfTheHostGoesEveryoneFinishesAloneAndKeepsTheirRun) {
    gather();
    startRace();
    wait(3s);
    speeds.erase(&host);
    host.stop();
    wait(1s);
    EXPECT_TRUE(ann.shows("your run is kept"));
    ASSERT_TRUE(waitFor(ann, "podium"));

    EXPECT_TRUE(ann.all<RaceEnded>().back().runners.front().finished);
    EXPECT_TRUE(ann.shows("FINISHED!"));
    EXPECT_THAT(ann.all<Chime>(), testing::Not(testing::Contains(Chime::Cheer)));
    ann.restart();
    ann.press(Command::Enter);
    EXPECT_EQ(runsOf(ann), 2);
}

TEST_F(RaceTogether, AnyoneCanLeaveARaceAndIsShownAsOut) {
    gather();
    startRace();
    wait(3s);
    host.press(Command::Escape);
    host.press(Command::Enter);
    wait(1s);
    EXPECT_EQ(host.screenName(), "watch");
    EXPECT_EQ(ann.scene().hud->race->news, U"Teacher has dropped out");
    ASSERT_TRUE(waitFor(ann, "podium"));

    EXPECT_TRUE(ann.all<RaceEnded>().back().runners.back().left);
    EXPECT_TRUE(ann.all<RaceEnded>().back().runners[1].finished);
}

}  // namespace
}  // namespace qd::screens
