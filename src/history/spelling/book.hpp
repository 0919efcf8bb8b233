#pragma once

namespace qd::history {

struct SpellingBook {
    bool operator==(const SpellingBook&) const = default;
};

}  // namespace qd::history
