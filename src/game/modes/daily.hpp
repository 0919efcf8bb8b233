#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

/// The date decides the course, and nothing that the player has set changes it.
inline void prepareDaily(const RunDraft& draft) {
    const std::chrono::year_month_day date = draft.services.today();
    // 15 March 2025 is 20250315.
    const std::size_t number = static_cast<unsigned>(int{date.year()}) * 10'000U +
                               unsigned{date.month()} * 100U + unsigned{date.day()};
    draft.setup.seed = Seed{number};
    draft.setup.firstZone = static_cast<ZoneId>(number % draft.setup.zones.size());
    draft.setup.typing = {};
    draft.setup.hideWords = false;
}

}  // namespace qd::game
