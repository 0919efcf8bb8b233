#include "app/window/presenter.hpp"

#include <SFML/OpenGL.hpp>
#include <algorithm>

#include "media/window.hpp"

namespace qd::app {
namespace {

/// SFML does not report when a window is uncovered, so a still picture is repaired this often.
constexpr auto kRepairPeriod = 3s;

}  // namespace

Presenter::Presenter(GameWindow& window, SceneExchange& exchange, render::Renderer& renderer,
                     const settings::WindowSettings& settings)
    : window_{window},
      exchange_{exchange},
      renderer_{renderer},
      vsync_{settings.vsync},
      keepsPixels_{window.drawsInSoftware() && render::openGlIsEmulated()},
      beat_{settings, media::handleOf(window)} {
    if (window.drawsInSoftware()) {
        output_.emplace<render::SoftwareOutput>();
    }
}

void Presenter::collect() {
    if (exchange_.collect(delivery_) || delivery_.moving) {
        shownTime_ = Clock::now();
    }
    wantsScreenshot_ = wantsScreenshot_ || delivery_.wantsScreenshot;
}

void Presenter::draw() {
    start_ = Clock::now();
    isWhole_ = false;
    if (start_ < due_ && amend()) {
        return;
    }
    paintWhole();
    // A key that came meanwhile joins this frame, and so is spared the wait for its display.
    if (keepsPixels_ && exchange_.awaitHaste(start_)) {
        collect();
        if (!amend()) {
            paintWhole();
        }
    }
}

bool Presenter::amend() {
    if (!keepsPixels_ || delivery_.haste != Haste::ForInput || !wasMoving_ || !delivery_.moving) {
        return false;
    }
    const render::Drawing* drawing =
        renderer_.amend(window_.pixels(), delivery_.scene, delivery_.events, shownTime_);
    if (drawing != nullptr) {
        fill(*drawing);
    }
    return drawing != nullptr;
}

void Presenter::paintWhole() {
    fill(renderer_.paint(window_.pixels(), delivery_.scene, delivery_.events, shownTime_));
    isWhole_ = true;
    wasMoving_ = delivery_.moving;
}

void Presenter::fill(const render::Drawing& drawing) {
    if (keepsPixels_ && delivery_.haste == Haste::ForInput) {
        std::get<render::SoftwareOutput>(output_).drawChanges(drawing, window_);
    } else {
        std::visit([&](auto& each) { each.draw(drawing, window_); }, output_);
    }
}

void Presenter::display() {
    window_.display();
    wantsScreenshot_ = false;
    if (isWhole_) {
        renderer_.noteDrawTime(Clock::now() - start_);
        log_.noteWhole(start_, delivery_.moving);
        due_ = beat_.dueAfter(start_);
    } else {
        log_.noteAmended(start_);
    }
    if (vsync_) {
        // Drivers queue up to three frames, and a key's frame would wait behind them all.
        glFinish();
    }
}

void Presenter::rest() {
    exchange_.awaitHaste(delivery_.moving ? due_ : std::max(due_, start_ + kRepairPeriod));
}

}  // namespace qd::app
