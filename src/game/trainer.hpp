#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "history/history.hpp"
#include "settings/settings.hpp"
#include "typing/keyboard/layout.hpp"
#include "typing/lessons/lesson.hpp"

namespace qd {

/// What the game knows about its player and their keyboard.
class Trainer {
public:
    /// `dataFolder` and `profile` are as for `History`.
    Trainer(const std::filesystem::path& assets,
            const std::optional<std::filesystem::path>& dataFolder,
            const std::optional<std::string>& profile = std::nullopt)
        : layoutsFolder_{assets / "layouts"}, history_{dataFolder, profile} {}

    History& history() { return history_; }
    const History& history() const { return history_; }
    /// By its name in the settings. A missing or malformed one gives a warning and the default.
    const KeyboardLayout& layout(std::string_view name);
    /// Where the profile stands in the lessons, for the layout and target that are set.
    Lesson lesson(const Settings& settings);

private:
    std::filesystem::path layoutsFolder_;
    std::map<std::string, KeyboardLayout, std::less<>> layouts_;
    History history_;
};

}  // namespace qd
