#pragma once

#include <array>
#include <string_view>

#include "core/language/translation.hpp"
#include "history/history.hpp"

namespace qd::game {

struct CupSpec {
    /// In the history, and its sprite is `cup-NAME`.
    std::string_view name;
    Message title;
    /// Of the fastest rival, as a share of the player's usual speed.
    double rivalSpeed{};
};

/// The ladder, from the bottom. Each is won by one race against at least three rivals.
inline constexpr std::array kCupSpecs{
    CupSpec{"acorn", message("Acorn Cup"), 0.9},    CupSpec{"shell", message("Shell Cup"), 0.95},
    CupSpec{"bronze", message("Bronze Cup"), 0.99}, CupSpec{"silver", message("Silver Cup"), 1.02},
    CupSpec{"gold", message("Gold Cup"), 1.06},     CupSpec{"star", message("Star Cup"), 1.1},
};

inline history::NoteName noteOf(const CupSpec& cup) {
    return {history::Topic::Cup, std::string{cup.name}};
}

inline std::size_t cupsWon(const history::History& history) {
    std::size_t won = 0;
    while (won < kCupSpecs.size() && !history.note(noteOf(kCupSpecs.at(won))).empty()) {
        ++won;
    }
    return won;
}

/// The highest that may be raced for.
inline std::size_t nextCup(const history::History& history) {
    return std::min(cupsWon(history), kCupSpecs.size() - 1);
}

}  // namespace qd::game
