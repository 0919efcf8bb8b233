#pragma once

#include "render/paint_context.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

/// Frames a second, and the time that an update and a frame take, as means over half a second.
class FpsReadout {
public:
    void noteDrawTime(Seconds taken) { drawing_ += taken; }
    void count(Seconds now, Seconds updateTime);
    void paint(PaintContext& context) const;

    TextView text() const { return caption_.text(); }

private:
    Seconds since_{};
    int frames_{};
    Seconds updating_{};
    Seconds drawing_{};
    Caption caption_;
};

/// A square of 16 true pixels in the top left corner, for timing keys from outside.
void paintLatencyPatch(Canvas& canvas, bool white);

}  // namespace qd::render
