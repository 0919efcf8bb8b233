#include "app/content.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <stdexcept>

#include "app/flag_values.hpp"
#include "app/language.hpp"
#include "app/logging.hpp"
#include "content/acts/act_file.hpp"
#include "content/zones/zone.hpp"
#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"
#include "game/lists.hpp"
#include "platform/system.hpp"

namespace qd::app {
namespace {

std::filesystem::path requireAsset(const std::filesystem::path& path) {
    if (!exists(path)) {
        throw std::runtime_error{fmt::format("{} is missing. Install or build the game again",
                                             path.lexically_normal().string())};
    }
    return path;
}

/// Empty if there is none and none can be written.
std::filesystem::path findSettingsFile() {
    std::error_code ignored;
    const std::vector<std::filesystem::path> files = usualSettingsFiles();
    if (exists(files.front(), ignored)) {
        return files.front();
    }
    const std::filesystem::path& file = files.back();
    try {
        if (!exists(file, ignored)) {
            replaceTextFile(file, settings::defaultSettingsText());
        }
        return file;
    } catch (const std::system_error& error) {
        spdlog::warn("Cannot save {}: {}. Changes to the settings will not be kept", file.string(),
                     error.code().message());
        return {};
    }
}

void rejectUnusableFiles(settings::SettingsFile& settings, const game::Folders& folders,
                         const fonts::FontFiles& fonts) {
    std::string& layout = settings.unsaved().layout;
    layout = lowerCaseIfText(layout);
    if (layout != game::kAutoLayout && std::ranges::count(layoutNames(folders), layout) == 0) {
        settings.reject("layout",
                        fmt::format("layout cannot be '{}'. Allowed: auto, qwerty, dvorak, gb, "
                                    "us(intl) or another name that --print-layouts gives",
                                    layout));
    }
    std::string& language = settings.unsaved().language;
    if (const auto choice = languageChoice(language, folders.assets)) {
        language = *choice;
    } else {
        settings.reject("language", languageRefusal("language", language, folders.assets));
    }
    try {
        if (settings.values().words != settings::Settings{}.words) {
            wordLibraryFor(folders, fonts).load(settings.values().words);
        }
    } catch (const BadInput& cause) {
        settings.reject("words", cause.what());
    }
}

}  // namespace

void requireSheets(const std::filesystem::path& folder) {
    for (const std::string sheet :
         {"baron",      "bridge",     "chasers",   "foes",  "foundry",      "inland",
          "juno",       "juno-super", "map",       "marsh", "medals",       "moss",
          "moss-super", "pip",        "pip-super", "play",  "portraits",    "ride-thumbs",
          "rides",      "scenery",    "signposts", "super", "trick-thumbs", "tricks"}) {
        requireAsset(folder / (sheet + ".png"));
        requireAsset(folder / (sheet + ".txt"));
    }
}

Content loadContent() {
    const auto program = platform::programFolder();
    const auto root = exists(program / "fonts") ? program : platform::installedResources();
    Content content{.assets = requireAsset((root / "assets").lexically_normal())};
    for (const char* asset : {"acts/1-1.ini", "blocked/english.txt", "layouts/us.txt", "puzzles",
                              "words/english.txt", "zones"}) {
        requireAsset(content.assets / asset);
    }
    requireSheets(content.assets / "sprites");
    content.fonts = fonts::fontFilesIn(root / "fonts");
    for (const auto& [display, label, mono, dyslexic, fallback] = content.fonts;
         const auto& font : {display, label, mono, dyslexic, fallback}) {
        requireAsset(font);
    }
    const auto zones = content::loadZones(content.assets / "zones");
    content.zoneRules = rulesOf(zones);
    content.zoneLooks = looksOf(zones);
    content.acts = content::loadActs(content.assets / "acts", content.zoneRules);
    return content;
}

game::Folders foldersFor(const Flags& flags, const Content& content) {
    return {.assets = content.assets,
            .data = flags.dataFolder.value_or(platform::userFolder(platform::UserFolder::Data))};
}

std::vector<std::filesystem::path> usualSettingsFiles() {
    return {platform::programFolder() / "settings.ini",
            platform::userFolder(platform::UserFolder::Config) / "settings.ini"};
}

settings::SettingsFile loadSettings(const Flags& flags, const Content& content) {
    settings::SettingsFile settings{flags.settings ? *flags.settings : findSettingsFile()};
    rejectUnusableFiles(settings, foldersFor(flags, content), content.fonts);
    setLogLevel(settings.values().logLevel);
    for (const std::string& warning : settings.warnings()) {
        spdlog::warn("{}", warning);
    }
    return settings;
}

}  // namespace qd::app
