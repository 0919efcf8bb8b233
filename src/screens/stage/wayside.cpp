#include "screens/stage/wayside.hpp"

#include <algorithm>
#include <array>

#include "screens/stage/motion.hpp"
#include "screens/stage/set_pieces/rides/extent.hpp"

namespace qd::screens::stage {
namespace {

constexpr Px kPropHalfWidth = 60_px;
/// Clear ground for the hop off a ramp.
constexpr Px kRampLanding = 230_px;
constexpr Px kRampHeight = 29_px;
constexpr Px kRampHalfLength = 54_px;
constexpr Px kBirdsTakeFright = 190_px;
constexpr Px kPropsKeptBehind = 1400_px;
constexpr Seconds kBirdFlight{1.6};
constexpr Seconds kSeedFlight{1.1};
constexpr Seconds kPadLight{0.7};
constexpr int kSeedsAPuffball = 4;

/// Whether this much ground is plain, and away from every hazard, move and fork.
bool isOpenGround(const run::RunState& run, Px from, Px to) {
    const world::World& world = run.world;
    if (world.fork && to > world.fork->from && from < world.fork->to) {
        return false;
    }
    const auto isPlain = [&](Px at) {
        return world.track.tileAt(at).surface == Surface::Ground &&
               !rides::hasOwnGround(run.course, at);
    };
    const auto isInTheWay = [&](const run::Stretch& stretch) {
        const run::PlannedWord& word = stretch.plan;
        const Px post = word.enemy != nullptr ? word.enemy->post.distance : 0_px;
        return word.needsRoom() && to > stretch.takeOff &&
               from < std::max(stretch.move.to, stretch.takeOff + post + kPropHalfWidth);
    };
    return isPlain(from) && isPlain(to) && std::ranges::none_of(run.course.words(), isInTheWay);
}

ThingView standing(std::string_view name, const world::World& world, Px distance) {
    return {.name = name,
            .place = still(world.placeOf({distance})),
            .angle = world.track.footingAt(distance).slope};
}

/// Moves a thing along `path`, which gives its offset after so many seconds.
template <typename Path>
void fly(ThingView& thing, Motion<Seconds> time, Seconds since, Seconds life, Path path) {
    const auto at = [&](Seconds now) {
        return thing.place.current +
               rotated(path(std::max(0.0, (now - since).count())), thing.angle);
    };
    thing.place = {at(time.previous), at(time.current)};
    thing.opacity = std::clamp(4.0 * (1.0 - (time.current - since) / life), 0.0, 1.0);
}

}  // namespace

void Wayside::update(const run::RunState& run, Seconds now, bool calm) {
    calm_ = calm;
    const Px hero = run.world.player.distance();
    std::erase_if(props_, [&](const Prop& prop) {
        return prop.distance < hero - kPropsKeptBehind || (calm && prop.kind == Kind::Ramp);
    });
    plant(run);
    for (Prop& prop : props_) {
        const Px notice = prop.kind == Kind::Birds ? kBirdsTakeFright : kPropHalfWidth;
        if (!prop.stirredAt && hero > prop.distance - notice) {
            prop.stirredAt = now;
            prop.wind = std::max(Speed{}, run.world.player.body().speed);
        }
    }
}

void Wayside::plant(const run::RunState& run) {
    constexpr std::array kOrder{Kind::Birds,     Kind::DashPad, Kind::Puffballs, Kind::Ramp,
                                Kind::Puffballs, Kind::Birds,   Kind::Ramp};
    Px at = next_.value_or(run.world.player.distance() + 320_px);
    // Beyond the built track, the hazards may yet move.
    while (at + kRampLanding + kPropHalfWidth < run.world.track.end()) {
        if (!isOpenGround(run, at - kPropHalfWidth, at + kPropHalfWidth)) {
            at += kPropHalfWidth;
            continue;
        }
        Kind kind = kOrder.at(planted_++ % kOrder.size());
        if (kind == Kind::Ramp && (calm_ || !isOpenGround(run, at, at + kRampLanding))) {
            kind = Kind::DashPad;
        }
        props_.push_back({.kind = kind, .distance = at});
        at += 300_px + run.course.cruise() * Seconds{random_.between(0.1, 0.6)};
    }
    next_ = at;
}

Px Wayside::rampAt(Px distance) const {
    for (const Prop& prop : props_) {
        const double along = 0.5 + (distance - prop.distance) / (kRampHalfLength * 2.0);
        if (prop.kind == Kind::Ramp && along > 0.0 && along < 1.0) {
            return kRampHeight * along;
        }
    }
    return 0_px;
}

void Wayside::describe(const world::World& world, Motion<Seconds> time, Scene& scene) const {
    for (const Prop& prop : props_) {
        switch (prop.kind) {
            case Kind::Birds:
                addBirds(prop, world, time, scene);
                break;
            case Kind::Puffballs:
                addPuffballs(prop, world, time, scene);
                break;
            case Kind::DashPad: {
                ThingView& pad =
                    scene.props.emplace_back(standing("dash-pad", world, prop.distance));
                pad.variant = calm_ ? "1"sv : ""sv;
                pad.flash = prop.stirredAt
                                ? std::max(0.0, 1.0 - (time.current - *prop.stirredAt) / kPadLight)
                                : 0.0;
                break;
            }
            case Kind::Ramp:
                scene.props.push_back(standing("ramp", world, prop.distance));
                break;
        }
    }
}

void Wayside::addBirds(const Prop& prop, const world::World& world, Motion<Seconds> time,
                       Scene& scene) const {
    for (const double place : {-1.0, 0.15, 1.0}) {
        ThingView bird = standing("bird", world, prop.distance + 40_px * place);
        const Seconds since = prop.stirredAt.value_or(time.current) + 0.06s * (place + 1.0);
        const bool flies = !calm_ && time.current > since;
        bird.variant = flies ? "flying"sv : "perched"sv;
        bird.mirrored = !flies && place < 0.0;
        if (flies) {
            fly(bird, time, since, kBirdFlight, [&](double age) {
                return Vec2{(prop.wind.value * 0.6 + 130.0 + 90.0 * place) * age,
                            -(230.0 - 60.0 * place + 120.0 * age) * age};
            });
        }
        if (bird.opacity > 0.0) {
            scene.props.push_back(bird);
        }
    }
}

void Wayside::addPuffballs(const Prop& prop, const world::World& world, Motion<Seconds> time,
                           Scene& scene) const {
    for (const double place : {-1.0, 0.0, 1.0}) {
        ThingView stalk = standing("puffball", world, prop.distance + 30_px * place);
        const Seconds since = prop.stirredAt.value_or(time.current) + 0.04s * (place + 1.0);
        const bool burst = time.current > since;
        stalk.variant = burst ? "bare"sv : ""sv;
        stalk.scale = place == 0.0 ? 1.0 : 0.8;
        scene.props.push_back(stalk);
        if (!burst || calm_ || time.current > since + kSeedFlight) {
            continue;
        }
        for (int index = 0; index < kSeedsAPuffball; ++index) {
            ThingView seed{.name = "seed", .place = stalk.place, .angle = stalk.angle};
            const Vec2 way = direction(degrees(-150.0 + 36.0 * index + 13.0 * place));
            fly(seed, time, since, kSeedFlight, [&](double age) {
                return way * (90.0 * age / (age + 0.2)) +
                       Vec2{prop.wind.value * 0.45 * age, -30.0 - 50.0 * age};
            });
            scene.props.push_back(seed);
        }
    }
}

}  // namespace qd::screens::stage
