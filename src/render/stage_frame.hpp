#pragma once

#include "render/drawing/transform.hpp"
#include "scene/scene.hpp"

namespace qd::render {

/// The course at the instant of one frame, between two ticks.
struct StageFrame {
    const Scene& scene;
    const StageView& stage;
    /// For `Motion::at`.
    double share{};
    Seconds time{};

    Vec2 centre;
    double zoom = 1.0;
    /// Of the whole picture. Zero with reduced motion.
    Radians roll;
    /// Of the ground alone, on top of that.
    Radians tilt;
    /// From the world to pixels.
    Transform world;
    /// The upright box in the world that holds all that the window shows.
    Rect visible;

    /// From page units, counted from the window's top left corner, to pixels.
    Transform window;
    /// In page units: 1280 by 720, or more in one of the two directions.
    Vec2 windowSize;

    /// From the world to those page units.
    Vec2 inWindow(Vec2 place) const { return window.undo(world(place)); }
};

}  // namespace qd::render
