#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "render/scenery/backdrop.hpp"
#include "render/scenery/ground_brush.hpp"

namespace qd::render {

/// Paints the zones: all that lies behind the hero and the things on the course. It belongs to the
/// draw thread.
class Scenery {
public:
    /// `zones` are in the order of their ids.
    Scenery(const Atlas& atlas, std::vector<ZoneLook> zones);

    /// Covers every pixel, and leaves the canvas in the world's units. `behindGround` paints
    /// between the backdrop and the ground.
    void paint(Canvas& canvas, const StageFrame& frame,
               const std::function<void()>& behindGround = {});

private:
    /// What trails behind the camera and the hero, so that nothing jerks.
    struct Lag {
        std::uint32_t cut{};
        Seconds time{};
        double cameraY{};
        Speed speed;
    };

    void follow(const StageFrame& frame);
    const ZoneLook& lookOf(ZoneId zone) const;
    GroundBrush brushFor(Canvas& canvas, const StageFrame& frame, ZoneId zone) const;
    void paintGround(Canvas& canvas, const StageFrame& frame) const;

    const Atlas& atlas_;
    std::vector<ZoneLook> zones_;
    GroundPlan plan_;
    Backdrop backdrop_;
    std::optional<Lag> lag_;
};

}  // namespace qd::render
