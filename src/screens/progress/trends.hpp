#pragma once

#include "history/profile.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::progress {

enum class TrendSpan : std::uint8_t { RecentRuns, AllDays };

/// Cards of speed and accuracy, with a dot for each run or day and a line for the trend.
ui::Node trends(const history::Profile& profile, TrendSpan span);

}  // namespace qd::screens::progress
