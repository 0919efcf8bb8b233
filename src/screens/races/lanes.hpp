#pragma once

#include <vector>

#include "screens/races/racing.hpp"
#include "screens/stage/other_runner.hpp"

namespace qd::screens::races {

/// Puts a racetrack on the stage, with the other runners as far from the hero as their leads.
class Lanes {
public:
    /// `racing` must outlive it.
    explicit Lanes(const Racing& racing);

    /// After each step of the run.
    void update(const run::Run& run);
    /// The scene has its stage already.
    void describe(const run::Run& run, const settings::Settings& settings, Scene& scene) const;

private:
    struct Neighbour {
        stage::OtherRunner runner;
        /// From the hero's, which is 0.
        int lane{};
        Speed speed;
    };

    Px distanceFor(std::size_t racer, const world::World& world) const;
    /// Those nearest the hero, from the furthest lane forwards.
    std::vector<std::size_t> shown(Px hero) const;

    const Racing& racing_;
    std::size_t own_;
    std::vector<Neighbour> neighbours_;
    /// The hero's, without his dashes and stops.
    Speed pace_;
    bool placed_ = false;
};

}  // namespace qd::screens::races
