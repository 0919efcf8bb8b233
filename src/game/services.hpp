#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>

#include "fonts/files.hpp"
#include "game/languages.hpp"
#include "game/run_request.hpp"
#include "game/trainer.hpp"
#include "run/acts/act.hpp"
#include "run/course/zone_rules.hpp"
#include "settings/file.hpp"
#include "words/library.hpp"

namespace qd::game {

struct Folders {
    /// Holds `words`, `zones`, `puzzles`, `layouts` and the rest of the game's own files.
    std::filesystem::path assets;
    /// The player's history and screenshots. It may not exist yet.
    std::filesystem::path data;

    std::filesystem::path playerWords() const { return data / "words"; }
};

/// What the `layout` setting takes: `auto`, and then the layouts in alphabetical order.
std::vector<std::string> layoutNames(const Folders& folders);

settings::OwnValues ownSettingsIn(const history::Notes& notes);

struct GameSetup {
    Folders folders;
    /// Indexed by `ZoneId`.
    std::vector<run::ZoneRules> zones;
    /// The adventure's levels, in order.
    std::vector<std::shared_ptr<const run::Act>> acts;
    fonts::FontFiles fonts;
    /// What the flags chose. A request made in a menu starts as a copy of it.
    RunRequest flags;
    /// Starts with `flags` instead of the title.
    bool skipsTitle = false;
    std::optional<std::string> profile;
    /// Of the menus, over the setting, until the player picks one.
    std::optional<std::string> language;
    /// What `auto` follows, the best liked first. A script has none.
    std::vector<std::string> systemLanguages;
    /// A person is playing, and has no history yet.
    bool isFirstStart = false;
    bool keepsHistory = true;
    /// The game ends after this much play.
    std::optional<Seconds> playLimit;
    Seed seed{};
    /// For races. Nothing is sent until a player hosts or looks for a room.
    std::shared_ptr<race::Network> network;
    /// The system's at the start. None where that is not asked, so that a run can be repeated.
    std::optional<Keymap> keymap;
    /// In the player's time zone.
    std::function<std::chrono::year_month_day()> today;
};

/// What runs are made from and recorded into. It belongs to the update thread.
struct Services : GameSetup {
    /// Throws `BadInput` if the flags name an unusable list, before there is a window.
    Services(settings::SettingsFile file, GameSetup setup);

    /// Puts the profile's own settings in force. Call it whenever the profile may have changed.
    void followProfile();
    /// Puts the menus into the language that is set. It is cheap while that stays the same.
    void followLanguage() { languages.show(language.value_or(settings.language)); }

    /// By its path, because a list of the player's could take its name.
    std::shared_ptr<const words::WordList> builtInList(const std::string& name);
    /// Read when it is first wanted, which the title does not wait for. Throws `BadInput`.
    const std::shared_ptr<const typing::BlockList>& blocked() const;
    const typing::KeyboardLayout& layout() const { return trainer.layout(settings.layout); }
    /// The profile's, on that layout.
    const typing::Skills& skills() const {
        return trainer.history().profile().skillsOn(layout().name);
    }
    const history::Progress& progress() const { return trainer.history().profile().progress; }

    /// Changes a setting and saves it.
    settings::SettingsFile settingsFile;
    const settings::Settings& settings = settingsFile.values();
    /// Before the history, which may have trouble to tell of as it opens.
    Languages languages{folders.assets, systemLanguages, language.value_or(settings.language)};
    words::WordLibrary words;
    Trainer trainer;
    /// `split` gives a seed. With `--seed` they are the same on every start.
    Random seeds;

private:
    mutable std::shared_ptr<const typing::BlockList> blocked_;
};

}  // namespace qd::game
