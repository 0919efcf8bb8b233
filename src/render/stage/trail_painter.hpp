#pragma once

#include <deque>

#include "core/random.hpp"
#include "render/stage/particles.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// The trail that the player has chosen. It paints in the world, and goes behind the things on the
/// course, so that it hides none of them.
class TrailPainter {
public:
    void clear();
    /// `step` is the stage's time since the last frame.
    void advance(PaintContext& context, const StageFrame& frame, Seconds step);
    void paint(PaintContext& context) const;

private:
    /// Where the rainbow has passed.
    struct Mark {
        Vec2 place;
        Seconds time{};
    };

    void shedWisps(PaintContext& context, const HeroView& hero, Seconds step);
    void layRainbow(bool calm);
    void paintRainbow(Canvas& canvas) const;

    Particles wisps_;
    Random random_{Seed{2}};
    /// The part of a wisp that is owed.
    double owed_{};

    /// The newest first.
    std::deque<Mark> marks_;
    Seconds markLife_{};
    /// Where the trail leaves the runner, and when.
    Mark source_;
    /// 0 to 1, with his speed.
    double vigour_{};
};

}  // namespace qd::render
