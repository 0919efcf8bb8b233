#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "game/run_report.hpp"

namespace qd::game {

enum class Rank : std::uint8_t { C, B, A, S };
constexpr auto namesOf(Rank /*tag*/) {
    return std::array{"C"sv, "B"sv, "A"sv, "S"sv};
}

/// Accuracy decides, moved a little by the speed beside the player's own usual one. Speed alone
/// earns nothing, so a beginner can reach any rank.
Rank rankOf(const Figures& figures, std::optional<Wpm> usualSpeed);

bool isNewBestSpeed(const RunReport& report);
bool isNewBestScore(const RunReport& report);

/// One sentence: why there is no record, or else praise, or what to try next.
Text adviceFor(const RunReport& report);

}  // namespace qd::game
