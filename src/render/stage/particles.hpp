#pragma once

#include <cstdint>
#include <vector>

#include "render/paint_context.hpp"

namespace qd::render {

enum class Layer : std::uint8_t { Trails, Bursts };

/// A sprite thrown into the world. Its path is a function of its age, so it is the same at any
/// frame rate. Speeds are in pixels a second.
struct Particle {
    const Animation* art{};
    Vec2 place;
    /// Dies away by 63% in each `drag`, unlike `drift`.
    Vec2 burst;
    Seconds drag{0.25};
    Vec2 drift;
    double gravity{};
    Seconds life{0.4};
    /// Its width at birth and at death.
    Px from{20.0};
    Px to{20.0};
    Radians angle;
    /// Over its whole life.
    Radians turn;
    Paint paint;
    /// The share of its life for which it stays solid.
    double solid = 0.5;
    /// How often its frames play in its life.
    double playings = 1.0;
    Layer layer = Layer::Bursts;
    Seconds born{};

    Vec2 placeAt(Seconds age) const;
};

/// A ring of light that spreads from a blast.
struct Shockwave {
    Vec2 place;
    Vec2 drift;
    Px radius;
    Px width{10.0};
    Colour colour = palette::kWhite;
    Seconds life{0.35};
    Seconds born{};
};

/// Points or a word that float up from where they were earned.
struct PopUp {
    Text text;
    Vec2 place;
    Vec2 drift;
    Colour colour = palette::kGold;
    Seconds born{};
};

/// Everything short-lived in the world. A `born` that is set when one is added is a delay.
class Particles {
public:
    /// Any more are dropped, which bounds the time that a frame can take.
    static constexpr std::size_t kMost = 320;

    Particles();

    void clear();
    void advanceTo(Seconds now);
    void add(Particle particle);
    void add(Shockwave wave);
    void add(PopUp popUp);

    /// It paints in the world.
    void paint(PaintContext& context, Layer layer) const;

private:
    void paintWaves(Canvas& canvas) const;
    void paintPopUps(PaintContext& context) const;

    std::vector<Particle> particles_;
    std::vector<Shockwave> waves_;
    std::vector<PopUp> popUps_;
    Seconds now_{};
};

}  // namespace qd::render
