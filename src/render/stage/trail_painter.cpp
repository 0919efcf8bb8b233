#include "render/stage/trail_painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

namespace qd::render {
namespace {

/// How the sprites `wisp-TRAIL` behave. Sizes are at birth and at death, as shares of the sprite's.
struct WispLook {
    Trail trail{};
    /// In a second, at full speed.
    double rate{};
    Seconds life{};
    /// How hard each is tossed, in any direction.
    Speed toss;
    /// Downwards, in pixels a second squared.
    double gravity{};
    double from = 1.0;
    double to = 1.0;
    /// The most that one leans at birth, and turns in its life.
    Radians lean;
    Radians turn;
};

constexpr std::array kWispLooks{
    WispLook{.trail = Trail::Leaves,
             .rate = 30.0,
             .life = 0.85s,
             .toss = Speed{170.0},
             .gravity = 30.0,
             .from = 1.5,
             .to = 1.1,
             .lean = degrees(180.0),
             .turn = degrees(520.0)},
    WispLook{.trail = Trail::Bubbles,
             .rate = 26.0,
             .life = 0.95s,
             .toss = Speed{110.0},
             .gravity = -130.0,
             .from = 0.8,
             .to = 1.6},
    WispLook{.trail = Trail::Stars,
             .rate = 36.0,
             .life = 0.75s,
             .toss = Speed{150.0},
             .from = 1.5,
             .to = 0.7,
             .lean = degrees(36.0),
             .turn = degrees(220.0)},
    WispLook{.trail = Trail::Notes,
             .rate = 17.0,
             .life = 0.95s,
             .toss = Speed{100.0},
             .gravity = -110.0,
             .from = 1.1,
             .to = 1.5,
             .lean = degrees(18.0),
             .turn = degrees(30.0)},
};

constexpr std::array kRainbowStripes{rgb(0xFF5470), rgb(0xFFA03A), rgb(0xFFE566),
                                     rgb(0x6FE06A), rgb(0x4FB8FF), rgb(0xA678FF)};

constexpr Px kTrailHeight = 36_px;
constexpr Speed kSlowestTrail{25.0};
constexpr Speed kFullestTrail{900.0};
/// At a walk a trail has this share of its wisps, or of its width.
constexpr double kLeastWisps = 0.27;
constexpr double kLeastRainbow = 0.65;
/// Wisps keep some of the runner's speed, or a fast one's would be gone unseen.
constexpr double kWispFollowing = 0.5;
constexpr Px kStripeWidth{6.5};
constexpr Px kMarkSpacing = 16_px;
constexpr Seconds kLongestMarkLife{0.8};
constexpr Seconds kShortestMarkLife{0.45};
/// With reduced motion a trail is this much of its usual self, and lies still.
constexpr double kCalmShare = 0.35;

}  // namespace

void TrailPainter::clear() {
    wisps_.clear();
    marks_.clear();
}

void TrailPainter::advance(PaintContext& context, const StageFrame& frame, Seconds step) {
    const HeroView& hero = frame.stage.hero;
    const Vec2 up = normalOf(direction(hero.slope.at(frame.share)));
    source_ = {hero.place.at(frame.share) + up * kTrailHeight.value, frame.time};
    vigour_ = std::clamp(hero.speed / kFullestTrail, 0.0, 1.0);
    wisps_.advanceTo(frame.time);
    if (hero.trail == Trail::Rainbow) {
        layRainbow(context.presentation.reducedMotion);
        return;
    }
    marks_.clear();
    if (hero.speed > kSlowestTrail) {
        shedWisps(context, hero, step);
    }
}

void TrailPainter::shedWisps(PaintContext& context, const HeroView& hero, Seconds step) {
    const auto* look = std::ranges::find(kWispLooks, hero.trail, &WispLook::trail);
    if (look == kWispLooks.end()) {
        return;
    }
    const bool calm = context.presentation.reducedMotion;
    const double lively = calm ? 0.0 : 1.0;
    const double middling = mix(look->from, look->to, 0.5);
    const double rate = look->rate * mix(kLeastWisps, 1.0, vigour_) * (calm ? kCalmShare : 1.0);
    const Vec2 velocity = (hero.place.current - hero.place.previous) / Seconds{kTick}.count();
    const Animation& kinds = context.art("wisp", nameOf(hero.trail));
    owed_ += rate * step.count();
    while (owed_ >= 1.0) {
        owed_ -= 1.0;
        // Each starts where he was when it fell due, so that they are even at any frame rate.
        const Seconds ago{owed_ / rate};
        const std::size_t kind = random_.below(kinds.frames.size());
        const Px size{kinds.frames.at(kind).bounds.width * random_.between(0.7, 1.05) *
                      mix(0.85, 1.1, vigour_)};
        const Vec2 way = direction(degrees(random_.between(0.0, 360.0)));
        wisps_.add({.art = &context.art(fmt::format("wisp-{}", nameOf(hero.trail)),
                                        std::to_string(kind + 1)),
                    .place = source_.place - velocity * ago.count() + way * 12.0,
                    .burst = way * (look->toss.value * random_.unit() * lively),
                    .drift = velocity * (kWispFollowing * vigour_ * lively),
                    .gravity = look->gravity * lively,
                    .life = look->life,
                    .from = size * (calm ? middling : look->from),
                    .to = size * (calm ? middling : look->to),
                    .angle = look->lean * random_.between(-1.0, 1.0),
                    .turn = look->turn * (random_.between(-1.0, 1.0) * lively),
                    .solid = 0.65,
                    .layer = Layer::Trails,
                    .born = -ago});
    }
}

void TrailPainter::layRainbow(bool calm) {
    markLife_ = mix(kLongestMarkLife, kShortestMarkLife, vigour_) * (calm ? kCalmShare : 1.0);
    if (!marks_.empty() && source_.time - marks_.front().time > markLife_) {
        marks_.clear();
    }
    if (marks_.empty() || length(source_.place - marks_.front().place) >= kMarkSpacing.value) {
        marks_.push_front(source_);
    }
    // One that has faded is kept, to give the rainbow its end.
    while (marks_.size() > 2 && source_.time - marks_.at(marks_.size() - 2).time > markLife_) {
        marks_.pop_back();
    }
}

void TrailPainter::paintRainbow(Canvas& canvas) const {
    // Across it, each stripe has two corners a little inside its edges. The slivers between them
    // blend, and so do those out to a clear corner at either side.
    using Rung = std::array<Corner, 2 * kRainbowStripes.size() + 2>;
    const double stripe = kStripeWidth.value * mix(kLeastRainbow, 1.0, vigour_);
    const double soft = std::min(canvas.pixel(), stripe / 2.0) * 0.6;
    const auto rungAt = [&](const Mark& mark, Vec2 ahead) {
        const Vec2 down = normalOf(ahead) / -std::max(length(ahead), 1.0);
        const double opacity =
            0.85 * smoothStep(1.6 * (1.0 - (source_.time - mark.time) / markLife_));
        double across = -stripe * static_cast<double>(kRainbowStripes.size()) / 2.0;
        Rung rung;
        rung.front() = {mark.place + down * (across - soft), kRainbowStripes.front().faded(0.0)};
        std::size_t corner = 1;
        for (const Colour colour : kRainbowStripes) {
            rung.at(corner++) = {mark.place + down * (across + soft), colour.faded(opacity)};
            across += stripe;
            rung.at(corner++) = {mark.place + down * (across - soft), colour.faded(opacity)};
        }
        rung.back() = {mark.place + down * (across + soft), kRainbowStripes.back().faded(0.0)};
        return rung;
    };
    // The newest mark may be right under him, so the runner himself stands in for it.
    const auto markAt = [&](std::size_t index) {
        return index == 0 ? source_ : marks_.at(std::min(index, marks_.size() - 1));
    };
    Rung last = rungAt(source_, source_.place - markAt(1).place);
    for (std::size_t index = 1; index < marks_.size(); ++index) {
        const Rung next = rungAt(markAt(index), markAt(index - 1).place - markAt(index + 1).place);
        for (std::size_t corner = 1; corner < next.size(); ++corner) {
            canvas.quad(last.at(corner - 1), last.at(corner), next.at(corner), next.at(corner - 1));
        }
        last = next;
    }
}

void TrailPainter::paint(PaintContext& context) const {
    if (marks_.size() > 1) {
        paintRainbow(context.canvas);
    }
    wisps_.paint(context, Layer::Trails);
}

}  // namespace qd::render
