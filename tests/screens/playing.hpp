#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "core/text/text_file.hpp"
#include "history/csv.hpp"
#include "screens/test_game.hpp"

namespace qd::screens {

inline game::RunRequest shortSprint() {
    return {.mode = Mode::Sprint, .sprintLength = 15s};
}

inline history::History& historyOf(TestGame& game) {
    return game.context().trainer.history();
}

inline std::vector<std::string> storedRunsOf(TestGame& game) {
    historyOf(game).waitUntilSaved();
    const std::string csv = history::historyAsCsv(game.folder().path());
    const std::vector<std::string_view> lines = linesOf(csv);
    return {lines.begin() + 1, lines.end()};
}

/// Plays to the results, and waits until they take keys.
inline void playToResults(TestGame& game, Wpm speed = 60_wpm) {
    ASSERT_TRUE(game.playUntil([&] { return game.screenName() == "results"; }, speed));
    game.wait(1s);
}

/// From the pause menu, and waits until the results take keys.
inline void endTheRun(TestGame& game) {
    game.press(Command::Escape);
    game.click("End run");
    game.wait(1s);
}

inline char32_t nextKeyOf(TestGame& game) {
    return std::get<Typed>(game.game().screen().suggestion().value_or(Typed{U' '})).character;
}

inline void typeRibbonFor(TestGame& game, Seconds time) {
    game.playUntil([] { return false; }, 60_wpm, time);
}

inline std::vector<std::string> wordsTypedIn(const TestGame& game) {
    std::vector<std::string> words;
    std::ranges::transform(game.all<WordDone>(), std::back_inserter(words), &WordDone::text);
    return words;
}

inline double shareOfLetters(const TestGame& game, std::string_view letters) {
    std::string text;
    for (const std::string& word : wordsTypedIn(game)) {
        text += word;
    }
    const auto found = std::ranges::count_if(
        text, [letters](char each) { return letters.find(each) != std::string_view::npos; });
    return static_cast<double>(found) / static_cast<double>(text.size());
}

}  // namespace qd::screens
