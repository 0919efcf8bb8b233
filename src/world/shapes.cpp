#include "world/shapes.hpp"

#include <algorithm>

namespace qd::world {

bool touches(const Box& one, const Box& other) {
    return one.back <= other.front && other.back <= one.front && one.bottom <= other.top &&
           other.bottom <= one.top;
}

bool touches(const Box& box, const Circle& circle) {
    const Spot nearest{std::clamp(circle.centre.distance, box.back, box.front),
                       std::clamp(circle.centre.height, box.bottom, box.top)};
    return touches(Circle{.centre = nearest}, circle);
}

bool touches(const Circle& one, const Circle& other) {
    const Vec2 apart = stepBetween(one.centre, other.centre);
    const double reach = (one.radius + other.radius).value;
    return dot(apart, apart) <= reach * reach;
}

bool sweeps(Spot from, const Circle& moving, const Circle& target) {
    const Vec2 way = stepBetween(from, moving.centre);
    const double squared = dot(way, way);
    const double share =
        squared > 0.0 ? std::clamp(dot(stepBetween(from, target.centre), way) / squared, 0.0, 1.0)
                      : 0.0;
    return touches(Circle{from + way * share, moving.radius}, target);
}

}  // namespace qd::world
