#include "screens/stage/set_pieces/rides/sketch.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace qd::screens::stage::rides {
namespace {

constexpr Px kSeenBehind = 1000_px;
/// About where the hero stands, from the middle of the window.
constexpr Vec2 kHerosPlace{-320.0, 114.0};
/// A sprite this near an end of the ride would hang over it.
constexpr double kClipMargin = 60.0;

}  // namespace

double Lot::dice(int throwing) const {
    auto bits = static_cast<std::uint64_t>(number * 31 + throwing + 7) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

Span Sketch::sightFrom(const run::RunState& run) {
    const Px hero = run.world.player.distance();
    return {hero - kSeenBehind, hero + run.course.sightline() + 300_px};
}

Sketch::Sketch(const run::RunState& run, const SetPiecePicture::Moment& moment,
               const Setting& setting, Scene& scene)
    : world_{run.world},
      moment_{moment},
      setting_{setting},
      scene_{scene},
      sight_{sightFrom(run)},
      span_{std::max(sight_.from, setting.span.from),
            std::clamp(setting.span.to, sight_.from, sight_.to)},
      left_{at(span_.from).x},
      right_{at(span_.to).x} {}

void Sketch::frame(Vec2 shift, double zoom) {
    CameraView& camera = scene_.stage->camera;
    const auto move = [&](Vec2& centre, double& own, Radians tilt) {
        const double wanted = mix(own, std::min(own, zoom), presence());
        const Vec2 moved = kHerosPlace + shift * presence();
        centre += rotated(kHerosPlace / own - moved / wanted, tilt);
        own = wanted;
    };
    move(camera.centre.previous, camera.zoom.previous, camera.tilt.previous);
    move(camera.centre.current, camera.zoom.current, camera.tilt.current);
}

void Sketch::clearGround() {
    for (GroundTile& tile : scene_.groundTiles) {
        if (setting_.span.contains(tile.distance) && tile.surface != Surface::Loop &&
            tile.surface != Surface::Deck) {
            tile.surface = Surface::Bridge;
            tile.unpainted = true;
        }
    }
    // A pit is now a gap in the ride's own track, and only its badge is left.
    for (ThingView& thing : scene_.obstacles) {
        const double x = thing.place.current.x;
        thing.opacity = thing.name == "pit" && x > left_ && x < right_ ? 0.0 : thing.opacity;
    }
    view().shelter = std::max(view().shelter, presence());
}

void Sketch::dropLand(double parallax, Px drop) {
    view().landParallax = parallax;
    view().landDrop = drop * presence();
}

void Sketch::wall(Colour high, Colour low) {
    constexpr double kBeyond = 3000.0;
    constexpr double kShaded = 380.0;
    view().indoors = span_.from == sight_.from && span_.to == sight_.to;
    const bool clipped = std::exchange(clips_, !view().indoors);
    const Place& centre = scene_.stage->camera.centre;
    box(centre, {-kBeyond, -kBeyond, kBeyond * 2.0, kBeyond - kShaded}, high);
    box(centre, {-kBeyond, -kShaded, kBeyond * 2.0, kShaded * 2.0}, high, low);
    box(centre, {-kBeyond, kShaded, kBeyond * 2.0, kBeyond}, low);
    clips_ = clipped;
}

Place Sketch::board(Px floor) {
    if (!isAboard()) {
        return behindHero(0_px);
    }
    HeroView& rider = hero();
    const Place vehicle = rider.place;
    const bool onFoot = rider.pose == Pose::Walk || rider.pose == Pose::Run ||
                        rider.pose == Pose::Sprint || rider.pose == Pose::Fall;
    rider.pose = onFoot ? Pose::Idle : rider.pose;
    if (rider.trick || rider.pose == Pose::Jump) {
        rider.pose = Pose::Cheer;
        rider.trick.reset();
    }
    // He has no shadow, and his feet kick up no dust.
    rider.height.reset();
    if (!isExact() && rider.pose != Pose::Ball) {
        rider.place = vehicle + normalOf(direction(rider.slope.current)) * floor.value;
    }
    return vehicle;
}

Place Sketch::behindHero(Px gap, Px height) const {
    const auto place = [&](Px hero) {
        return at(std::clamp(hero, setting_.span.from, setting_.span.to) - gap, height);
    };
    const Motion<Px> hero = held(setting_.hero);
    return {place(hero.previous), place(hero.current)};
}

Place Sketch::inWindow(Vec2 offset) const {
    const CameraView& camera = scene_.stage->camera;
    return camera.centre + Place{rotated(offset / camera.zoom.previous, camera.tilt.previous),
                                 rotated(offset / camera.zoom.current, camera.tilt.current)};
}

Place Sketch::sway(Vec2 reach, double perSecond, double phase) const {
    return timed(0s, [&](double time) {
        return isCalm() ? Vec2{}
                        : reach * std::sin(2.0 * std::numbers::pi * (time * perSecond + phase));
    });
}

double Sketch::wave(double perSecond, double phase) const {
    return sway({1.0, 0.0}, perSecond, phase).current.x;
}

void Sketch::add(RideMark mark) {
    view().layers.at(static_cast<std::size_t>(layer_)).push_back(std::move(mark));
}

Place Sketch::clipped(const Place& place) const {
    const auto inside = [this](Vec2 point) {
        return Vec2{std::clamp(point.x, left_, right_), point.y};
    };
    return clips_ ? Place{inside(place.previous), inside(place.current)} : place;
}

void Sketch::sprite(const RideSprite& sprite) {
    const double x = sprite.place.current.x;
    if (!clips_ || (x > left_ + kClipMargin && x < right_ - kClipMargin)) {
        add(sprite);
    }
}

void Sketch::slab(const Place& origin, const std::array<Vec2, 4>& corners, Colour first,
                  Colour last) {
    RideSlab slab{.first = first, .last = last};
    std::ranges::transform(corners, slab.corners.begin(),
                           [&](Vec2 corner) { return clipped(origin + corner); });
    add(slab);
}

void Sketch::shape(const Place& origin, const std::array<Vec2, 4>& corners, Colour colour) {
    const auto isCut = [&](Vec2 corner) {
        return clipped(origin + corner).current != origin.current + corner;
    };
    slab(origin, corners, colour, colour);
    // One that is cut off may have no width left to soften.
    std::get<RideSlab>(view().layers.at(static_cast<std::size_t>(layer_)).back()).smooth =
        std::ranges::none_of(corners, isCut);
}

void Sketch::box(const Place& origin, const Rect& area, Colour top, Colour bottom) {
    slab(origin,
         {Vec2{area.left, area.top}, Vec2{area.right(), area.top},
          Vec2{area.right(), area.bottom()}, Vec2{area.left, area.bottom()}},
         top, bottom);
}

void Sketch::cord(const Place& from, const Place& to, double width, Colour colour) {
    if (clipped(from).current == from.current || clipped(to).current == to.current) {
        add(RideCord{clipped(from), clipped(to), width, colour});
    }
}

void Sketch::beam(const Place& from, const Place& to, double width, Colour colour) {
    cord(from, to, width + 4.0, palette::kOutline);
    cord(from, to, width, colour);
}

void Sketch::words(RideWords words) {
    add(std::move(words));
}

template <typename Visit>
void Sketch::forEachTile(Span along, Visit visit) const {
    for (const world::Tile& tile : world_.track.tiles()) {
        const Px from = std::max(tile.distance, along.from);
        const Px to = std::min(tile.distance + tile.length, along.to);
        if (from < to && tile.surface != Surface::Gap && tile.surface != Surface::Loop) {
            visit(from, to);
        }
    }
}

void Sketch::band(Span along, Px top, Px bottom, Colour upper, Colour lower) {
    forEachTile(along, [&](Px from, Px to) {
        slab({}, {at(from, top), at(to, top), at(to, bottom), at(from, bottom)}, upper, lower);
    });
}

void Sketch::rail(Span along, Px height, double width, Colour colour) {
    forEachTile(along, [&](Px from, Px to) {
        cord(still(at(from, height)), still(at(to, height)), width, colour);
    });
}

void Sketch::bunting(Vec2 from, Vec2 to, Lot lot) {
    const int pennants = std::max(2, static_cast<int>(length(to - from) / 30.0));
    const auto along = [&](int index) {
        const double share = 1.0 * index / pennants;
        return mix(from, to, share) + Vec2{0.0, length(to - from) * 0.45 * share * (1.0 - share)};
    };
    for (int index = 0; index < pennants; ++index, ++lot.number) {
        const Vec2 start = along(index);
        const Vec2 end = along(index + 1);
        const Vec2 tip = mix(start, end, 0.5) + Vec2{4.0 * wave(1.1, index * 0.2), 27.0};
        shape({}, {mix(start, end, 0.1), mix(start, end, 0.9), tip, tip}, lot.of(kPartyColours));
        cord(still(start), still(end), 2.0, palette::kOutline);
    }
}

}  // namespace qd::screens::stage::rides
