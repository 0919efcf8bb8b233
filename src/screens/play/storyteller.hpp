#pragma once

#include "run/run.hpp"
#include "scene/hud_view.hpp"

namespace qd::screens::play {

/// An act's title card.
Banner actBanner(const run::Run& run);

/// Shows what only an act has: the way to the finish, the goal, the signs and the story.
class Storyteller {
public:
    /// After each step of the run.
    void update(const run::Run& run);
    void describe(const run::Run& run, HudView& hud) const;

private:
    /// A part's line or sign. It outlasts a part that is typed faster than it can be read.
    struct Showing {
        const run::ActPart* part{};
        Seconds leftToRead{};

        void follow(const run::ActPart* current, std::size_t characters);
    };

    Showing speech_;
    Showing sign_;
};

}  // namespace qd::screens::play
