#include "render/stage/particles.hpp"

#include <algorithm>
#include <cmath>

#include "render/animation_timer.hpp"
#include "render/drawing/shapes.hpp"

namespace qd::render {

namespace {

constexpr Seconds kPopUpLife{0.9};
constexpr double kPopUpRise = 70.0;
/// The panels along the top of the window end above this, in page units.
constexpr double kPopUpCeiling = 130.0;

/// Moves the middle of a pop-up to where all of it can be read.
Vec2 keptInSight(const PaintContext& context, Vec2 place, double width) {
    const Transform& world = context.canvas.transform();
    const Viewport& viewport = context.viewport;
    const double margin = width / context.canvas.pixel() / viewport.scale / 2.0 + 12.0;
    const Vec2 at = viewport.window.undo(world(place));
    return world.undo(viewport.window(
        {std::clamp(at.x, margin, viewport.size.x - margin), std::max(at.y, kPopUpCeiling)}));
}

}  // namespace

Vec2 Particle::placeAt(Seconds age) const {
    const double seconds = age.count();
    return place + burst * (drag.count() * (1.0 - std::exp(-(age / drag)))) + drift * seconds +
           Vec2{0.0, gravity * seconds * seconds / 2.0};
}

Particles::Particles() {
    particles_.reserve(kMost);
    waves_.reserve(16);
    popUps_.reserve(16);
}

void Particles::clear() {
    particles_.clear();
    waves_.clear();
    popUps_.clear();
}

void Particles::advanceTo(Seconds now) {
    now_ = now;
    std::erase_if(particles_, [&](const Particle& one) { return now - one.born >= one.life; });
    std::erase_if(waves_, [&](const Shockwave& one) { return now - one.born >= one.life; });
    std::erase_if(popUps_, [&](const PopUp& one) { return now - one.born >= kPopUpLife; });
}

void Particles::add(Particle particle) {
    if (particles_.size() < kMost) {
        particle.born += now_;
        particles_.push_back(particle);
    }
}

void Particles::add(Shockwave wave) {
    wave.born += now_;
    waves_.push_back(wave);
}

void Particles::add(PopUp popUp) {
    popUp.born += now_;
    popUps_.push_back(std::move(popUp));
}

void Particles::paint(PaintContext& context, Layer layer) const {
    if (layer == Layer::Bursts) {
        paintWaves(context.canvas);
    }
    for (const Particle& particle : particles_) {
        const Seconds age = now_ - particle.born;
        if (particle.layer != layer || age < Seconds{}) {
            continue;
        }
        const double share = age / particle.life;
        const auto& frames = particle.art->frames;
        const double widest = std::ranges::max(frames, {}, [](const Sprite& one) {
                                  return one.bounds.width;
                              }).bounds.width;
        const double scale = mix(particle.from, particle.to, easeOut(share)).value / widest;
        Paint paint = particle.paint;
        paint.tint = paint.tint.faded((1.0 - share) / (1.0 - particle.solid));
        context.canvas.sprite(
            particle.art->looped(share * particle.playings * static_cast<double>(frames.size())),
            Transform::at(particle.placeAt(age), scale, particle.angle + particle.turn * share),
            paint);
    }
    if (layer == Layer::Bursts) {
        paintPopUps(context);
    }
}

void Particles::paintWaves(Canvas& canvas) const {
    for (const Shockwave& wave : waves_) {
        const Seconds age = now_ - wave.born;
        const double share = age / wave.life;
        if (share > 0.0) {
            strokeCircle(canvas, wave.place + wave.drift * age.count(),
                         wave.radius.value * easeOut(share), wave.width.value * (1.0 - share),
                         wave.colour.faded(1.6 * (1.0 - share)));
        }
    }
}

void Particles::paintPopUps(PaintContext& context) const {
    // The same size at any zoom, which also spares making new glyphs as the camera moves.
    const double size = 28.0 * context.viewport.scale * context.canvas.pixel();
    for (const PopUp& popUp : popUps_) {
        const Seconds age = now_ - popUp.born;
        const double share = age / kPopUpLife;
        const Vec2 place =
            popUp.place + popUp.drift * age.count() - Vec2{0.0, kPopUpRise * easeOut(share)};
        const double width = context.lettering.width(popUp.text, Face::Display, size);
        context.lettering.write(popUp.text, keptInSight(context, place, width),
                                {.face = Face::Display,
                                 .size = size,
                                 .colour = popUp.colour.faded(4.0 * (1.0 - share)),
                                 .align = Align::Centre,
                                 .outlined = true});
    }
}

}  // namespace qd::render
