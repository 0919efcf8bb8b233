#pragma once

#include <optional>
#include <string>

#include "game/services.hpp"

namespace qd::game {

inline constexpr std::chrono::days kWorkLasts{7};

/// A list that a grown-up has set for every profile.
struct Work {
    /// As `loadSpellingList` takes it.
    std::string list;
    Text title;
    std::chrono::sys_days setOn;

    bool isOf(const words::WordListFile& file) const;
    std::chrono::sys_days lastDay() const { return setOn + kWorkLasts - std::chrono::days{1}; }
};

/// None, too, while its list is missing.
std::optional<Work> workThisWeek(const Services& services);
/// None takes it away. Throws `BadInput` if the history cannot take it.
void setWork(Services& services, const std::optional<Work>& work);

}  // namespace qd::game
