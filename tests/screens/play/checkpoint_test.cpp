#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>

#include "game/key_log_copy.hpp"
#include "screens/play/screen.hpp"
#include "screens/playing.hpp"

namespace qd::screens {
namespace {

TEST(Checkpoints, TheChangesAloneKeepACopyOfTheLogRightThroughAnyCorrections) {
    for (const bool freeErrors : {false, true}) {
        Random random{Seed{7}};
        typing::Matcher matcher{{.freeErrors = freeErrors}};
        game::KeyLogCopy copy;
        std::size_t longest = 0;
        for (Millis time{}; time < 600s; time += 100ms) {
            matcher.append(U"ab");
            if (random.chance(0.2)) {
                random.chance(0.2) ? matcher.takeBackWord() : matcher.backspace();
            } else {
                matcher.press(U"ab ax\u0301"[random.below(6)], time);
            }
            if (random.chance(0.2)) {
                const typing::KeyChanges changes = matcher.takeKeyChanges();
                longest = std::max(longest, changes.rest.size());
                copy.post(changes);
                ASSERT_TRUE(random.chance(0.9) || copy.catchUp() == matcher.log());
            }
        }
        EXPECT_GT(matcher.log().size(), 3000);
        EXPECT_LT(longest, 300);
    }
}

TEST(Checkpoints, EachStoresEveryKeyAndTheFiguresSoFar) {
    TestGame game{game::RunRequest{.difficulty = Difficulty::Relaxed}};
    const run::Run& run = dynamic_cast<const play::PlayScreen&>(game.game().screen()).playing();
    for (int tick = 0, stored = 0; stored < 3; ++tick) {
        ASSERT_LT(tick, 60'000);
        if (tick % 12 == 0) {
            game.send(Typed{tick % 300 == 120 ? U'#' : nextKeyOf(game)});
        }
        game.wait(kTick);
        if (std::exchange(stored, run.checkpoints()) == run.checkpoints()) {
            continue;
        }
        historyOf(game).waitUntilSaved();
        const SQLite::Database database{history::historyFileIn(game.folder().path()).string()};
        SQLite::Statement row{database,
                              "SELECT wpm, accuracy, score, log FROM runs NATURAL JOIN keystrokes"};
        ASSERT_TRUE(row.executeStep());
        const Summary summary = run.summary();
        EXPECT_DOUBLE_EQ(row.getColumn(0).getDouble(), summary.figures.wpm.value);
        EXPECT_DOUBLE_EQ(row.getColumn(1).getDouble(), summary.figures.accuracy.value);
        EXPECT_EQ(row.getColumn(2).getInt64(), summary.score.value);
        EXPECT_EQ(std::ranges::count(row.getColumn(3).getString(), '\n'), summary.figures.keys);
    }
}

TEST(StillLines, RowsThatAreKeptBetweenFramesAreThoseOfTheWholeText) {
    constexpr std::string_view kIni = "[SCREEN]\ntext = lines\n";
    const game::RunRequest request{.difficulty = Difficulty::Relaxed, .seed = Seed{1}};
    TestGame watched{request, kIni};
    TestGame unwatched{request, kIni};
    const auto look = [&] {
        const auto& hud = watched.scene().hud;
        return hud && hud->ribbon.wordNumber > 150;
    };
    ASSERT_TRUE(watched.playUntil(look, 150_wpm));
    ASSERT_TRUE(unwatched.playUntil(
        [&] { return unwatched.game().playTime() >= watched.game().playTime(); }, 150_wpm));

    const LinesView kept = watched.scene().hud.value().lines.value();
    const LinesView whole = unwatched.scene().hud.value().lines.value();
    EXPECT_EQ(kept.caretRowNumber, whole.caretRowNumber);
    EXPECT_EQ(kept.caretWord, whole.caretWord);
    EXPECT_EQ(kept.words.size(), whole.words.size());
}

}  // namespace
}  // namespace qd::screens
