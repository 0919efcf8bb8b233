#include <fmt/format.h>

#include "app/program/command_line.hpp"

namespace qd::app {
namespace {

class SpellingFlags : public CommandLine {
protected:
    SpellingFlags() {
        home.write("week.csv", "word,meaning\nfriend,pal\nhouse,home\nsaid,spoke\n");
    }

    static Arguments headless(const std::string& day, Arguments flags) {
        flags.insert(flags.end(), {"--mode", "spelling", "--headless", "--events", "-",
                                   "--data-dir", "data", "--today", day});
        return flags;
    }

    /// `\n` is Enter.
    void writeKeys(std::string_view text) const {
        std::string lines;
        int time = 0;
        for (const char key : text) {
            lines += fmt::format("{} {}\n", time += 100, key == '\n' ? "enter" : std::string{key});
        }
        home.write("typed.keys", lines);
    }
};

TEST_F(SpellingFlags, KeysAreMarkedAndTheMissIsDueTomorrow) {
    writeKeys("frend\nfriend\nhouse\nsaid\nfriend\n");
    const std::string test =
        outputOf(headless("2026-02-28", {"--words", "week.csv", "--keys", "typed.keys"}));
    const Json summary = Json::parse(linesOf(test).back());
    EXPECT_EQ(summary.at("mark"), 2);
    EXPECT_EQ(summary.at("out_of"), 3);
    EXPECT_EQ(eventsCalled("question", test).size(), 4);
    EXPECT_EQ(eventsCalled("answer", test).size(), 3);
    EXPECT_EQ(eventsCalled("answer", test).at(0).at("typed"), "frend");

    const Outcome early = run({"--review", "--data-dir", "data", "--today", "2026-02-28"});
    EXPECT_EQ(early.status, 0);
    EXPECT_THAT(early.out, testing::HasSubstr("No words are due"));

    const std::string review = outputOf(headless("2026-03-01", {"--review", "--typist", "60"}));
    ASSERT_EQ(eventsCalled("question", review).size(), 1);
    EXPECT_EQ(eventsCalled("question", review)[0].at("word"), "friend");
}

TEST_F(SpellingFlags, TheTypistLeavesItsSlipsIn) {
    const std::string test =
        outputOf(headless("2026-02-28", {"--words", "week.csv", "--clue", "meaning", "--typist",
                                         "200", "--slips", "90", "--seed", "1"}));
    EXPECT_EQ(eventsCalled("question", test).at(0).at("clue"), "pal");
    EXPECT_EQ(eventsCalled("summary", test).at(0).at("mark"), 0);
}

TEST_F(SpellingFlags, AClueThatIsNoColumnIsRefused) {
    const Outcome outcome = run({"--headless", "--words", "week.csv", "--clue", "colour"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::HasSubstr("Allowed: meaning"));
}

}  // namespace
}  // namespace qd::app
