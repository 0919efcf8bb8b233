#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// Knocked back from a crash to `move.to`, which lies behind him.
class HurtAction final : public PlayerAction {
public:
    constexpr HurtAction() : PlayerAction{{.kind = ActionKind::Hurt, .stuns = true}} {}

    /// From a `crash` to some way before its take-off point, but no further than `clearFrom`.
    Move from(Px crash, Px takeOff, Px clearFrom) const {
        return {.action = this,
                .from = crash,
                .to = std::max(clearFrom, takeOff - kKnockBack),
                .apex = kApex};
    }

    Pose pose(const Body& /*body*/) const override { return Pose::Hurt; }

    Speed speed(const Body& body, Speed /*wanted*/, Speed needed) const override {
        const Speed flight = (body.move.to - body.move.from) / kFlightTime;
        return needed > Speed{} ? std::min(flight, -needed) : flight;
    }

    Progress step(Body& body, Px /*moved*/) const override {
        const Move& move = body.move;
        const double share =
            std::min(1.0, (body.spot.distance - move.from) / (move.to - move.from));
        body.spot.height = move.apex * (4.0 * share * (1.0 - share));
        return share < 1.0 ? Progress::Running : Progress::Finished;
    }

private:
    static constexpr Px kKnockBack = 300_px;
    static constexpr Px kApex = 80_px;
    static constexpr Seconds kFlightTime{0.42};
};
inline constexpr HurtAction kHurt;

}  // namespace qd::world
