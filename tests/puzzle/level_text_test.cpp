#include "puzzle/level_text.hpp"

#include <gmock/gmock.h>

#include <string>

#include "core/errors.hpp"
#include "core/random.hpp"

namespace qd::puzzle {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kTidyLevel = "name: Bend\nmirrors: 1\n\nv . .\no / E\n. . #\n";

std::string faultIn(std::string_view text) {
    try {
        parsePuzzle(text);
    } catch (const BadInput& fault) {
        return fault.what();
    }
    return "none";
}

TEST(LevelText, SpacesBlankLinesCommentsAndCaseChangeNothing) {
    const Level tidy = parseLevel(kTidyLevel);

    EXPECT_EQ(tidy.name, U"Bend");
    EXPECT_EQ(tidy.heading, Heading::Down);
    EXPECT_EQ(tidy.at({1, 1}), Square::Slash);
    EXPECT_EQ(parseLevel("; mine\nNAME = Bend  \n\n  V..\t\n\nO/e \n.,.,#\nMirrors:1"), tidy);
}

TEST(LevelText, EachFaultIsNamedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "line 1: the level has no grid"},
        {"My level\nmirrors: 1\n>oE", "line 1: \"M\" (U+004D) is not a cell"},
        {"mirors: 1", "line 1: \"mirors\" is not one of"},
        {"mirrors: 1\n\nmirrors: 2", "line 3: mirrors was already given on line 1"},
        {"mirrors: two", "line 1: mirrors must be a number from 1 to 7"},
        {"mirrors: 8", "line 1: mirrors must be a number from 1 to 7"},
        {"guide: maybe", "line 1: guide must be yes or no"},
        {"name: " + std::string(25, 'a'), "line 1: the name is longer than the limit of 24"},
        {std::string(5000, '.'), "line 1: the line is longer"},
        {"mirrors: 1\n>o\n.E.", "line 3: the row has 3 cells, but the first row (line 2) has 2"},
        {">o.......E", "line 1: the row has 10 cells, and the limit is 9"},
        {".\n.\n.\n.\n.\n.\n.\n.", "line 8: the grid has more than the limit of 7 rows"},
        {">o\n<E", "line 2: this is a second lamp"},
        {">E\noE", "line 2: this is a second emerald"},
        {"mirrors: 1\n.oE", "line 2: the grid has no lamp"},
        {"mirrors: 1\n>o.", "line 2: the grid has no emerald"},
        {">oE", "line 1: the tray is empty"},
        {">oE\nmirrors: 2", "line 2: there are fewer sockets"},
        {"mirrors: 6\n>oooooo//\n........E", "line 1: 6 in the tray and 2 fixed are more"},
        {"\nmirrors: 1\n>o#\n.#E", "line 2: the level cannot be solved: with 1 to 7"},
        {"mirrors: 2\n>oo\n..E",
         "line 1: the level cannot be solved with mirrors: 2, but it can with 1"},
    };
    for (const auto& [text, message] : faults) {
        EXPECT_THAT(faultIn(text), StartsWith(message));
    }
}

TEST(LevelText, MangledTextIsSolvedOrRefusedWithALine) {
    constexpr std::string_view kLikely = "..ooo#E/\\<>^v \n\n:=;127";
    Random random{Seed{5}};
    int solved = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string text = "mirrors: 2\n>oo.\n.#o.\noooE\n";
        for (std::size_t edits = 1 + random.below(4); edits > 0; --edits) {
            const char byte =
                random.chance(0.8) ? random.pick(kLikely) : static_cast<char>(random.below(256));
            text.replace(random.below(text.size()), random.below(3), 1, byte);
        }
        try {
            const Puzzle puzzle = parsePuzzle(text);
            ASSERT_EQ(traceBeam(puzzle.level, puzzle.solution).end, BeamEnd::Emerald) << text;
            ++solved;
        } catch (const BadInput& fault) {
            ASSERT_THAT(fault.what(), testing::AllOf(StartsWith("line "), HasSubstr(": ")));
        }
    }
    EXPECT_GT(solved, 20);
}

}  // namespace
}  // namespace qd::puzzle
