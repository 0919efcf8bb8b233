#pragma once

#include <vector>

#include "render/scenery/ground_plan.hpp"
#include "render/scenery/layers/placed_layer.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// The sky and the parallax layers. At a change of zone one landscape sinks while the next rises,
/// since fading one picture into another would cost a whole frame's time again.
class Backdrop {
public:
    explicit Backdrop(const Atlas& atlas) : atlas_{atlas} {}

    /// Paints all that `ground` will not. `drop` is how far the camera has lately come down.
    void paint(Canvas& canvas, const StageFrame& frame, const ZoneLook& leaving,
               const ZoneLook& arriving, const GroundPlan& ground, Px drop);

private:
    const Atlas& atlas_;
    /// From the farthest to the nearest. Kept for its memory.
    std::vector<PlacedLayer> layers_;
};

}  // namespace qd::render
