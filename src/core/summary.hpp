#pragma once

#include <optional>

#include "core/units.hpp"

namespace qd {

/// How someone typed. docs/playing/figures.md defines each.
struct Figures {
    /// From the first right key to the last key, or to the bell.
    Seconds clock{};
    Wpm wpm;
    Wpm raw;
    Percent accuracy;
    Percent consistency;
    int keys{};
    int errors{};
};

/// A spelling test's first tries.
struct SpellingMark {
    int right{};
    int outOf{};

    bool operator==(const SpellingMark&) const = default;
};

/// How a run went.
struct Summary {
    Figures figures;
    int words{};
    int crashes{};
    int lives{};
    Rings rings;
    int emeralds{};
    Points score;
    Px distance;
    std::optional<SpellingMark> mark;
};

}  // namespace qd
