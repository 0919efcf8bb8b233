#pragma once

#include <vector>

#include "render/paint_context.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// The side words that a boss's bodies wear. They keep their size whatever the camera does.
class WordTags {
public:
    void place(const StageFrame& frame);
    /// Where they were placed, and typed as far as in `latest`, which may be of a later scene.
    void paint(PaintContext& context, const std::vector<WordTag>& latest) const;

private:
    struct Placed {
        WordTag tag;
        /// In page units.
        Vec2 place;
    };

    std::vector<Placed> placed_;
};

}  // namespace qd::render
