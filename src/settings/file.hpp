#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "ini/file.hpp"
#include "settings/settings.hpp"
#include "settings/table.hpp"

namespace qd::settings {

/// The values that a profile has changed, by key, as they would be written in the file.
using OwnValues = std::map<std::string, std::string, std::less<>>;

/// The settings in force, and the file that they came from.
class SettingsFile {
public:
    /// Throws `BadInput` if the file is unreadable. A bad line is only a warning. An empty path
    /// gives the defaults, and nothing is saved.
    explicit SettingsFile(std::filesystem::path file);

    const Settings& values() const { return values_; }
    /// A change made through this lasts until the program ends.
    Settings& unsaved() { return values_; }
    const std::filesystem::path& path() const { return file_; }
    /// Each names the file and the line, and says what is allowed.
    const std::vector<std::string>& warnings() const { return warnings_; }

    /// Applies a value as it would be written in the file, then saves that one line. Throws
    /// `BadInput` if the value is not allowed, or, in the player's language, if it is in force but
    /// could not be saved.
    void change(std::string_view key, std::string_view value);

    /// Stores one of a profile's values, or forgets it if it is empty.
    using Keeper = std::function<void(std::string_view key, const std::string& value)>;
    /// Puts a profile's values in force, in place of the last one's. With a keeper, that is where
    /// changes to a profile's settings go from now on. A value that is not allowed is passed over.
    void layOver(const OwnValues& own, Keeper keeper = {});
    const OwnValues& own() const { return own_; }
    /// Without the profile's.
    Settings everyones() const;
    /// Goes back to everyone's value.
    void reset(std::string_view key);

    /// Whether someone has chosen a key's value: the file has it, and is not as it was shipped.
    bool isChosen(std::string_view key) const { return !isAsShipped_ && lineOfKey_.contains(key); }

    /// Puts a key back to its default with a warning, for a value that names no usable file.
    void reject(std::string_view key, std::string_view cause);

    /// The values in force as INI, under a comment that names the file. A profile's own are marked.
    std::string printed() const;

private:
    void read(const ini::Entry& entry);
    void cover(const SettingRow& row, std::string_view value);
    void warn(std::size_t line, std::string_view message);

    std::filesystem::path file_;
    Settings values_;
    OwnValues own_;
    /// What each of those covers.
    OwnValues covered_;
    Keeper keeper_;
    bool isAsShipped_ = false;
    std::map<std::string_view, std::size_t> lineOfKey_;
    std::vector<std::string> warnings_;
};

/// The defaults, with a comment on each key.
std::string defaultSettingsText();

}  // namespace qd::settings
