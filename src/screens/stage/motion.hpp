#pragma once

#include "scene/world_view.hpp"

namespace qd::screens::stage {

/// In the world, at the last two ticks.
using Place = Motion<Vec2>;

constexpr Place still(Vec2 place) {
    return {place, place};
}
constexpr Place operator+(const Place& place, Vec2 step) {
    return {place.previous + step, place.current + step};
}
constexpr Place operator+(const Place& place, const Place& step) {
    return {place.previous + step.previous, place.current + step.current};
}

}  // namespace qd::screens::stage
