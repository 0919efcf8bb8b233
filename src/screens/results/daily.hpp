#pragma once

#include <functional>

#include "history/profile.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::results {

/// The month of `today`, with the score of each day's first try.
ui::Node dailyCalendar(const history::Profile& profile, std::chrono::year_month_day today);

/// About the day's first try. Empty if that has no score.
Text lineToShare(const history::Profile& profile, std::chrono::sys_days day);

inline constexpr char32_t kCopyKey = U'C';
ui::Node shareCard(const Text& line, bool copied, std::function<void()> copy);

}  // namespace qd::screens::results
