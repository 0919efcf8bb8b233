#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "core/kinds.hpp"
#include "world/body.hpp"

namespace qd::world {

enum class Progress : std::uint8_t { Running, Finished };

/// Arcs are crossed at least this fast, so that a stall cannot leave the hero hanging over a pit.
inline constexpr Speed kBriskSpeed{540.0};

/// One of the hero's moves. A finished word selects it; it knows nothing of keys, sprites or
/// sounds.
class PlayerAction {
public:
    PlayerAction() = default;
    PlayerAction(const PlayerAction&) = delete;
    PlayerAction& operator=(const PlayerAction&) = delete;
    virtual ~PlayerAction() = default;

    virtual Pose pose(const Body& body) const = 0;
    /// His speed, when the typing asks for `wanted`.
    virtual Speed govern(const Body& /*body*/, Speed wanted) const {
        return std::max(wanted, kBriskSpeed);
    }
    /// Whether he breaks what is just ahead of him.
    virtual bool strikes() const { return false; }
    /// Called whenever he has moved along the track.
    virtual Progress step(Body& body) {
        body.spot.height = body.move.heightAt(body.spot.distance);
        return body.spot.distance >= body.move.to ? Progress::Finished : Progress::Running;
    }
};

std::unique_ptr<PlayerAction> makeAction(ActionKind kind);

}  // namespace qd::world
