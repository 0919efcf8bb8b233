#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/keymap.hpp"
#include "history/history.hpp"
#include "settings/settings.hpp"
#include "typing/keyboard/layout.hpp"

namespace qd::game {

/// The `layout` that follows the system.
inline constexpr std::string_view kAutoLayout = "auto";

/// What the game knows about its player and their keyboard.
class Trainer {
public:
    /// `dataFolder` and `profile` are as for `History`.
    Trainer(const std::filesystem::path& assets,
            const std::optional<std::filesystem::path>& dataFolder,
            const std::optional<std::string>& profile = std::nullopt)
        : layoutsFolder_{assets / "layouts"}, history_{dataFolder, profile} {}

    history::History& history() { return history_; }
    const history::History& history() const { return history_; }
    /// By its name in the settings. A missing or malformed one gives a warning and the US one. It
    /// lasts as long as the trainer does.
    const typing::KeyboardLayout& layout(std::string_view name) const;

    /// Gives `auto` its meaning. Until it is called, as it never is in a headless run, that is the
    /// US layout. A keymap like none that is known leaves it as it was.
    void followKeymap(const Keymap& keymap);
    /// The system has been asked, and has never given a keymap that is known.
    bool cannotTellLayout() const;

private:
    /// Not before it is needed, since the setting may name a layout.
    void recogniseKeymap() const;

    std::filesystem::path layoutsFolder_;
    mutable std::map<std::string, typing::KeyboardLayout, std::less<>> layouts_;
    std::optional<Keymap> keymap_;
    mutable bool keymapIsNew_ = false;
    mutable std::optional<std::string> recognised_;
    history::History history_;
};

}  // namespace qd::game
