#pragma once

#include <fmt/format.h>

#include <array>
#include <chrono>

#include "core/language/translation.hpp"

namespace qd::game {

inline Text monthText(std::chrono::month month) {
    constexpr std::array kMonths{message("Jan"), message("Feb"), message("Mar"), message("Apr"),
                                 message("May"), message("Jun"), message("Jul"), message("Aug"),
                                 message("Sep"), message("Oct"), message("Nov"), message("Dec")};
    return tr(kMonths.at(unsigned{month} - 1));
}

inline Text dateText(std::chrono::year_month_day date) {
    return tr("{day} {month} {year}", {{"day", unsigned{date.day()}},
                                       {"month", monthText(date.month())},
                                       {"year", int{date.year()}}});
}

/// As 2027-03-15, for files.
inline std::string isoDate(std::chrono::year_month_day date) {
    return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

}  // namespace qd::game
