#pragma once

#include "core/events.hpp"
#include "game/services.hpp"
#include "screens/screen_stack.hpp"
#include "ui/notice.hpp"

namespace qd::screens {

/// What every screen may use. It belongs to the update thread.
struct Context : game::Services {
    using game::Services::Services;

    Events events;
    ui::Notice notice;
    /// In page units: at least 1280 x 720, and wider or taller in a window of another shape.
    Vec2 windowSize{kPage.width, kPage.height};
    /// After all that its screens refer to, so that they are destroyed first.
    ScreenStack screens;
};

}  // namespace qd::screens
