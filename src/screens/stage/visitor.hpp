#pragma once

#include "run/run.hpp"
#include "scene/scene.hpp"

namespace qd::screens::stage {

/// The Baron turns up ahead of the hero to say his lines, and then flies off.
class Visitor {
public:
    /// After each step.
    void update(const run::Run& run, bool cut);
    void describe(const StageView& stage, bool reducedMotion, Scene& scene) const;

private:
    /// 0 out of sight, to 1 at his perch.
    double presence_{};
    Seconds stay_{};
};

}  // namespace qd::screens::stage
