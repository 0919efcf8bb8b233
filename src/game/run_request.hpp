#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/kinds.hpp"
#include "core/random.hpp"
#include "core/text/unicode.hpp"
#include "core/units.hpp"
#include "game/lessons/choice.hpp"
#include "game/races/choice.hpp"
#include "game/spelling/choice.hpp"
#include "game/typing_test/kind.hpp"
#include "words/split.hpp"

namespace qd::game {

inline constexpr std::array kSprintLengths{15s, 30s, 60s, 120s};

/// What the flags or the menus asked to play. The settings and the history fill in the rest.
struct RunRequest {
    Mode mode = Mode::Endless;
    /// A list's name or a file, and the name or number of a table's column.
    std::optional<std::string> words;
    std::optional<std::string> column;
    std::optional<words::Split> split;
    /// Prose to type in order.
    std::optional<std::filesystem::path> text;
    /// How many of its words to pass over. Without it, a long text goes on where it was left.
    std::optional<std::size_t> textFrom;
    std::optional<Wpm> pace;
    /// The simulated typist's, which stands in for the recent wpm.
    std::optional<Wpm> typistSpeed;
    std::optional<Difficulty> difficulty;
    std::optional<ZoneId> zone;
    std::optional<Seed> seed;
    std::chrono::seconds sprintLength = 30s;
    /// For spelling: a word is hidden once begun.
    bool hideWords = false;
    /// If there are any, these are the run's words.
    std::vector<Text> practiceWords;
    /// A Prism level of the player's own.
    std::optional<std::filesystem::path> puzzle;
    /// A level of the adventure by its name, such as "2-3", or a file of the player's own.
    std::optional<std::string> act;
    bool gentler = false;
    TestKind test;
    LessonChoice lesson;
    SpellingChoice spelling;
    RaceChoice race;
};

}  // namespace qd::game
