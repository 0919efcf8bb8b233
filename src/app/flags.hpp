#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/run_request.hpp"

namespace qd::app {

inline constexpr Wpm kSlowestTypist = 1_wpm;
inline constexpr Wpm kFastestTypist = 500_wpm;

/// The command line, checked as far as it can be without opening a file. See docs/playing/flags.md.
struct Flags {
    /// What `--help` or `--version` asks for. If there is any, it is all that the program does.
    std::string answer;

    /// Without its zone, which takes the zones' files to find.
    game::RunRequest request;
    std::optional<std::string> zone;
    bool skipsTitle = false;
    std::optional<Seconds> playLimit;

    std::optional<std::filesystem::path> settings;
    std::optional<std::filesystem::path> dataFolder;
    std::optional<std::string> profile;
    std::optional<std::string> language;

    bool printsSettings = false;
    bool printsWords = false;
    bool printsLayouts = false;
    std::optional<std::filesystem::path> exportHistory;
    std::optional<std::filesystem::path> checkPuzzle;
    std::optional<std::filesystem::path> report;
    std::optional<std::filesystem::path> importHistory;

    /// A simulated player: a speed, a file of intervals or a file of keys.
    std::optional<Wpm> typistSpeed;
    std::optional<std::filesystem::path> typistRhythm;
    std::optional<std::filesystem::path> keys;
    Percent slips;
    bool headless = false;
    std::optional<std::chrono::year_month_day> today;
    std::optional<std::filesystem::path> events;

    /// `today`, or else the date in the player's time zone.
    std::chrono::year_month_day date() const;
    bool hasSimulatedPlayer() const { return typistSpeed || typistRhythm || keys; }
};

/// `arguments` leave out the program's name. Throws `BadInput`, naming the flag and what it allows.
Flags parseFlags(std::vector<std::string> arguments);

}  // namespace qd::app
