#include <csignal>
#include <deque>

#include "app/program/command_line.hpp"

namespace qd::app {
namespace {

using testing::HasSubstr;

/// Real games, on the loopback address alone.
class RacingPrograms : public CommandLine {
protected:
    Process& start(const std::string& name, const std::string& speed, Arguments flags) {
        flags.insert(flags.end(), {"--headless", "--events", "-", "--profile", name, "--typist",
                                   speed, "--data-dir", name});
        return games.emplace_back(quilldashIn(home, flags));
    }

    Process& host(const std::string& players, const std::string& words) {
        Process& game =
            start("Host", "90", {"--host", "127.0.0.1:0", "--players", players, "--count", words});
        EXPECT_TRUE(eventually([&] { return !eventsCalled("room", game.out()).empty(); }));
        room = eventsCalled("room", game.out()).at(0);
        return game;
    }

    Process& join(const std::string& name, const std::string& speed) {
        return start(name, speed, {"--join", room.at("address"), "--code", room.at("code")});
    }

    static Json resultOf(Process& game) {
        EXPECT_EQ(game.status(), 0) << game.err();
        const std::string out = game.out();
        EXPECT_THAT(std::string{linesOf(trimmed(out)).back()}, HasSubstr("summary"));
        return eventsCalled("race_result", out).at(0);
    }

    static void killOnceRacing(Process& game) {
        ASSERT_TRUE(eventually([&] { return !eventsCalled("word", game.out()).empty(); }));
        game.signal(SIGKILL);
    }

    std::deque<Process> games;
    Json room;
};

TEST_F(RacingPrograms, ARaceOfRivalsReportsItsResult) {
    const Json result =
        resultOf(start("Ann", "60", {"--rivals", "5", "--count", "12", "--punctuation"}));
    const Json& runners = result.at("runners");
    ASSERT_EQ(runners.size(), 6);
    EXPECT_EQ(runners.at(result.at("place").get<std::size_t>() - 1).at("name"), "Ann");
    EXPECT_TRUE(std::ranges::is_sorted(
        runners, {}, [](const Json& one) { return one.at("seconds").get<double>(); }));
    EXPECT_EQ(eventsCalled("word", games.back().out()).size(), 12);
}

TEST_F(RacingPrograms, AGuestWhoIsKilledIsOutAndTheRestAgree) {
    Process& first = host("3", "8");
    expectRefusal({"--headless", "--join", room.at("address"), "--code", "0"}, "wrong code", 1);
    Process& ann = join("Ann", "30");
    killOnceRacing(join("Bo", "120"));

    const Json runners = resultOf(ann).at("runners");
    EXPECT_EQ(resultOf(first).at("runners"), runners);
    EXPECT_EQ(runners.at(1).at("finished"), true);
    EXPECT_EQ(runners.at(2).at("name"), "Bo");
    EXPECT_EQ(runners.at(2).at("left"), true);
}

TEST_F(RacingPrograms, AHostWhoIsKilledLosesNobodyElsesRun) {
    Process& first = host("2", "8");
    Process& ann = join("Ann", "70");
    killOnceRacing(first);

    EXPECT_EQ(resultOf(ann).at("runners").at(0).at("finished"), true);
    EXPECT_THAT(outputOf({"--export-history", "-", "--data-dir", "Ann"}), HasSubstr(",race,"));
}

TEST_F(RacingPrograms, BadFlagsAreRefused) {
    expectRefusal({"--join", "school-pc:1"}, "address in numbers");
    expectRefusal({"--host", "127.0.0.1:70000"}, "a port such as");
    expectRefusal({"--players", "3"}, "--host");
    expectRefusal({"--rivals", "33"}, "from 1 to 32");
    expectRefusal({"--mode", "sprint", "--rivals", "2"}, "only for --mode race");
    expectRefusal({"--mode", "race", "--count", "1001"}, "1000");
    expectRefusal({"--handicap", "maybe"}, "on, off");
    expectRefusal({"--headless", "--ghosts"}, "No other profile");
    host("2", "5");
    const Outcome second = run({"--headless", "--host", room.at("address")});
    EXPECT_EQ(second.status, 2);
    EXPECT_THAT(second.err, HasSubstr("Another program may be using that port"));
}

}  // namespace
}  // namespace qd::app
