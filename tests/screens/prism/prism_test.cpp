#include <gmock/gmock.h>

#include "content/puzzles.hpp"
#include "core/text/text_file.hpp"
#include "puzzle/level_text.hpp"
#include "run/bot/typist.hpp"
#include "screens/prism/screen.hpp"
#include "screens/test_game.hpp"

namespace qd::screens::prism {
namespace {

using testing::ElementsAre;

// The sockets are cat and dog, and then hen and owl. Gold starts facing up and right, and aqua
// down and right.
constexpr std::string_view kTwoMirrorLevel = "mirrors: 2\n> o o #\n. . # .\n. o o E";
constexpr std::string_view kTwoMirrorAnswer = "gold cat gold gold aqua hen aqua aqua aqua fire";

class PrismPlay : public testing::Test {
protected:
    void open(std::string_view level, Script script = Script::Latin) {
        game.open(openLevel(game.context(), Visit{.puzzle = puzzle::parsePuzzle(level)}, script));
    }
    void openFromRun() {
        game.open(openStage(
            game.context(), [this](bool won) { outcomes.push_back(won); }, Script::Latin));
    }
    void play(std::string_view words) {
        game.type(words, 20ms);
        game.wait(1800ms);
    }
    void drag(Vec2 from, Vec2 to) {
        game.send(Pointer{Gesture::Press, from});
        game.send(Pointer{Gesture::Move, to});
        game.send(Pointer{Gesture::Release, to});
    }
    std::vector<std::string> prompts() const { return game.all<PromptsChanged>().back().choices; }
    bool isSolved() const { return game.count<PrismSolved>() == 1; }

    TestGame game;
    std::vector<bool> outcomes;
};

TEST_F(PrismPlay, TabTurnsTheChosenMirror) {
    open(kTwoMirrorLevel);
    EXPECT_TRUE(game.shows("Turn"));
    game.press(Command::Tab);
    EXPECT_TRUE(game.shows("Which mirror?"));
    play("gold cat");
    game.press(Command::Tab, 2);
    play("aqua hen");
    game.press(Command::Tab, 3);
    play("fire");
    EXPECT_TRUE(isSolved());
}

TEST_F(PrismPlay, EveryShippedLevelIsSolvedByTypingItsPrintedWords) {
    std::size_t solved = 0;
    for (const auto& [id, puzzle] :
         content::loadPuzzles(game.context().folders.assets / "puzzles")) {
        const std::string answer = content::describeSolution(puzzle);
        game.open(openLevel(game.context(), Visit{.puzzle = puzzle}, Script::Latin));
        play(trimmed(linesOf(answer).back().substr("Type:"sv.size())));
        game.wait(3s);
        EXPECT_EQ(game.count<PrismSolved>(), ++solved) << id;
        game.press(Command::Enter);
    }
    EXPECT_EQ(game.count<KeyWrong>(), 0);
}

TEST_F(PrismPlay, EachWayToFailIsNamed) {
    const std::vector<std::array<std::string_view, 3>> failures{
        {kTwoMirrorLevel, "fire", "Red wall"},
        {kTwoMirrorLevel, "gold cat fire", "Mirror's back"},
        {kTwoMirrorLevel, "gold cat gold gold fire", "Off the edge"},
        {"mirrors: 3\n>o.E\n.o.o", "fire", "Mirror unused"},
        {"mirrors: 3\no>\\.\no.oo\n..Eo", "gold jam aqua owl rose toy rose fire",
         "Endless circuit"},
    };
    for (const auto& [level, words, cause] : failures) {
        open(level);
        play(words);
        EXPECT_TRUE(game.shows(cause)) << cause;
        game.press(Command::Escape);
    }
    EXPECT_EQ(std::ranges::count(game.all<Chime>(), Chime::BeamFail), failures.size());
    EXPECT_EQ(game.count<PrismSolved>(), 0);
}

TEST_F(PrismPlay, TheThirdFailureEndsTheGoAndEnterStartsAnother) {
    open(kTwoMirrorLevel);
    play("fire");
    play("fire");
    EXPECT_FALSE(game.shows("OUT OF TRIES"));
    play("fire");
    play(kTwoMirrorAnswer);
    EXPECT_TRUE(game.shows("OUT OF TRIES"));

    game.press(Command::Enter);
    play(kTwoMirrorAnswer);
    EXPECT_TRUE(isSolved());
}

TEST_F(PrismPlay, AnOccupiedSocketRefusesUntilItsMirrorIsTakenBack) {
    open(kTwoMirrorLevel);
    play("gold cat aqua cat");
    EXPECT_TRUE(game.shows("That socket is taken"));

    play("gold back aqua cat aqua gold hen gold gold gold fire");
    EXPECT_TRUE(isSolved());
}

TEST_F(PrismPlay, KeysNarrowTheLiveWordsAndBackspaceClearsThem) {
    open(kTwoMirrorLevel);
    game.type("Gxo");
    EXPECT_THAT(prompts(), ElementsAre("ld"));
    EXPECT_EQ(game.count<KeyWrong>(), 1);

    game.press(Command::Backspace);
    EXPECT_THAT(prompts(), ElementsAre("gold", "aqua", "cat", "dog", "hen", "owl", "back", "fire"));
}

TEST_F(PrismPlay, ARussianListOrARussianKeyGivesRussianWords) {
    game.restart(game::RunRequest{.mode = Mode::Prism, .words = "russian"});
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("огонь"));

    open(kTwoMirrorLevel);
    play("п дюна кот дюна дюна волна жук волна волна волна огонь");
    EXPECT_TRUE(isSolved());
}

TEST_F(PrismPlay, TheMouseDragsTurnsTakesBackAndFires) {
    open(kTwoMirrorLevel);
    const Vec2 upper = game.placeOf("cat");
    const Vec2 lower = game.placeOf("hen");
    const Vec2 cell{(lower.y - upper.y) / 2.0, 0.0};
    const Vec2 gold = game.placeOf("gold");

    drag(game.placeOf("aqua"), upper);
    drag(gold, upper);
    EXPECT_TRUE(game.shows("That socket is taken"));
    drag(gold, (upper + lower) / 2.0 + cell);
    EXPECT_TRUE(game.shows("No socket there"));
    drag(gold, lower + cell);
    drag(lower + cell, game.placeOf("fire"));
    drag(gold, lower);
    game.click(upper);
    game.click("fire");
    game.wait(1s);

    EXPECT_TRUE(isSolved());
}

TEST_F(PrismPlay, TheFirstLevelTeachesEachStep) {
    openFromRun();
    for (const std::string word : {"gold", "key", "gold", "gold", "gold", "fire"}) {
        ASSERT_TRUE(game.shows("Type " + word));
        play(word);
    }
    EXPECT_TRUE(isSolved());
}

TEST_F(PrismPlay, ARunsStageReturnsByItselfAndMovesOnOnlyAfterAWin) {
    openFromRun();
    for (int attempt = 0; attempt < puzzle::kPrismTries; ++attempt) {
        play("fire");
    }
    game.wait(1s);
    openFromRun();
    EXPECT_TRUE(game.shows("First Light"));
    EXPECT_TRUE(game.playUntil([&] { return outcomes.size() == 2; }));
    openFromRun();
    EXPECT_TRUE(game.shows("Sidestep"));
    game.press(Command::Escape);

    EXPECT_THAT(outcomes, ElementsAre(false, true, false));
    EXPECT_EQ(game.screenName(), "title");
}

TEST_F(PrismPlay, AClumsyTypistSolvesTheWholeListWhichRemembersIt) {
    game.restart(game::RunRequest{.mode = Mode::Prism});
    run::Typist typist{60_wpm, Percent{25.0}, Seed{3}};
    for (int key = 0; key < 5000 && game.count<PrismSolved>() < 16; ++key) {
        if (const auto wanted = game.game().screen().suggestion()) {
            game.send(typist.press(*wanted));
        }
        game.wait(100ms);
    }

    game.restart(game::RunRequest{.mode = Mode::Prism});
    EXPECT_TRUE(game.shows("16 OF 16 SOLVED"));
}

}  // namespace
}  // namespace qd::screens::prism
