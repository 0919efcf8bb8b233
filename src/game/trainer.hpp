#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "history/history.hpp"
#include "settings/settings.hpp"
#include "typing/keyboard/layout.hpp"

namespace qd::game {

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
    /// By its name in the settings. A missing or malformed one gives a warning and the default.
    const typing::KeyboardLayout& layout(std::string_view name);

private:
    std::filesystem::path layoutsFolder_;
    std::map<std::string, typing::KeyboardLayout, std::less<>> layouts_;
    history::History history_;
};

}  // namespace qd::game
