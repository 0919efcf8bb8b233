#include "render/stage/hero_painter.hpp"

#include <algorithm>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/stage/move_look.hpp"

namespace qd::render {

namespace {

constexpr double kGentleTilt = 0.7;
constexpr double kBallRadius = 28.0;
constexpr double kChestHeight = 46.0;
constexpr double kBallTurnsPerSecond = 3.0;
constexpr double kJumpStretch = 0.15;
constexpr Seconds kStretchTime{0.2};
constexpr double kLandingSquash = 0.2;
constexpr Seconds kSquashTime{0.09};
constexpr Seconds kHurtFlashTime{0.25};
constexpr Seconds kTrailInterval{0.02};
constexpr Px kShadowReach{260.0};

double stridesPerSecond(Speed speed) {
    return std::clamp(0.9 + std::abs(speed.value) / 330.0, 1.0, 4.2);
}

bool isOnFoot(Pose pose) {
    return pose == Pose::Walk || pose == Pose::Run || pose == Pose::Sprint;
}

Vec2 upFrom(Radians slope) {
    return normalOf(direction(slope));
}

/// How far the hero leans: less than a gentle slope, but all the way round a loop.
Radians tiltOn(Radians slope) {
    const Radians nearest{std::remainder(slope.value, 2.0 * std::numbers::pi)};
    const double steepness = smoothStep(std::abs(toDegrees(nearest)) / 45.0 - 1.0);
    return slope - nearest * ((1.0 - kGentleTilt) * (1.0 - steepness));
}

void paintHeroShadow(Canvas& canvas, const HeroView& hero, const StageFrame& frame) {
    const double nearness = hero.height ? 1.0 - *hero.height / kShadowReach : 0.0;
    if (nearness <= 0.0) {
        return;
    }
    const Radians slope = hero.slope.at(frame.share);
    const Vec2 ground = hero.place.at(frame.share) - upFrom(slope) * (hero.height->value - 2.0);
    canvas.setTransform(frame.world * Transform::at(ground, mix(0.5, 1.0, nearness), slope) *
                        Transform::stretch(1.0, 0.17));
    fillDisc(canvas, {}, 32.0, palette::kOutline.faded(0.3 * nearness));
    canvas.setTransform(frame.world);
}

/// Thin darts that stream back from him, each on its own short cycle.
void paintStreaks(Canvas& canvas, const HeroView& hero, const StageFrame& frame) {
    const Vec2 travel = hero.place.current - hero.place.previous;
    if (hero.rush <= 0.02 || length(travel) < 0.5) {
        return;
    }
    canvas.setTransform(frame.world *
                        Transform::at(middleOf(hero, frame.share), 1.0, angleOf(travel)));
    const double spread = hero.pose == Pose::Ball ? 0.6 : 1.0;
    const Colour colour = hero.super ? rgb(0xFFF0A0) : palette::kWhite;
    double offset = 0.0;
    for (const double y : {-36.0, -17.0, 0.0, 16.0, 31.0}) {
        offset += 0.382;
        const double cycle = std::fmod(frame.time.count() * 4.0 + offset, 1.0);
        const Vec2 head{-28.0 - 70.0 * cycle, y * spread};
        const double reach = (70.0 + 130.0 * hero.rush) * (1.0 - std::abs(y) / 110.0);
        const Colour ink =
            colour.faded(std::min(hero.rush * 2.0, 0.85) * std::sin(cycle * std::numbers::pi));
        fillConvex(canvas,
                   std::array{head, head + Vec2{-14.0, 2.4}, head + Vec2{-reach, 0.0},
                              head + Vec2{-14.0, -2.4}},
                   ink, ink);
    }
    canvas.setTransform(frame.world);
}

}  // namespace

Vec2 middleOf(const HeroView& hero, double share) {
    const Radians slope = hero.slope.at(share);
    return hero.place.at(share) + (hero.pose == Pose::Ball ? upFrom(slope) * kBallRadius
                                                           : upFrom(tiltOn(slope)) * kChestHeight);
}

void HeroPainter::react(const Event& event, Seconds now) {
    if (const auto* action = std::get_if<ActionBegan>(&event)) {
        if (lookOf(action->kind).stretches) {
            launched_.mark(now);
        }
    } else if (std::holds_alternative<Landed>(event)) {
        landed_.mark(now);
    } else if (std::holds_alternative<Crashed>(event)) {
        hurt_.mark(now);
    }
}

void HeroPainter::advance(const HeroView& hero, const StageFrame& frame, Seconds step) {
    strides_ += stridesPerSecond(hero.speed) * step.count();
    spin_ += degrees(360.0 * kBallTurnsPerSecond * step.count());
    sinceTrailPoint_ += step;
    if (!hero.super) {
        trailLength_ = 0;
    } else if (sinceTrailPoint_ >= kTrailInterval) {
        sinceTrailPoint_ = std::min(sinceTrailPoint_ - kTrailInterval, kTrailInterval);
        std::ranges::rotate(trail_, trail_.end() - 1);
        trail_.front() = middleOf(hero, frame.share);
        trailLength_ = std::min(trailLength_ + 1, trail_.size());
    }
}

const Sprite& HeroPainter::picture(PaintContext& context, const HeroView& hero,
                                   Seconds time) const {
    const std::string_view form = artOf(hero.runner, hero.super);
    if (hero.trick) {
        return context.art(form, "trick").once(*hero.trick);
    }
    if (!isOnFoot(hero.pose)) {
        return context.playing(form, nameOf(hero.pose), time);
    }
    return context.art(form, nameOf(hero.pose)).once(strides_ - std::floor(strides_));
}

Transform HeroPainter::placing(const HeroView& hero, const StageFrame& frame) const {
    const double tall = 1.0 + kJumpStretch * launched_.left(frame.time, kStretchTime) -
                        kLandingSquash * easeOut(landed_.left(frame.time, kSquashTime));
    const Radians slope = hero.slope.at(frame.share);
    const bool ball = hero.pose == Pose::Ball && !hero.trick;
    const Transform feet = Transform::at(hero.place.at(frame.share), 1.0,
                                         ball ? slope : frame.tilt + tiltOn(slope - frame.tilt)) *
                           Transform::stretch(1.0 / tall, tall);
    if (hero.trick || hero.falls) {
        // A somersault, or a tumble head first.
        const Radians turn = hero.trick ? degrees(-360.0) * smoothStep(*hero.trick) : degrees(35.0);
        return feet * Transform::at({0.0, -kChestHeight}, 1.0, turn) *
               Transform::at({0.0, kChestHeight});
    }
    return ball ? feet * Transform::at({0.0, -kBallRadius}, 1.0, spin_) : feet;
}

void HeroPainter::paintTrail(Canvas& canvas, Vec2 head) const {
    const auto band = [&](double halfWidth, Colour colour) {
        Vec2 last = head;
        std::optional<std::array<Corner, 2>> edge;
        for (std::size_t index = 0; index < trailLength_; ++index) {
            const Vec2 point = trail_.at(index);
            if (length(point - last) < 2.0) {
                continue;
            }
            const Vec2 side = normalOf(point - last) / length(point - last) * halfWidth;
            const auto across = [&](Vec2 at, double left) {
                return std::array{Corner{at + side * left, colour.faded(left)},
                                  Corner{at - side * left, colour.faded(left)}};
            };
            const auto from = edge.value_or(across(last, 1.0));
            edge = across(
                point, 1.0 - static_cast<double>(index + 1) / static_cast<double>(trail_.size()));
            canvas.quad(from[0], from[1], (*edge)[1], (*edge)[0]);
            last = point;
        }
    };
    band(30.0, palette::kGold.faded(0.65));
    band(12.0, rgb(0xFFFBE0).faded(0.9));
}

void HeroPainter::paintWake(PaintContext& context, const HeroView& hero,
                            const StageFrame& frame) const {
    paintHeroShadow(context.canvas, hero, frame);
    if (!context.presentation.reducedMotion) {
        paintTrail(context.canvas, middleOf(hero, frame.share));
        paintStreaks(context.canvas, hero, frame);
    }
}

void HeroPainter::paint(PaintContext& context, const HeroView& hero,
                        const StageFrame& frame) const {
    Canvas& canvas = context.canvas;
    const Vec2 middle = middleOf(hero, frame.share);
    const bool calm = context.presentation.reducedMotion;
    const double breath = (hero.pose == Pose::Ball ? 0.72 : 1.0) *
                          (calm ? 1.0 : 0.97 + 0.06 * pulse(frame.time, 0.45s));
    if (hero.super) {
        canvas.sprite(context.playing("super", "aura", calm ? Seconds{} : frame.time),
                      Transform::at(middle, breath, tiltOn(hero.slope.at(frame.share))));
    }
    const Sprite& body = picture(context, hero, frame.time);
    const Transform place = placing(hero, frame);
    canvas.sprite(body, place);
    if (!calm) {
        canvas.sprite(
            body, place,
            {.tint = palette::kWhite.faded(hurt_.left(frame.time, kHurtFlashTime)), .glows = true});
    }
    if (hero.shielded) {
        canvas.sprite(context.playing("shield", "bubble", frame.time), middle, breath);
    }
}

void HeroPainter::paintAsGhost(PaintContext& context, const HeroView& ghost,
                               const StageFrame& frame) const {
    const Sprite& body = picture(context, ghost, frame.time);
    const Transform place = placing(ghost, frame);
    context.canvas.sprite(body, place, {.tint = rgb(0x9FB8FF).faded(0.42)});
    context.canvas.sprite(body, place, {.tint = rgb(0x60A0FF).faded(0.4), .glows = true});
    context.canvas.sprite(context.art("icon", "ghost").frames.front(),
                          middleOf(ghost, frame.share) - Vec2{0.0, 68.0}, 0.7,
                          {.tint = palette::kWhite.faded(0.8)});
}

}  // namespace qd::render
