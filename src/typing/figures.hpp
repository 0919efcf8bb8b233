#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/summary.hpp"
#include "typing/key_log.hpp"

namespace qd::typing {

/// `bell` is when a timed run ended. It also credits the right start of the last word.
Figures figuresOf(std::span<const Keystroke> log, std::optional<Seconds> bell = std::nullopt);

/// The raw speed in each second of `clock`. A last part under half a second is left out.
std::vector<Wpm> rawBySecond(std::span<const Keystroke> log, Seconds clock);

/// How fast the text advances while the player is typing at all. None from the first few keys.
std::optional<CharRate> speedBetweenStalls(std::span<const Keystroke> log);

}  // namespace qd::typing
