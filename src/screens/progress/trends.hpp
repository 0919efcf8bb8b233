#pragma once

#include "screens/progress/filter.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::progress {

enum class TrendSpan : std::uint8_t { RecentRuns, AllDays };

/// Cards of speed and accuracy, with a dot for each run or day and a line for the trend.
ui::Node trends(const ShownRuns& runs, TrendSpan span);

}  // namespace qd::screens::progress
