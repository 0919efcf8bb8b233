#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "run/run.hpp"
#include "scene/scene.hpp"

namespace qd::screens::stage {

/// The life between hazards, which stirs as the hero passes. It is only in the picture.
class Wayside {
public:
    /// After each step. `now` is the stage's time. While `calm`, nothing flies and there are no
    /// ramps.
    void update(const run::RunState& run, Seconds now, bool calm);
    void describe(const world::World& world, Motion<Seconds> time, Scene& scene) const;

    /// The height of the ramp at this point, or 0.
    Px rampAt(Px distance) const;

private:
    enum class Kind : std::uint8_t { Birds, Puffballs, DashPad, Ramp };
    struct Prop {
        Kind kind{};
        Px distance;
        std::optional<Seconds> stirredAt;
        /// The hero's, then. What flies shares it, or it would be gone unseen.
        Speed wind;
    };

    void plant(const run::RunState& run);
    void addBirds(const Prop& prop, const world::World& world, Motion<Seconds> time,
                  Scene& scene) const;
    void addPuffballs(const Prop& prop, const world::World& world, Motion<Seconds> time,
                      Scene& scene) const;

    Random random_{Seed{1}};
    std::vector<Prop> props_;
    /// Where the next may stand.
    std::optional<Px> next_;
    std::size_t planted_{};
    bool calm_ = false;
};

}  // namespace qd::screens::stage
