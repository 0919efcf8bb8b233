#pragma once

#include <numeric>
#include <utility>

#include "game/modes/spec.hpp"
#include "run/cards/table.hpp"
#include "run/pace.hpp"

namespace qd::game {

/// The card that everyone starts that day's run with.
inline const run::CardSpec& dailyCard(std::chrono::sys_days day) {
    // Long enough to reach another family from one day to the next.
    constexpr std::size_t kStride = 11;
    static_assert(std::gcd(kStride, run::kCardSpecs.size()) == 1, "each card needs its day");
    const auto number = static_cast<std::size_t>(day.time_since_epoch().count());
    return run::kCardSpecs.at(number * kStride % run::kCardSpecs.size());
}

/// The date decides the course, and nothing that the player has set makes it easier.
inline void prepareDaily(const RunDraft& draft) {
    const std::chrono::year_month_day date = draft.services.today();
    // 15 March 2025 is 20250315.
    const std::size_t number = static_cast<unsigned>(int{date.year()}) * 10'000U +
                               unsigned{date.month()} * 100U + unsigned{date.day()};
    draft.setup.seed = Seed{number};
    draft.setup.firstZone = static_cast<ZoneId>(number % draft.setup.zones.size());
    draft.setup.typing = {};
    draft.setup.hideWords = false;
    draft.setup.cards = {dailyCard(date).name};
    const std::optional<Wpm> chosen = std::exchange(draft.setup.pace, std::nullopt);
    if (chosen && toCharRate(*chosen) >= run::Pace{draft.setup}.now()) {
        draft.setup.pace = chosen;
    }
}

}  // namespace qd::game
