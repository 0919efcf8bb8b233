#pragma once

#include <array>

#include "core/events.hpp"
#include "render/animation_timer.hpp"
#include "render/paint_context.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// The middle of his body, in the world.
Vec2 middleOf(const HeroView& hero, double share);

/// Animates the hero, or his ghost. It paints in the world.
class HeroPainter {
public:
    void react(const Event& event, Seconds now);
    /// `step` is the stage's time since the last frame.
    void advance(const HeroView& hero, const StageFrame& frame, Seconds step);

    /// The shadow, streaks and trail, which go behind the things on the course.
    void paintWake(PaintContext& context, const HeroView& hero, const StageFrame& frame) const;
    void paint(PaintContext& context, const HeroView& hero, const StageFrame& frame) const;
    void paintAsGhost(PaintContext& context, const HeroView& ghost, const StageFrame& frame) const;

private:
    const Sprite& picture(PaintContext& context, const HeroView& hero, Seconds time) const;
    Transform placing(const HeroView& hero, const StageFrame& frame) const;
    void paintTrail(Canvas& canvas, Vec2 head) const;

    /// Steps of the legs so far, in whole cycles.
    double strides_{};
    Radians spin_;
    AnimationTimer launched_;
    AnimationTimer landed_;
    AnimationTimer hurt_;
    /// Where his middle has been, the newest first.
    std::array<Vec2, 12> trail_;
    std::size_t trailLength_{};
    Seconds sinceTrailPoint_{};
};

}  // namespace qd::render
