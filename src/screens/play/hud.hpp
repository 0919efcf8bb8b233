#pragma once

#include <optional>

#include "run/run.hpp"
#include "scene/hud_view.hpp"

namespace qd::screens::play {

/// The ribbon and the read-outs of a run, with the banners that pass over it.
class Hud {
public:
    Hud(const run::Run& run, bool namesZones) : run_{run}, namesZones_{namesZones} {}

    /// After each step of the run.
    void update();
    /// A pause hides the coming words.
    HudView describe(bool paused) const;

private:
    RibbonView describeRibbon(bool paused) const;
    std::vector<OfferView> describeOffers() const;
    PaceView describePace() const;

    const run::Run& run_;
    bool namesZones_;
    std::optional<ZoneId> zone_;
    int zonesEntered_{};
    std::size_t bossFights_{};
    std::optional<Banner> banner_;
    /// The figures cost a pass over the log, so they are refreshed now and then.
    Seconds untilFigures_{};
    Figures figures_{.accuracy = {100.0}};
};

}  // namespace qd::screens::play
