#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// Knocked back from a crash to `move.to`, which lies behind him.
class HurtAction final : public PlayerAction {
public:
    Pose pose(const Body& /*body*/) const override { return Pose::Hurt; }

    Speed govern(const Body& body, Speed /*wanted*/) const override {
        return (body.move.to - body.move.from) / kFlightTime;
    }

    Progress step(Body& body) override {
        const Move& move = body.move;
        const double share =
            std::min(1.0, (body.spot.distance - move.from) / (move.to - move.from));
        body.spot.height = move.apex * (4.0 * share * (1.0 - share));
        return share < 1.0 ? Progress::Running : Progress::Finished;
    }

private:
    static constexpr Seconds kFlightTime{0.42};
};

}  // namespace qd::world
