#pragma once

#include <cmath>
#include <vector>

#include "run/set_pieces/tricks/marked_words.hpp"
#include "screens/stage/motion.hpp"
#include "screens/stage/set_pieces/picture.hpp"

// Small figures that keep up with the hero: fireflies, ducklings, keys.
namespace qd::screens::stage {

/// `anchor` plus `offset(seconds)`, at both ticks. With reduced motion the offset stands still.
template <typename Offset>
Motion<Vec2> circling(Motion<Vec2> anchor, const SetPiecePicture::Moment& moment, Offset offset) {
    const auto at = [&](Seconds time) { return offset(moment.reducedMotion ? 0.0 : time.count()); };
    return {anchor.previous + at(moment.time.previous), anchor.current + at(moment.time.current)};
}

/// The same about the middle of the window, in page units.
template <typename Offset>
Motion<Vec2> inTheSky(const Scene& scene, const SetPiecePicture::Moment& moment, Offset offset) {
    const CameraView& camera = scene.stage->camera;
    return circling(camera.centre, moment, [&](double time) {
        return rotated(offset(time) / camera.zoom.current, camera.tilt.current);
    });
}

inline Motion<Vec2> partWay(Motion<Vec2> from, Motion<Vec2> to, double share) {
    return {mix(from.previous, to.previous, share), mix(from.current, to.current, share)};
}

/// From 0 to 1, evenly spread over any run of numbers. Each `salt` gives another order.
inline double spreadOf(std::size_t number, int salt = 0) {
    return std::fmod(static_cast<double>(number + 1) * std::sqrt(2.0 + 3.1 * salt), 1.0);
}

inline void addFigure(Scene& scene, RideLayer layer, RideMark mark) {
    scene.stage->ride.layers.at(static_cast<std::size_t>(layer)).push_back(std::move(mark));
}

/// Eases towards 1 while the caret is in a part with this set piece, and otherwise towards 0. It
/// holds at the end of the text.
inline double presenceOf(SetPiece kind, const run::Run& run, double presence) {
    const run::ActPart* part = run.part();
    return part == nullptr ? presence
                           : approach(presence, part->setPiece == kind ? 1.0 : 0.0, kTick, 0.5s);
}

/// What marked words have won. Each leaves its place on the course and flies to a station.
class Followers {
public:
    void update(const run::MarkedWords& marks, const world::World& world, Px height, Seconds now) {
        while (joined_.size() < marks.won()) {
            joined_.push_back(
                {world.placeOf({marks.lastWonAt(), height}) - world.heroPlace(), now});
        }
    }

    std::size_t size() const { return joined_.size(); }
    Motion<Vec2> placeOf(std::size_t follower, Motion<Vec2> station, const Scene& scene) const {
        constexpr Seconds kFlight{0.8};
        const Joined& joined = joined_.at(follower);
        return partWay(scene.stage->hero.place + joined.fromHero, station,
                       smoothStep((scene.stage->time.current - joined.at) / kFlight));
    }

private:
    struct Joined {
        Vec2 fromHero;
        Seconds at{};
    };

    std::vector<Joined> joined_;
};

}  // namespace qd::screens::stage
