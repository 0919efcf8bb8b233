#pragma once

#include "core/kinds.hpp"

namespace qd {

/// What a mode has, beyond words and obstacles.
struct ModeRules {
    bool lives = false;
    bool emeralds = false;
    bool enemies = false;
    /// Forks, fuel, item boxes and bosses: all that adds words of its own to the text.
    bool adventure = false;
    bool paceRises = false;
    /// The course follows the player's speed. Otherwise it is the same for any keys.
    bool adapts = false;
    /// One endless slope, where a hazard's word is the name of its move.
    bool classic = false;
};

constexpr ModeRules rulesOf(Mode mode) {
    switch (mode) {
        case Mode::Classic:
            return {.lives = true,
                    .emeralds = true,
                    .paceRises = true,
                    .adapts = true,
                    .classic = true};
        case Mode::Sprint:
            return {.enemies = true, .adapts = true};
        case Mode::Daily:
            return {.lives = true,
                    .emeralds = true,
                    .enemies = true,
                    .adventure = true,
                    .paceRises = true};
        case Mode::Lessons:
            return {};
        case Mode::List:
            // A steady pace, so that a long text can be finished.
            return {.lives = true, .emeralds = true, .enemies = true};
        default:
            return {.lives = true,
                    .emeralds = true,
                    .enemies = true,
                    .adventure = true,
                    .paceRises = true,
                    .adapts = true};
    }
}

}  // namespace qd
