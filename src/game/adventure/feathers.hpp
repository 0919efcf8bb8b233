#pragma once

#include "core/units.hpp"

namespace qd::game {

/// They are never spent: an unlock comes when the total reaches it.
using Feathers = Quantity<struct FeatherUnit, int>;

inline constexpr Feathers kFeathersAMedal{10};

}  // namespace qd::game
