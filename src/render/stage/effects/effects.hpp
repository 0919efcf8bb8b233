#pragma once

#include "core/events.hpp"
#include "core/random.hpp"
#include "render/animation_timer.hpp"
#include "render/stage/particles.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// Turns what happens on the course into particles and flashes.
class Effects {
public:
    explicit Effects(PaintContext& context) : context_{context} {}

    void clear();
    /// Comes first in a frame. `step` is the stage's time since the last one.
    void advance(const StageFrame& frame, Seconds step);
    void react(const Event& event);

    void paint(Layer layer) const { particles_.paint(context_, layer); }
    /// What covers the whole stage: the rays of a transformation, and flashes.
    void paintRays() const;
    void paintFlash() const;

private:
    static constexpr Colour kFlame = rgb(0xFF9A3C);

    /// Throws `count` copies of `model` outwards, at up to `speed`, evenly over a fan.
    struct Fan {
        int count{};
        Speed speed;
        Radians middle = degrees(-90.0);
        Radians width = degrees(360.0);
    };
    void scatter(const Fan& fan, const Particle& model);
    void kickDust(Vec2 feet, int puffs, Px size);
    void twinkle(Vec2 place, int stars, Speed speed, Colour colour);
    void flare(Vec2 place, Px size, Colour colour);
    void flash(Colour colour);
    void leaveTrails(const StageFrame& frame, Seconds ago);

    void leaveGradeTrail(const HeroView& hero);
    /// Floats up from above the hero.
    void announce(Text text, Colour colour);

    void on(const KeyRight& event);
    void on(const ActionBegan& event);
    void on(const Landed& event);
    void on(const Crashed& event);
    void on(const ObstacleBroken& event);
    void on(const LifeGained& event);
    void on(const ComboRose& event);
    void on(const CheckpointPassed& event);
    void on(const RingTaken& event);
    void on(const EmeraldWon& event);
    void on(const SuperBegan& event);
    void on(const SuperEnded& event);
    void on(const ShotFired& event);
    void on(const EnemyHit& event);
    void on(const Exploded& event);
    void on(const EnemyDestroyed& event);
    void on(const PowerUpTaken& event);
    void on(const BoostBegan& event);
    void on(const BombBlown& event);
    void on(const BossDefeated& event);
    void on(const WordDone& event);
    void on(const RushEnded& event);
    void on(const RingsBanked& event);
    void on(const DareEnded& event);
    void on(const SetPiecePlayed& event);
    /// The rest are only heard.
    void on(const auto& /*event*/) {}

    PaintContext& context_;
    Particles particles_;
    Random random_{Seed{1}};

    Seconds now_{};
    Seconds sinceTrail_{};
    Vec2 feet_;
    Vec2 middle_;
    /// The hero's, in pixels a second. Effects share some of it, or they would be gone unseen.
    Vec2 velocity_;
    Radians slope_;
    bool grounded_ = false;

    AnimationTimer flashed_;
    Colour flashColour_;
    AnimationTimer transformed_;
};

}  // namespace qd::render
