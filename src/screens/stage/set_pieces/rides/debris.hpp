#pragma once

#include <vector>

#include "screens/stage/set_pieces/rides/sketch.hpp"

namespace qd::screens::stage::rides {

/// Things that a ride throws into the air. With reduced motion they are not shown.
class Debris {
public:
    struct Piece {
        std::string_view name;
        std::string_view variant;
        Vec2 from;
        /// In px a second. What should stay in sight shares the hero's speed.
        Vec2 velocity;
        double gravity = 1300.0;
        Seconds born{};
        Seconds life{0.8};
        /// In a second.
        Radians spin;
        double scale = 1.0;
    };

    void add(const Piece& piece) { pieces_.push_back(piece); }
    void update(const SetPiecePicture::Moment& moment) {
        std::erase_if(pieces_, [&](const Piece& piece) {
            return moment.cut || moment.time.current > piece.born + piece.life;
        });
    }
    void draw(Sketch& sketch) const {
        for (const Piece& piece : pieces_) {
            const Seconds age = sketch.now() - piece.born;
            if (sketch.isCalm() || age < 0s) {
                continue;
            }
            const auto path = [&](double time) {
                return piece.from + (piece.velocity + Vec2{0.0, piece.gravity * time / 2.0}) * time;
            };
            sketch.sprite({.name = piece.name,
                           .variant = piece.variant,
                           .place = sketch.timed(piece.born, path),
                           .angle = piece.spin * age.count(),
                           .scale = piece.scale,
                           .tint = palette::kWhite.faded(5.0 * (1.0 - age / piece.life))});
        }
    }

private:
    std::vector<Piece> pieces_;
};

/// The hero's, in px a second.
inline Vec2 velocityOf(const world::World& world) {
    return direction(world.track.footingAt(world.player.distance()).slope) *
           std::max(0.0, world.player.body().speed.value);
}

}  // namespace qd::screens::stage::rides
