#pragma once

#include <vector>

#include "render/scenery/scenery.hpp"
#include "render/stage/effects/effects.hpp"
#include "render/stage/hero_painter.hpp"
#include "render/stage/racer_painter.hpp"
#include "render/stage/trail_painter.hpp"
#include "render/stage/word_tags.hpp"

namespace qd::render {

/// The course and everything on it, back to front.
class StagePainter {
public:
    StagePainter(PaintContext& context, const std::vector<ZoneLook>& zones);

    /// `scene` has a stage, and `share` blends its last two ticks. Returns the transform from the
    /// world to pixels.
    Transform paint(const Scene& scene, const Events& events, double share);
    /// What can be typed on the stage, over what `paint` made of this scene or an earlier one.
    void paintWords(const Scene& scene) { tags_.paint(context_, scene.stage->tags); }

private:
    void freeze(const Scene& scene, double share);
    void advance(const StageFrame& frame, const Events& events);
    void paintLayers(const StageFrame& frame);
    Vec2 shake() const;

    PaintContext& context_;
    Scenery scenery_;
    Effects effects_;
    HeroPainter hero_;
    HeroPainter ghost_;
    HeroPainter rival_;
    RacerPainter racers_;
    TrailPainter trail_;
    WordTags tags_;

    std::uint32_t cut_{};
    Seconds time_{};
    /// At a crash the picture of the world stands still for a moment, while the run goes on.
    AnimationTimer crashed_;
    Scene frozen_;
    double frozenShare_{};
};

}  // namespace qd::render
