#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "typing/key_log.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::typing {

enum class KeyboardWarning : std::uint8_t { CapsLock, Layout, NoKey };

/// What the latest wrong keys say about the keyboard itself.
std::optional<KeyboardWarning> warningFor(std::span<const Keystroke> log, TypingRules rules);

}  // namespace qd::typing
