#pragma once

#include <vector>

#include "render/software/primitive.hpp"

namespace qd::render {

/// Finds where a drawing differs from the one before it, by their triangles. The texels that a
/// triangle shows must not have changed in between.
class Damage {
public:
    void remember(const Drawing& drawing) { shown_ = drawing; }
    /// Outside these regions, `drawing` has the pixels of the last one. It is then remembered.
    std::vector<Region> follow(const Drawing& drawing);

private:
    Drawing shown_;
};

}  // namespace qd::render
