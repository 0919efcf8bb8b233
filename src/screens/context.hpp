#pragma once

#include "core/errors.hpp"
#include "core/events.hpp"
#include "game/services.hpp"
#include "screens/screen_stack.hpp"
#include "ui/layout/page.hpp"
#include "ui/menu.hpp"
#include "ui/notice.hpp"
#include "ui/parts.hpp"

namespace qd::screens {

/// What every screen may use. It belongs to the update thread.
struct Context : game::Services {
    using game::Services::Services;

    /// Closes the screen on top, with the sound of going back.
    void goBack() {
        events.emplace_back(Chime::MenuBack);
        screens.pop();
    }

    /// A value that cannot be saved is in force even so, and a notice says why.
    void changeSetting(std::string_view key, std::string_view value) {
        try {
            settingsFile.change(key, value);
        } catch (const BadInput& cause) {
            notice.warn(cause.what());
        }
    }

    /// With large text there is no room beside a menu for its help.
    ui::MenuHelp menuHelp() const {
        return typeface.isLarge() ? ui::MenuHelp::InRow : ui::MenuHelp::Elsewhere;
    }

    Events events;
    /// The window's loop reports here what has become of the latest `Speak`.
    Voicing voicing = Voicing::Quiet;
    ui::Typeface typeface{fonts};
    ui::Notice notice;
    /// In page units: at least 1280 x 720, and wider or taller in a window of another shape.
    Vec2 windowSize{kPage.width, kPage.height};
    /// After all that its screens refer to, so that they are destroyed first.
    ScreenStack screens;
};

}  // namespace qd::screens
