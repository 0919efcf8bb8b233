#include <gmock/gmock.h>

#include "content/puzzles.hpp"
#include "game/trainer.hpp"
#include "puzzle/orders.hpp"
#include "screens/test_game.hpp"
#include "support/shipped_block_list.hpp"
#include "words/library.hpp"

namespace qd::screens {
namespace {

void expectFit(TextView text, std::string_view language = "en") {
    EXPECT_FALSE(shippedBlockList().in(language).blocks(text)) << language << ' ' << toUtf8(text);
}

void expectFit(const typing::SideWords& side, std::string_view language = "en") {
    for (const Text& word :
         {side.boost, side.bomb, side.prism, side.super, side.bank, side.carry}) {
        expectFit(word, language);
    }
    for (const Text& word : side.forks) {
        expectFit(word, language);
    }
}

TEST(FitForChildren, EveryBuiltInList) {
    TestGame game;
    ASSERT_GE(game.context().words.files().size(), 30);
    for (const words::WordListFile& file : game.context().words.files()) {
        const auto list = game.context().words.load(file.name);
        for (const Text& entry : list->entries) {
            expectFit(entry, list->language);
        }
        expectFit(list->title, list->language);
        expectFit(list->sideWords, list->language);
    }
}

TEST(FitForChildren, EveryNameSideWordMoveAndPuzzleWord) {
    TestGame game;
    for (const run::ZoneRules& zone : game.context().zones) {
        expectFit(toText(zone.title));
    }
    for (const Script script : {Script::Latin, Script::Cyrillic, Script::Greek}) {
        expectFit(typing::sideWordsIn(script));
        for (const ActionKind move : {ActionKind::Jump, ActionKind::Roll, ActionKind::Smash}) {
            expectFit(typing::moveWordIn(script, move));
        }
        for (const content::PuzzleFile& shelved :
             content::loadPuzzles(game.context().folders.assets / "puzzles")) {
            puzzle::Level level = shelved.puzzle.level;
            expectFit(level.name);
            expectFit(level.hint);
            // The fullest board has every word.
            level.squares.assign(std::size_t{puzzle::kMostRows} * puzzle::kMostColumns,
                                 puzzle::Square::Socket);
            level.mirrors = puzzle::kMostMirrors;
            for (const puzzle::OrderWord& word : orderWords(level, script)) {
                expectFit(word.text);
            }
        }
    }
}

}  // namespace
}  // namespace qd::screens
