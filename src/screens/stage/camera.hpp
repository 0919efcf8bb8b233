#pragma once

#include "run/run.hpp"
#include "scene/widgets.hpp"
#include "scene/world_view.hpp"

namespace qd::screens::stage {

/// Looks ahead of the hero, pulls back with speed, and keeps him and the next hazard clear of the
/// ribbon on any slope.
class Camera {
public:
    /// `window` is in page units. A `steady` camera stays level in every loop and on every slope,
    /// and stands further back instead of zooming.
    void follow(const run::RunState& run, Vec2 window, bool steady);
    /// The next `follow` jumps to its place.
    void cut() { settled_ = false; }

    const CameraView& view() const { return view_; }
    /// Moves a view to suit a window that has changed shape since `follow`, as it can in a pause.
    void fit(CameraView& view, Vec2 window) const;

private:
    /// The anchor, in the same part of another window.
    Vec2 anchorIn(Vec2 window) const;

    CameraView view_;
    Vec2 window_{kPage.width, kPage.height};
    bool settled_ = false;
    /// Where along the track it looks from. It lets the hero surge ahead and drop back a little.
    Px distance_;
    Speed speed_;
    /// Where on screen that point is.
    Vec2 anchor_;
    /// How far it has risen after the hero, in the world.
    double rise_{};
};

}  // namespace qd::screens::stage
