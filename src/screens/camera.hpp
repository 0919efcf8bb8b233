#pragma once

#include "run/run_state.hpp"
#include "scene/world_view.hpp"

namespace qd {

/// Looks ahead of the hero, pulls back with speed, and keeps him and the next hazard clear of the
/// ribbon on any slope.
class Camera {
public:
    /// `window` is in page units. Without `rolls`, it stays level in every loop.
    void follow(const RunState& run, Vec2 window, bool rolls);
    /// The next `follow` jumps to its place.
    void cut() { settled_ = false; }

    const CameraView& view() const { return view_; }

private:
    CameraView view_;
    bool settled_ = false;
    /// Where along the track it looks from. It lets the hero surge ahead and drop back a little.
    Px distance_;
    Speed speed_;
    /// Where on screen that point is.
    Vec2 anchor_;
    /// How far it has risen after the hero, in the world.
    double rise_{};
};

}  // namespace qd
