#pragma once

#include <cstdint>
#include <optional>

#include "render/animation_timer.hpp"
#include "render/paint_context.hpp"

namespace qd::render {

/// The figures along the top of the window.
class UpperPanels {
public:
    /// `emeraldsInFlight` have been won, but have yet to land in their sockets.
    void paint(PaintContext& context, const HudView& hud, int emeraldsInFlight);

    static Vec2 emeraldSocket(Vec2 windowSize, int index);
    static Vec2 powerUpSlot(std::size_t index);

private:
    /// Swells for a moment when its figure changes.
    class Pop {
    public:
        double scale(const PaintContext& context, std::int64_t figure);

    private:
        std::optional<std::int64_t> figure_;
        AnimationTimer changed_;
    };

    void paintRingsAndScore(PaintContext& context, const HudView& hud);
    /// Returns their left edge.
    double paintSpeedAndCombo(PaintContext& context, const HudView& hud);
    // These stack down the middle. Each takes its top and returns its bottom.
    double paintEmeralds(PaintContext& context, int held, double top);
    double paintClock(PaintContext& context, Seconds bell, double top);
    double paintBossBar(PaintContext& context, const BossBar& boss, double top);

    Pop rings_;
    Pop lives_;
    Pop score_;
    Pop combo_;
    Pop emeralds_;
    Pop clock_;
    /// Trails the boss's health, to show what the last hits took.
    double laggingHealth_ = 1.0;
    Seconds lastFrame_{};
};

}  // namespace qd::render
