#include <gmock/gmock.h>

#include "app/program/command_line.hpp"

namespace qd::app {
namespace {

class LanguageFlags : public CommandLine {
protected:
    std::string outputInGermany(const Arguments& flags) const {
        Arguments command = quilldashIn(home, flags);
        command.insert(std::ranges::find(command, QUILLDASH_PROGRAM), "LC_ALL=de_DE.UTF-8");
        Process program{command};
        EXPECT_EQ(program.status(), 0) << program.err();
        return program.out();
    }
};

TEST_F(LanguageFlags, AScriptDoesTheSameWhateverTheLanguage) {
    const Arguments play{"--headless", "--typist", "90",       "--seed", "1",
                         "--seconds",  "15",       "--events", "-"};
    const std::string inGermany = outputInGermany(play);
    Arguments inRussian = play;
    inRussian.insert(inRussian.end(), {"--language", "ru_RU"});
    EXPECT_EQ(outputOf(inRussian), inGermany);
    EXPECT_EQ(outputOf(play), inGermany);
    EXPECT_THAT(outputOf({"--print-settings"}), testing::HasSubstr("words = english\n"));
}

TEST_F(LanguageFlags, AReportFollowsTheSystemOnlyWhenAsked) {
    outputInGermany({"--report", "plain.html"});
    outputInGermany({"--report", "own.html", "--language", "auto", "--today", "2027-03-21"});
    EXPECT_THAT(readTextFile(home.path() / "plain.html"), testing::HasSubstr("lang='en'"));
    EXPECT_THAT(readTextFile(home.path() / "own.html"),
                testing::HasSubstr("Bericht vom 21. März 2027"));
}

TEST_F(LanguageFlags, OneThatTheMenusLackIsRefusedOrPassedOver) {
    expectRefusal({"--headless", "--language", "klingon"}, "Allowed: auto, en, de, ");
    home.write("odd.ini", "[GAME]\nlanguage = ../de\n");
    const Outcome outcome = run({"--settings", "odd.ini", "--print-settings"});
    EXPECT_THAT(outcome.err, testing::HasSubstr("line 2: language cannot be"));
    EXPECT_THAT(outcome.out, testing::HasSubstr("language = auto\n"));
}

}  // namespace
}  // namespace qd::app
