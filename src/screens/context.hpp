#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

#include "core/events.hpp"
#include "core/geometry.hpp"
#include "core/random.hpp"
#include "game/folders.hpp"
#include "game/run_request.hpp"
#include "run/course/zone_rules.hpp"
#include "screens/screen_stack.hpp"
#include "settings/settings.hpp"
#include "typing/block_list.hpp"

namespace qd {

class Notice;
class SettingsFile;
class Trainer;
class WordLibrary;

/// What every screen may use. The `Game` owns it all, and it belongs to the update thread.
struct Context {
    const Settings& settings;
    /// Changes a setting and saves it.
    SettingsFile& settingsFile;
    const Folders& folders;
    /// Indexed by `ZoneId`.
    const std::vector<ZoneRules>& zones;
    WordLibrary& words;
    std::shared_ptr<const BlockList> blocked;
    Trainer& trainer;
    /// What the flags chose. A request made in a menu starts as a copy of it.
    const RunRequest& flags;

    Events& events;
    ScreenStack& screens;
    Notice& notice;
    /// In page units: at least 1280 x 720, and wider or taller in a window of another shape.
    const Vec2& windowSize;
    /// `split` gives a seed. With `--seed` they are the same on every start.
    Random& seeds;
    /// In the player's time zone.
    std::function<std::chrono::year_month_day()> today;
};

}  // namespace qd
