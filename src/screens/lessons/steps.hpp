#pragma once

#include <vector>

#include "game/lessons/plan.hpp"
#include "game/services.hpp"

namespace qd::screens::lessons {

/// One page of a warm-up.
struct Step {
    enum class Picture : std::uint8_t { Keyboard, Sitting, Bumps, HomeRow };

    Text headline;
    Text detail;
    /// To be copied. With none, Space or Enter goes on.
    Text line;
    Picture picture{};
};

/// What comes before a lesson's run: at least one step.
std::vector<Step> stepsFor(const game::LessonPlan& plan, game::Services& services, Seed seed);

}  // namespace qd::screens::lessons
