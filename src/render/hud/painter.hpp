#pragma once

#include <vector>

#include "core/events.hpp"
#include "render/hud/ribbon_painter.hpp"
#include "render/hud/upper_panels.hpp"

namespace qd::render {

/// Everything that is fixed to the window during a run.
class HudPainter {
public:
    /// `world` takes the event's place to pixels.
    void react(PaintContext& context, const Event& event, const HudView& hud,
               const Transform& world);
    void paint(PaintContext& context, const HudView& hud);

private:
    /// A prize on its way from the course to its place in the HUD.
    struct Flight {
        const Sprite* sprite{};
        Vec2 from;
        Vec2 to;
        bool emerald = false;
        AnimationTimer began;
    };

    void launch(const PaintContext& context, Flight flight);

    RibbonPainter ribbon_;
    UpperPanels upper_;
    std::vector<Flight> flights_;
};

}  // namespace qd::render
