#pragma once

#include <deque>

#include "run/course/zone_rules.hpp"
#include "run/mode_rules.hpp"

namespace qd::run {

enum class Section : std::uint8_t {
    /// Hazards at random, with calm and busy spells.
    Open,
    /// None at all.
    Calm,
    Rush,
    Fork,
    Boss,
    /// A line of an act's story, which lasts as long as it takes to type.
    Story,
    // These are one word each.
    Pair,
    Checkpoint,
    /// The pair that banks or carries the rings.
    Bank,
    /// A jump and the super phrase, whether or not it can be afforded.
    Super,
};

struct ScriptLine {
    Section section{};
    /// Of typing.
    Seconds length{};
};

/// Long enough for a boss to flee.
ScriptLine bossLine();

/// The shape of a zone that begins this far into a run. Later ones have more rushes, and longer.
std::deque<ScriptLine> scriptFor(const ModeRules& mode, const ZoneRules& zone, Seconds begins);

}  // namespace qd::run
