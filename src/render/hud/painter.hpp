#pragma once

#include <vector>

#include "core/events.hpp"
#include "render/hud/cards.hpp"
#include "render/hud/notices.hpp"
#include "render/hud/ribbon/painter.hpp"
#include "render/hud/side_words.hpp"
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
        double size = 1.0;
        AnimationTimer began;
    };

    void launch(const PaintContext& context, Flight flight);

    RibbonPainter ribbon_;
    UpperPanels upper_;
    SideWordShelf sideWords_;
    CardPainter cards_;
    Notices notices_;
    std::vector<Flight> flights_;
};

}  // namespace qd::render
