#pragma once

#include <chrono>
#include <variant>

#include "app/window/frame_beat.hpp"
#include "app/window/frame_log.hpp"
#include "app/window/game_window.hpp"
#include "render/opengl/output.hpp"
#include "render/renderer.hpp"
#include "render/software/output.hpp"
#include "scene/scene_exchange.hpp"

namespace qd::app {

/// Turns deliveries into the window's pixels, each in the quickest way that is right. It is the
/// draw thread's, which must hold the window's context.
///
/// With a graphics card a key gets a whole frame, since each display takes up a refresh. Without
/// one it gets only the text, over the last frame's stage, and whole frames keep to their beat.
class Presenter {
public:
    using Clock = std::chrono::steady_clock;

    Presenter(GameWindow& window, SceneExchange& exchange, render::Renderer& renderer,
              const settings::WindowSettings& settings);

    /// Takes the newest delivery.
    void collect();
    void draw();
    bool wantsScreenshot() const { return wantsScreenshot_; }
    void display();
    /// Returns when the next frame is due, or a delivery is in haste.
    void rest();
    const FrameLog& log() const { return log_; }

private:
    /// Returns false, with nothing done, if the delivery needs a whole frame.
    bool amend();
    void paintWhole();
    void fill(const render::Drawing& drawing);

    GameWindow& window_;
    SceneExchange& exchange_;
    render::Renderer& renderer_;
    bool vsync_;
    std::variant<render::OpenGlOutput, render::SoftwareOutput> output_;
    /// The window keeps its pixels from one display to the next, so changes are enough.
    bool keepsPixels_;
    FrameBeat beat_;
    FrameLog log_;

    Delivery delivery_;
    bool wantsScreenshot_ = false;
    /// What animations go by. It stands still on a still screen.
    Clock::time_point shownTime_;
    /// Of the frame that is being drawn.
    Clock::time_point start_;
    bool isWhole_ = false;
    /// Of the last whole frame.
    bool wasMoving_ = false;
    Clock::time_point due_;
};

}  // namespace qd::app
