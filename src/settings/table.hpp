#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/translation.hpp"
#include "settings/settings.hpp"

namespace qd::settings {

/// How one member of `Settings` is written.
struct SettingValue {
    /// Returns false, and changes nothing, if the text is not allowed.
    std::function<bool(Settings&, std::string_view)> read;
    std::function<std::string(const Settings&)> write;
    /// For warnings and comments: "on or off".
    std::string allowed;
    /// What the options screen steps through.
    std::vector<std::string> choices;
};

enum class Holder : std::uint8_t { Machine, Profile };

/// All there is to a setting: it drives loading, checking, saving and the options screen.
struct SettingRow {
    std::string_view section;
    /// Unique, whatever the section.
    std::string_view key;
    /// Empty for a row that the options screen leaves out.
    Message label;
    /// In English, it is also the comment in settings.ini.
    Message help;
    SettingValue value;
    /// Whose a change in the options is. For a profile's, the file has everyone's default.
    Holder holder = Holder::Machine;
};

/// In the order of the file, so the rows of a section are together.
std::span<const SettingRow> settingRows();
/// Null if there is no such key.
const SettingRow* findSetting(std::string_view key);

}  // namespace qd::settings
