#include "app/program/command_line.hpp"

namespace qd::app {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class PlayersFiles : public CommandLine {
protected:
    void playInto(const std::string& folder, const Arguments& more = {}) const {
        Arguments flags{"--headless", "--typist", "60", "--seconds", "5", "--data-dir", folder};
        flags.insert(flags.end(), more.begin(), more.end());
        outputOf(flags);
    }
};

TEST_F(PlayersFiles, OutputNeverReplacesAFileThatTheGameReads) {
    const std::map<std::string, std::string> files{
        {"mine.txt", "cat\ndog\n"},
        {"lists/week.txt", "owl\nelk\n"},
        {".local/share/quilldash/words/pets.txt", "hamster\n"},
        {".config/quilldash/settings.ini", "[GAME]\nwords = lists/week.txt\n"}};
    for (const auto& [name, text] : files) {
        home.write(name, text);
    }
    for (const auto& [name, text] : files) {
        for (const std::string flag : {"--events", "--export-history"}) {
            expectRefusal({"--headless", "--words", "mine.txt", flag, "./" + name}, "write over");
            EXPECT_EQ(readTextFile(home.path() / name), text);
        }
    }
}

TEST_F(PlayersFiles, OutputNeverTakesThePlaceOfAFileThatThisStartMakes) {
    expectRefusal({"--headless", "--events", ".config/quilldash/settings.ini"}, "write over");
    expectRefusal({"--headless", "--data-dir", "lab", "--events", "lab/history.sqlite"},
                  "write over");
}

TEST_F(PlayersFiles, ExportingFromAFolderThatDoesNotExistIsRefused) {
    const auto earlier = home.write("runs.csv", "earlier");
    expectRefusal({"--export-history", "runs.csv", "--data-dir", "nowhere"}, "nowhere");
    EXPECT_EQ(readTextFile(earlier), "earlier");
}

TEST_F(PlayersFiles, AProfileFlagOnANewHistoryLastsOneStart) {
    playInto("lab", {"--profile", "Robot"});
    playInto("lab");
    EXPECT_THAT(outputOf({"--export-history", "-", "--data-dir", "lab"}),
                AllOf(HasSubstr("\nRobot,"), HasSubstr("\nPlayer,")));
}

TEST_F(PlayersFiles, TheFoldersThatTheGameMakesArePrivate) {
    playInto("class/ann");
    for (const char* const folder :
         {".local/state", ".local/state/quilldash", ".config/quilldash"}) {
        EXPECT_EQ(status(home.path() / folder).permissions(), std::filesystem::perms::owner_all)
            << folder;
    }
    // A teacher may have to read it.
    create_directory(home.path() / "usual");
    EXPECT_EQ(status(home.path() / "class/ann").permissions(),
              status(home.path() / "usual").permissions());
}

TEST_F(PlayersFiles, ALimitOnFileSizeIsAFullDiskAndNoCrash) {
    Arguments command =
        quilldashIn(home, {"--headless", "--typist", "60", "--seconds", "5", "--data-dir", "lab"});
    command.insert(command.begin(), {"prlimit", "--fsize=8192"});
    Process program{command};
    EXPECT_EQ(program.status(), 0);
    EXPECT_THAT(program.err(), HasSubstr("the disk is full"));
    EXPECT_EQ(eventsCalled("summary", program.out()).size(), 1);
}

TEST_F(PlayersFiles, ARunIsSavedWhenTheReaderOfItsEventsGoesAway) {
    Arguments command = quilldashIn(home, {"--headless", "--difficulty", "relaxed", "--typist",
                                           "60", "--data-dir", "lab", "--events", "-"});
    command.insert(command.begin(), {"sh", "-c", R"("$@" | head -n 50)", "sh"});
    Process{command}.status();
    EXPECT_THAT(outputOf({"--export-history", "-", "--data-dir", "lab"}), HasSubstr("\nPlayer,"));
}

TEST_F(PlayersFiles, AListsNameThatIsNotUtf8InTheSettingsIsAWarning) {
    home.write(".config/quilldash/settings.ini", "[GAME]\nwords = caf\xE9\npace = 40\n");
    const Outcome outcome = run({"--print-settings"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("pace = 40\nwords = english\n"));
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("line 2"), HasSubstr("Using english")));
}

TEST_F(PlayersFiles, AListsNameThatIsNotUtf8StillWorksAsAFlag) {
    home.write(".local/share/quilldash/words/caf\xE9.txt", "owl\n");
    EXPECT_EQ(outputOf({"--words", "caf\xE9", "--print-words"}), "owl\n");
    EXPECT_EQ(outputOf({"--words", "caf\xE9.txt", "--print-words"}), "owl\n");
}

TEST_F(PlayersFiles, AQuotedValueMayHoldASemicolon) {
    home.write("week 1 ; hard.txt", "owl\n");
    for (const std::string value : {R"("week 1 ; hard.txt")", "'week 1 ; hard.txt' ; Monday's"}) {
        home.write("mine.ini", "[GAME]\nwords = " + value);
        EXPECT_EQ(outputOf({"--settings", "mine.ini", "--print-words"}), "owl\n");
    }
    home.write("printed.ini", outputOf({"--settings", "mine.ini", "--print-settings"}));
    EXPECT_EQ(outputOf({"--settings", "printed.ini", "--print-words"}), "owl\n");
}

}  // namespace
}  // namespace qd::app
