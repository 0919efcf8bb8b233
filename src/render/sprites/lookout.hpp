#pragma once

#include <set>
#include <vector>

#include "render/sprites/atlas.hpp"
#include "scene/scene.hpp"
#include "scene/zone_look.hpp"

namespace qd::render {

/// Has sheets decoded before a frame needs them: those of what a scene says is coming, and of the
/// scenery of its zone and the next. An act also has every sheet that is no zone's or runner's.
/// It belongs to the draw thread.
class Lookout {
public:
    /// `zones` are in the order of their ids.
    Lookout(Atlas& atlas, const std::vector<ZoneLook>& zones);

    /// Cheap, unless the scene names something new.
    void prepareFor(const Scene& scene);

private:
    Atlas& atlas_;
    /// For each zone.
    std::vector<std::set<Sheet*>> scenery_;
    /// The zones' and the runners'.
    std::set<const Sheet*> owned_;
    std::vector<ArtName> prepared_;
};

}  // namespace qd::render
