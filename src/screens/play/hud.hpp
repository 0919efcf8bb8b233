#pragma once

#include <optional>

#include "run/run.hpp"
#include "scene/hud_view.hpp"
#include "screens/play/coach.hpp"
#include "screens/play/lines.hpp"
#include "screens/play/ribbon.hpp"
#include "screens/play/storyteller.hpp"

namespace qd::screens::play {

/// The ribbon and the read-outs of a run, with the banners that pass over it.
class Hud {
public:
    /// `tipsRead` is as for the `Coach`.
    Hud(const run::Run& run, bool namesZones, std::string_view tipsRead)
        : run_{run}, namesZones_{namesZones}, coach_{run, tipsRead} {}

    /// After each step of the run.
    void update();
    /// A pause hides the coming words.
    HudView describe(bool paused) const;
    LinesView describeLines(LinesFrame frame, bool paused) const;
    /// Of the run so far.
    const Figures& figures() const { return figures_; }
    const Coach& coach() const { return coach_; }

private:
    void followBanners();
    /// What only a run that is going on shows.
    void describeMoment(HudView& hud) const;
    PaceView describePace() const;

    const run::Run& run_;
    bool namesZones_;
    std::optional<ZoneId> zone_;
    int zonesEntered_{};
    std::size_t bossFights_{};
    bool fighting_ = false;
    std::optional<Banner> banner_;
    /// The tally of the boss that dropped the cards on offer, which heads them.
    std::optional<Banner> dropped_;
    Ribbon ribbon_{run_};
    mutable Lines lines_;
    Coach coach_;
    Storyteller storyteller_;
    /// The figures cost a pass over the log, so they are refreshed now and then.
    Seconds untilFigures_{};
    Figures figures_{.accuracy = {100.0}};
};

}  // namespace qd::screens::play
