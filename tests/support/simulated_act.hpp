#pragma once

#include "content/acts/act_file.hpp"
#include "support/simulated_run.hpp"

namespace qd {

inline const std::vector<std::shared_ptr<const run::Act>>& shippedActs() {
    static const auto kActs =
        content::loadActs(QUILLDASH_CHECKOUT "/assets/acts", endlessFor(60_wpm, 1).zones);
    return kActs;
}

/// A level as it ships, in English on QWERTY, for a player of this speed.
inline run::RunSetup levelFor(std::shared_ptr<const run::Act> act, Wpm speed, std::uint64_t seed) {
    run::RunSetup setup = endlessFor(speed, seed);
    setup.rules = game::specOf(Mode::Adventure).rules;
    setup.firstZone = act->zone;
    setup.act = std::move(act);
    setup.leftHand = U"qwertasdfgzxcvb";
    setup.rightHand = U"yuiophjklnm";
    return setup;
}

/// How a zone's four levels went, over some seeds.
struct ZoneTrouble {
    double closeCalls{};
    double crashes{};
    double failures{};
    Seconds shortest = 1h;
    Seconds longest{};
};

/// Each count is for one level.
inline ZoneTrouble troubleIn(ZoneId zone, Wpm speed, Percent slips, std::uint64_t seeds) {
    constexpr double kLevels = 4.0;
    const double share = 1.0 / (kLevels * static_cast<double>(seeds));
    ZoneTrouble trouble;
    for (const auto& act : shippedActs()) {
        for (std::uint64_t seed = 1; act->zone == zone && seed <= seeds; ++seed) {
            const Simulated run =
                simulate(levelFor(act, speed, seed), run::Typist{speed, slips, Seed{seed}});
            trouble.closeCalls += run.closeCalls * share;
            trouble.crashes += run.summary.crashes * share;
            trouble.failures += run.summary.lives == 0 ? share : 0.0;
            trouble.shortest = std::min(trouble.shortest, run.length);
            trouble.longest = std::max(trouble.longest, run.length);
        }
    }
    return trouble;
}

}  // namespace qd
