#include <gmock/gmock.h>

#include "content/puzzles.hpp"
#include "game/trainer.hpp"
#include "puzzle/orders.hpp"
#include "screens/test_game.hpp"
#include "support/played_runs.hpp"
#include "support/shipped_block_list.hpp"
#include "words/library.hpp"

namespace qd::screens {
namespace {

void expectFit(TextView text) {
    EXPECT_FALSE(shippedBlockList().blocks(text)) << toUtf8(text);
}

void expectFit(const typing::SideWords& side) {
    for (const Text& word : {side.boost, side.bomb, side.prism, side.super}) {
        expectFit(word);
    }
    for (const Text& word : side.forks) {
        expectFit(word);
    }
}

TEST(FitForChildren, EveryBuiltInList) {
    // Everyday words of their own language, which are blocked only for what they mean in another.
    const std::map<std::string, Text> innocent{
        {"german", U"hell"}, {"italian", U"con"}, {"portuguese", U"ano"}, {"spanish", U"con"}};
    TestGame game;
    ASSERT_GE(game.context().words.files().size(), 12);
    for (const words::WordListFile& file : game.context().words.files()) {
        const auto list = game.context().words.load(file.name);
        for (const Text& entry : list->entries) {
            if (!innocent.contains(file.name) || entry != innocent.at(file.name)) {
                expectFit(entry);
            }
        }
        expectFit(list->title);
        expectFit(list->sideWords);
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

TEST(FitForChildren, ALessonMakesUpNoWordOnAnyLayout) {
    for (const std::string& name : layoutNames(TestGame{}.context().folders)) {
        TestGame game{std::nullopt, "[TYPING]\nlayout = " + name};
        Context& context = game.context();
        const typing::KeyboardLayout& layout = context.trainer.layout(name);
        std::set<Text> real;
        for (const std::string& list : {layout.words, std::string{"english"}}) {
            const auto words = context.words.load(list);
            for (const Text& entry : words->entries) {
                real.insert(lowerCase(entry));
            }
        }
        for (int number = 0;
             context.trainer.lesson(context.settings).stage == typing::LessonStage::Letters;
             ++number) {
            const run::RunSetup setup = game.setupFor({.mode = Mode::Lessons});
            for (const Text& word : setup.vocabulary->entries) {
                // Keys that are all vowels or all consonants are a drill, and read as one.
                const bool isDrill = word.find_first_of(layout.vowels) == Text::npos ||
                                     word.find_first_not_of(layout.vowels) == Text::npos;
                ASSERT_TRUE(isDrill || real.contains(word)) << name << ": " << toUtf8(word);
                expectFit(word);
            }
            history::PlayedRun run = steadySprint(number, 60_wpm);
            run.samples.clear();
            for (const char32_t key : context.trainer.lesson(context.settings).focus) {
                run.samples[{key}] = {.time = 100ms, .tries = 10};
            }
            context.trainer.history().saveEnded(run);
        }
    }
}

}  // namespace
}  // namespace qd::screens
