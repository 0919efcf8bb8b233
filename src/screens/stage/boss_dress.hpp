#pragma once

#include <array>
#include <cstddef>

#include "run/run.hpp"
#include "scene/scene.hpp"

namespace qd::screens::stage {

/// Shows a boss's rule in its body: the hatch, the plates, the ink, the shield or the words.
class BossDress {
public:
    /// After each step. `now` is the stage's time.
    void update(const run::RunState& run, Seconds now);
    /// Dresses the boss's bodies, which are the first of the scene's fighters.
    void describe(const run::RunState& run, Scene& scene) const;

private:
    static constexpr std::size_t kMostPlates = 6;

    void addPlates(const run::Armour& armour, const ThingView& body, Scene& scene) const;

    /// When each plate was last on, so that it can be seen to drop off.
    std::array<Seconds, kMostPlates> wornAt_{};
};

}  // namespace qd::screens::stage
