#include "app/program/command_line.hpp"
#include "history/history.hpp"

namespace qd::app {
namespace {

using testing::HasSubstr;

class ClassCommands : public CommandLine {
protected:
    void sprintAs(const std::string& name, const std::string& folder) const {
        outputOf({"--headless", "--sprint", "15", "--typist", "48", "--profile", name, "--data-dir",
                  folder, "--today", "2027-03-15"});
    }
};

TEST_F(ClassCommands, TwoComputersMakeOneReport) {
    sprintAs("Ada", "one");
    sprintAs("ada", "two");
    sprintAs("Ben", "two");
    const Arguments import{"--data-dir", "one", "--import-history", "two/history.sqlite"};
    EXPECT_EQ(outputOf(import), "Imported 2 new runs and 1 new profile.\n");
    EXPECT_EQ(outputOf(import), "Imported 0 new runs and 0 new profiles.\n");

    outputOf({"--data-dir", "one", "--report", "class.csv", "--today", "2027-03-21"});
    const std::string table = readTextFile(home.path() / "class.csv");
    EXPECT_EQ(linesOf(table).size(), 3);
    EXPECT_THAT(table, testing::AllOf(HasSubstr("\nAda,1,"), HasSubstr("\nBen,1,")));
}

TEST_F(ClassCommands, WhatCannotBeDoneIsRefusedAndMakesNothing) {
    home.write("notes.txt", "Not a history, though long enough to be taken for one.");
    expectRefusal({"--import-history", "notes.txt", "--data-dir", "new"}, "damaged");
    expectRefusal({"--report", "class.pdf"}, ".csv or .html");
    expectRefusal({"--report", "class.csv", "--data-dir", "new"}, "no such folder");
    EXPECT_FALSE(exists(home.path() / "new"));
    home.write("words.csv", "cat\n");
    expectRefusal({"--report", "words.csv", "--words", "words.csv"}, "will not write over it");
}

TEST_F(ClassCommands, PrintedSettingsMarkWhatAProfileHasChanged) {
    history::History{home.path(), "Ada"}.setNote({history::Topic::Setting, "font"}, "dyslexic");
    const auto printedFor = [this](const std::string& name) {
        return outputOf({"--print-settings", "--data-dir", ".", "--profile", name});
    };
    EXPECT_THAT(printedFor("ada"),
                HasSubstr("; This profile has changed font from mono\nfont = dyslexic\n"));
    EXPECT_EQ(printedFor("Ben"), outputOf({"--print-settings"}));
}

}  // namespace
}  // namespace qd::app
