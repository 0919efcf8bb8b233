#include "app/program/command_line.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <sstream>

namespace qd::app {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(CommandLine, ABadFlagGetsOneMessageAndStatusTwo) {
    expectRefusal({"--fly"}, "--fly");
    expectRefusal({"--mode"}, "--mode");
    expectRefusal({"--mode", "racing"}, "endless, classic");
    expectRefusal({"--zone", "moon"}, "sunny-coast");
    expectRefusal({"--sprint", "45"}, "15, 30, 60, 120");
    expectRefusal({"--seed", "-1"}, "whole number");
    expectRefusal({"--seed", "18446744073709551616"}, "whole number");
    expectRefusal({"--slips", "5"}, "--typist");
    expectRefusal({"--mode", "daily", "--text", "story.txt"}, "--mode list");
    expectRefusal({"--typist", "60", "--keys", "keys.txt"}, "--keys");
    for (const std::string flag : {"--pace", "--seconds", "--typist", "--slips"}) {
        for (const std::string value : {"nan", "inf", "-5", "60x", "99999999"}) {
            expectRefusal({flag, value}, flag);
        }
    }
}

TEST_F(CommandLine, AnUnusableFileIsNamedBeforeAnyWindowOpens) {
    for (const std::string flag : {"--settings", "--words", "--text", "--keys", "--typist",
                                   "--puzzle", "--check-puzzle", "--events", "--export-history"}) {
        expectRefusal({flag, "nowhere/gone.txt"}, "nowhere/gone.txt");
    }
}

TEST_F(CommandLine, WithoutADisplayItSaysSoInsteadOfAborting) {
    expectRefusal({}, "cannot open the display", 1);
}

TEST_F(CommandLine, AProgramWithoutItsAssetsSaysWhatIsMissing) {
    Arguments command = quilldashIn(home, {});
    create_directory(home.path() / "bin");
    std::filesystem::copy_file(command.back(), home.path() / "bin/quilldash");
    command.back() = "bin/quilldash";
    Process program{command};
    EXPECT_EQ(program.status(), 1);
    EXPECT_THAT(program.err(), HasSubstr("share/quilldash/assets is missing"));
}

TEST_F(CommandLine, APlayersTextCannotForgeALogLine) {
    expectRefusal({"--words", "x\nquilldash: error: \x1B[2J"}, "x\\x0aquilldash: error: \\x1b[2J");
    const std::string log = readTextFile(home.path() / ".local/state/quilldash/quilldash.log");
    EXPECT_THAT(log, HasSubstr("x\\x0aquilldash"));
    EXPECT_THAT(linesOf(log), testing::Each(testing::ContainsRegex("^[0-9]{4}-")));
}

TEST_F(CommandLine, TheFirstStartWritesSettingsThatLaterStartsRead) {
    const auto file = home.path() / ".config/quilldash/settings.ini";
    EXPECT_THAT(outputOf({"--print-settings"}),
                AllOf(StartsWith("; " + file.string()), HasSubstr("\nwidth = 1280\n")));
    EXPECT_THAT(readTextFile(file), HasSubstr("; Allowed: on or off\nbgm = on\n"));

    home.write(file, "[GAME]\npace = 40\nwords = klingon\n[TYPING]\nlayout = abc\n");
    const Outcome outcome = run({"--print-settings"});
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("pace = 40\nwords = english"), HasSubstr("layout = auto")));
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("line 3"), HasSubstr("line 5"), HasSubstr("dvorak")));
}

TEST_F(CommandLine, PrintsTheNamesThatTheLayoutSettingTakes) {
    const std::string names = outputOf({"--print-layouts"});
    EXPECT_GT(std::ranges::count(names, '\n'), 80);
    EXPECT_THAT(linesOf(names),
                testing::IsSupersetOf({"auto", "qwerty", "jcuken", "gb", "us(intl)"}));
    home.write("mine.ini", "[TYPING]\nlayout = US(intl)\n");
    EXPECT_THAT(outputOf({"--settings", "mine.ini", "--print-settings"}),
                HasSubstr("\nlayout = us(intl)\n"));
}

TEST_F(CommandLine, WordsGoToOutputAndWhatWasSkippedToErrors) {
    home.write("week.txt", "Week 12:\n1. café\n2. friend\n");
    const Outcome outcome = run({"--words", "week.txt", "--print-words"});
    EXPECT_EQ(outcome.out, "café\nfriend\n");
    EXPECT_THAT(outcome.err, HasSubstr("Week 12"));
}

TEST_F(CommandLine, TheManualAndTheManPageHaveEveryFlag) {
    const std::string manual = readTextFile(QUILLDASH_CHECKOUT "/docs/playing/flags.md");
    std::string manPage = readTextFile(QUILLDASH_CHECKOUT "/packaging/quilldash.6");
    std::erase(manPage, '\\');
    int flags = 0;
    std::istringstream help{outputOf({"--help"})};
    for (std::string word; help >> word;) {
        if (word.starts_with("--")) {
            ++flags;
            EXPECT_THAT(manual, HasSubstr("`" + word));
            EXPECT_THAT(manPage, HasSubstr(word));
        }
    }
    EXPECT_GT(flags, 20);
}

TEST_F(CommandLine, RecordedKeysKeepTheirTimesToTheMillisecond) {
    home.write("text.txt", "the quick fox");
    std::string keys;
    for (int time = 1003; const char key : std::string{"the quaick fox"}) {
        keys += std::to_string(key == 'x' ? 4003 : time) + ' ' +
                (key == ' ' ? "space" : std::string{key}) + '\n';
        time += 201;
    }
    home.write("keys.txt", keys);
    const Json summary =
        Json::parse(outputOf({"--headless", "--text", "text.txt", "--keys", "keys.txt"}));
    EXPECT_EQ(summary.at("seconds"), 3.0);
    EXPECT_EQ(summary.at("wpm"), 52.0);
    EXPECT_EQ(summary.at("accuracy"), 92.86);
}

TEST_F(CommandLine, TheSameSeedGivesTheSameEventsAndAnotherDoesNot) {
    const auto play = [this](const std::string& seed) {
        return outputOf({"--headless", "--typist", "70", "--slips", "5", "--seconds", "40",
                         "--events", "-", "--seed", seed});
    };
    const std::string events = play("5");
    EXPECT_EQ(events, play("5"));
    EXPECT_NE(events, play("6"));

    const auto summaries = eventsCalled("summary", events);
    ASSERT_EQ(summaries.size(), 1);
    EXPECT_EQ(summaries[0].at("t"), 40.0);
    EXPECT_GT(summaries[0].at("errors"), 0);
    EXPECT_EQ(eventsCalled("zone", events).at(0).at("name"), "sunny-coast");
}

TEST_F(CommandLine, ASteadyRhythmReadsSixtyInEveryMode) {
    home.write("steady.txt", "200\n");
    for (const std::string mode : {"endless", "classic", "sprint", "daily", "lessons", "list"}) {
        const Json summary =
            Json::parse(outputOf({"--headless", "--mode", mode, "--typist", "steady.txt",
                                  "--seconds", "60", "--seed", "1"}));
        EXPECT_NEAR(summary.at("wpm").get<double>(), 60.0, 1.0) << mode;
    }
}

TEST_F(CommandLine, HeadlessEndsByItselfWithNobodyTypingOrNoPuzzleLeft) {
    EXPECT_EQ(Json::parse(outputOf({"--headless", "--mode", "endless"})).at("keys"), 0);
    const std::string events =
        outputOf({"--headless", "--mode", "prism", "--typist", "200", "--events", "-"});
    EXPECT_GE(eventsCalled("prism_solved", events).size(), 14);
}

TEST_F(CommandLine, ASimulatedRunEntersOnlyAHistoryThatWasAskedFor) {
    outputOf({"--headless", "--typist", "60", "--seconds", "5"});
    EXPECT_EQ(linesOf(outputOf({"--export-history", "-"})).size(), 1);

    outputOf({"--headless", "--typist", "60", "--seconds", "5", "--data-dir", "lab", "--profile",
              "Robot"});
    EXPECT_THAT(outputOf({"--export-history", "-", "--data-dir", "lab"}), HasSubstr("Robot"));
}

TEST_F(CommandLine, InterruptingAHeadlessRunStillPrintsItsSummary) {
    Process program{quilldashIn(home, {"--headless", "--mode", "endless", "--difficulty", "relaxed",
                                       "--typist", "20", "--events", "-"})};
    ASSERT_TRUE(eventually([&] { return program.out().find("\"word\"") != std::string::npos; }));
    program.signal(SIGINT);
    EXPECT_EQ(program.status(), 0);
    EXPECT_EQ(eventsCalled("summary", program.out()).size(), 1);
}

}  // namespace
}  // namespace qd::app
