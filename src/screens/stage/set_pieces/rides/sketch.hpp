#pragma once

#include <cmath>
#include <cstdint>

#include "run/run.hpp"
#include "scene/scene.hpp"
#include "screens/stage/motion.hpp"
#include "screens/stage/set_pieces/picture.hpp"
#include "screens/stage/set_pieces/rides/extent.hpp"

namespace qd::screens::stage::rides {

/// One of a row of things. What it looks like follows from its number, so nothing is stored.
struct Lot {
    std::int64_t number{};

    /// From 0 to 1, and different for each `throwing`.
    double dice(int throwing = 0) const;
    double between(double low, double high, int throwing = 0) const {
        return mix(low, high, dice(throwing));
    }
    /// The items in turn.
    template <typename Items>
    auto of(const Items& items) const {
        const auto count = std::ssize(items);
        return items.at(static_cast<std::size_t>((number % count + count) % count));
    }
    bool isEvery(int period) const { return number % period == 0; }
};

inline constexpr std::array kFrameNumbers{"1"sv, "2"sv, "3"sv, "4"sv, "5"sv, "6"sv};
inline constexpr std::array kPartyColours{palette::kError, palette::kGold, palette::kTeal,
                                          palette::kLilac, palette::kOrange};

/// Puts a ride's shapes into one scene.
class Sketch {
public:
    /// What a ride knows of the hero at the last two ticks.
    struct Setting {
        /// The ride's track.
        Span span;
        Motion<Px> hero;
        /// 0 to 1, as he comes to it and leaves it.
        double presence{};
    };

    static Span sightFrom(const run::RunState& run);

    Sketch(const run::RunState& run, const SetPiecePicture::Moment& moment, const Setting& setting,
           Scene& scene);

    Scene& scene() { return scene_; }
    HeroView& hero() { return scene_.stage->hero; }
    RideView& view() { return scene_.stage->ride; }
    const world::World& world() const { return world_; }
    /// The part of the ride's track that may be in sight.
    Span span() const { return span_; }
    double presence() const { return setting_.presence; }
    bool isAboard() const { return setting_.span.contains(setting_.hero.current); }
    bool isCalm() const { return moment_.reducedMotion; }
    bool isExact() const { return moment_.exact; }
    Seconds now() const { return moment_.time.current; }

    // The stage.

    /// Moves the hero this far in the window, and pulls back to `zoom`. Call it before placing
    /// anything by the camera.
    void frame(Vec2 shift, double zoom = 1.0);
    /// Leaves the zone's ground unpainted along the ride.
    void clearGround();
    /// Lowers the layers of the backdrop from this parallax on.
    void dropLand(double parallax, Px drop);
    /// A backdrop of the ride's own, along its track.
    void wall(Colour high, Colour low);
    /// Stands the hero in a vehicle, `floor` above his place. Returns the vehicle's place, which
    /// is at the nearer end of the ride while he is not aboard.
    Place board(Px floor);

    // Places.

    Vec2 at(Px distance, Px height = 0_px) const { return world_.placeOf({distance, height}); }
    Radians slopeAt(Px distance) const { return world_.track.footingAt(distance).slope; }
    /// On the track, this far behind the hero and within the ride.
    Place behindHero(Px gap, Px height = 0_px) const;
    /// Fixed in the window: page units from its middle.
    Place inWindow(Vec2 offset) const;
    /// A motion that a picture keeps, stopped if the stage is.
    template <typename T>
    Motion<T> held(const Motion<T>& motion) const {
        const bool moves = moment_.time.previous != moment_.time.current;
        return {moves ? motion.previous : motion.current, motion.current};
    }
    /// `path` gives a place from the seconds since `since`.
    template <typename Path>
    Place timed(Seconds since, Path path) const {
        return {path((moment_.time.previous - since).count()), path((now() - since).count())};
    }
    /// To and fro, by `reach` at most. With reduced motion, both of these are zero.
    Place sway(Vec2 reach, double perSecond, double phase) const;
    double wave(double perSecond, double phase) const;

    /// Calls `visit(distance, lot)` at each multiple of `spacing` along the ride.
    template <typename Visit>
    void forEach(Px spacing, Visit visit) const {
        for (Lot lot{std::llround(std::ceil(span_.from / spacing))};
             spacing * static_cast<double>(lot.number) < span_.to; ++lot.number) {
            visit(spacing * static_cast<double>(lot.number), lot);
        }
    }
    /// Calls `visit(place, lot)` for a row that passes at `parallax` of the ground's speed, level
    /// with the middle of the window.
    template <typename Visit>
    void forEachFar(double parallax, Px spacing, Visit visit) const {
        const Place& centre = scene_.stage->camera.centre;
        const double middle = centre.current.x * parallax;
        for (Lot lot{std::llround((middle - kFarReach) / spacing.value)};
             spacing.value * static_cast<double>(lot.number) < middle + kFarReach; ++lot.number) {
            const double x = spacing.value * static_cast<double>(lot.number);
            visit(Place{centre.previous + Vec2{x - centre.previous.x * parallax, 0.0},
                        centre.current + Vec2{x - middle, 0.0}},
                  lot);
        }
    }

    // Shapes.

    /// What follows goes on this layer.
    void on(RideLayer layer) { layer_ = layer; }
    /// While `clips`, what follows is kept between the ride's ends.
    void clip(bool clips) { clips_ = clips; }
    void sprite(const RideSprite& sprite);
    void slab(const Place& origin, const std::array<Vec2, 4>& corners, Colour first, Colour last);
    /// With soft edges.
    void shape(const Place& origin, const std::array<Vec2, 4>& corners, Colour colour);
    void box(const Place& origin, const Rect& area, Colour top, Colour bottom);
    void box(const Place& origin, const Rect& area, Colour colour) {
        box(origin, area, colour, colour);
    }
    void cord(const Place& from, const Place& to, double width, Colour colour);
    /// A cord with the outline that things on the course have.
    void beam(const Place& from, const Place& to, double width, Colour colour);
    void words(RideWords words);
    /// Between two heights over the track, with a break at each pit.
    void band(Span along, Px top, Px bottom, Colour upper, Colour lower);
    /// A line at one height, likewise.
    void rail(Span along, Px height, double width, Colour colour);
    /// A sagging string of pennants.
    void bunting(Vec2 from, Vec2 to, Lot lot);
    bool isOverPit(Px distance) const {
        return world_.track.tileAt(distance).surface == Surface::Gap;
    }

private:
    /// From the middle of the widest window, at the widest zoom, to beyond its edge.
    static constexpr double kFarReach = 1450.0;

    void add(RideMark mark);
    Place clipped(const Place& place) const;
    template <typename Visit>
    void forEachTile(Span along, Visit visit) const;

    const world::World& world_;
    SetPiecePicture::Moment moment_;
    Setting setting_;
    Scene& scene_;
    Span sight_;
    Span span_;
    /// The x of its two ends.
    double left_;
    double right_;
    RideLayer layer_ = RideLayer::BehindGround;
    bool clips_ = false;
};

}  // namespace qd::screens::stage::rides
