#pragma once

#include <filesystem>
#include <vector>

#include "app/flags.hpp"
#include "fonts/files.hpp"
#include "game/services.hpp"
#include "run/course/zone_rules.hpp"
#include "scene/zone_look.hpp"
#include "settings/file.hpp"

namespace qd::app {

/// What the program brings with it. It never changes, so both threads may read it.
struct Content {
    std::filesystem::path assets;
    fonts::FontFiles fonts;
    std::vector<run::ZoneRules> zoneRules;
    std::vector<ZoneLook> zoneLooks;
    std::vector<std::shared_ptr<const run::Act>> acts;
};

/// Throws, naming it, if a sprite sheet is missing. Most are not opened until well into a run.
void requireSheets(const std::filesystem::path& folder);

/// Looks beside the program, as in a build, and then where the system installs them.
Content loadContent();

game::Folders foldersFor(const Flags& flags, const Content& content);

/// The one beside the program, and the one in the user's config folder. Neither need exist.
std::vector<std::filesystem::path> usualSettingsFiles();

/// From `--settings`, or beside the program, or the user's config folder, where the first start
/// writes it. Sets the log's level and logs the warnings.
settings::SettingsFile loadSettings(const Flags& flags, const Content& content);

}  // namespace qd::app
