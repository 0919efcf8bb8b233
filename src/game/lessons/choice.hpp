#pragma once

#include <cstddef>
#include <optional>

#include "core/units.hpp"

namespace qd::game {

struct LessonChoice {
    /// Its index on the path. With none, or a locked one, it is the one that has been reached.
    std::optional<std::size_t> index;
    /// Its keys have been shown, so the run comes at once.
    bool warmedUp = false;
    /// What the warm-up or the test measured. It sizes a first lesson.
    std::optional<Wpm> speed;
};

}  // namespace qd::game
