#pragma once

#include <cstdint>

#include "history/profile.hpp"
#include "scene/widgets.hpp"

namespace qd::screens {

enum class TrendSpan : std::uint8_t { RecentRuns, AllDays };

/// Two cards, with a dot for each run or day and a line for the trend.
void describeTrends(Widgets& widgets, Rect speedCard, Rect accuracyCard,
                    const history::Profile& profile, TrendSpan span);

}  // namespace qd::screens
