#include "settings/file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"
#include "ini/edit.hpp"
#include "settings/table.hpp"

namespace qd::settings {
namespace {

/// A file that draws more than this is probably not a settings file at all.
constexpr std::size_t kMostWarnings = 30;

const SettingRow& settingCalled(std::string_view key) {
    const SettingRow* const row = findSetting(key);
    if (row == nullptr) {
        throw std::invalid_argument{fmt::format("there is no setting called {}", key)};
    }
    return *row;
}

std::string unknownSettingMessage(const ini::Entry& entry) {
    std::vector<std::string_view> all;
    std::vector<std::string_view> ofSection;
    for (const SettingRow& row : settingRows()) {
        all.push_back(row.key);
        if (inLowerCase(row.section) == entry.section) {
            ofSection.push_back(row.key);
        }
    }
    const auto meant = likelyMeant(entry.key, all);
    return fmt::format("unknown key '{}'.{} Allowed here: {}", entry.key,
                       meant ? fmt::format(" Did you mean '{}'?", *meant) : "",
                       fmt::join(ofSection.empty() ? all : ofSection, ", "));
}

std::string badValueMessage(const SettingRow& row, std::string_view value) {
    return fmt::format("{} cannot be '{}'. Allowed: {}", row.key, value, row.value.allowed);
}

enum class Comments : std::uint8_t { Without, With };

std::string settingsText(const Settings& settings, Comments comments,
                         const OwnValues& covered = {}) {
    std::string text;
    std::string_view section;
    for (const SettingRow& row : settingRows()) {
        if (std::exchange(section, row.section) != row.section) {
            text += fmt::format("\n[{}]\n", section);
        }
        if (comments == Comments::With) {
            text += fmt::format("; {}\n; Allowed: {}\n", row.help.english, row.value.allowed);
        }
        if (const auto usual = covered.find(row.key); usual != covered.end()) {
            text += fmt::format("; This profile has changed {} from {}\n", row.key,
                                asOneLine(usual->second));
        }
        text += fmt::format("{} = {}\n", row.key, ini::quotedIfNeeded(row.value.write(settings)));
    }
    return text;
}

/// Read afresh, so that edits made while the game runs are kept.
std::string textToEdit(const std::filesystem::path& file) {
    try {
        std::error_code ignored;
        return exists(file, ignored) ? readTextFile(file, StrayBytes::Keep) : defaultSettingsText();
    } catch (const BadInput& cause) {
        throw BadInput{
            toUtf8(tr("Cannot save your settings: {cause}", {{"cause", asOneLine(cause.what())}}))};
    }
}

}  // namespace

SettingsFile::SettingsFile(std::filesystem::path file) : file_{std::move(file)} {
    if (file_.empty()) {
        return;
    }
    const std::string text = readTextFile(file_, StrayBytes::Keep);
    isAsShipped_ = text == defaultSettingsText();
    const ini::File ini = ini::parse(text);
    for (const ini::Problem& problem : ini.problems) {
        warn(problem.line, problem.message);
    }
    for (const ini::Entry& entry : ini.entries) {
        read(entry);
    }
}

void SettingsFile::read(const ini::Entry& entry) {
    const SettingRow* const row = findSetting(entry.key);
    if (row == nullptr) {
        if (warnings_.size() <= kMostWarnings) {
            warn(entry.line, unknownSettingMessage(entry));
        }
    } else if (!entry.section.empty() && entry.section != inLowerCase(row->section)) {
        warn(entry.line,
             fmt::format("{} is ignored here. Put it under [{}]", row->key, row->section));
    } else if (!row->value.read(values_, entry.value)) {
        warn(entry.line, fmt::format("{}. Using {}", badValueMessage(*row, entry.value),
                                     row->value.write(values_)));
    } else if (const std::size_t earlier = std::exchange(lineOfKey_[row->key], entry.line);
               earlier != 0) {
        warn(entry.line, fmt::format("{} is also set on line {}. Using the last value, {}",
                                     row->key, earlier, row->value.write(values_)));
    }
}

void SettingsFile::warn(std::size_t line, std::string_view message) {
    if (warnings_.size() < kMostWarnings) {
        warnings_.push_back(fmt::format("{}: line {}: {}", file_.string(), line, message));
    } else if (warnings_.size() == kMostWarnings) {
        warnings_.push_back(fmt::format("{}: further warnings are left out", file_.string()));
    }
}

void SettingsFile::reject(std::string_view key, std::string_view cause) {
    const SettingRow& row = settingCalled(key);
    const std::string standard = row.value.write(Settings{});
    row.value.read(values_, standard);
    warn(lineOfKey_[row.key], fmt::format("{}. Using {}", cause, standard));
}

void SettingsFile::cover(const SettingRow& row, std::string_view value) {
    const std::string before = row.value.write(values_);
    if (row.value.read(values_, value)) {
        covered_.try_emplace(std::string{row.key}, before);
        own_[std::string{row.key}] = value;
    }
}

void SettingsFile::layOver(const OwnValues& own, Keeper keeper) {
    values_ = everyones();
    own_.clear();
    covered_.clear();
    keeper_ = std::move(keeper);
    for (const auto& [key, value] : own) {
        if (const SettingRow* row = findSetting(key);
            row != nullptr && row->holder == Holder::Profile) {
            cover(*row, value);
        }
    }
}

Settings SettingsFile::everyones() const {
    Settings usual = values_;
    for (const auto& [key, value] : covered_) {
        settingCalled(key).value.read(usual, value);
    }
    return usual;
}

void SettingsFile::reset(std::string_view key) {
    const SettingRow& row = settingCalled(key);
    if (const auto usual = covered_.extract(std::string{row.key})) {
        row.value.read(values_, usual.mapped());
        own_.erase(usual.key());
    }
    if (keeper_) {
        keeper_(row.key, "");
    }
}

void SettingsFile::change(std::string_view key, std::string_view value) {
    const SettingRow& row = settingCalled(key);
    Settings changed = values_;
    if (!row.value.read(changed, value)) {
        throw BadInput{badValueMessage(row, value)};
    }
    if (keeper_ && row.holder == Holder::Profile) {
        const std::string text = row.value.write(changed);
        if (text != row.value.write(everyones())) {
            cover(row, text);
            keeper_(key, text);
        } else {
            reset(key);
        }
        return;
    }
    values_ = changed;
    if (file_.empty()) {
        return;
    }
    const auto edited =
        ini::withValue(textToEdit(file_), row.section, key, row.value.write(values_));
    if (!edited) {
        throw BadInput{toUtf8(tr("'{value}' is too long or odd a value for an INI file",
                                 {{"value", asOneLine(value)}}))};
    }
    try {
        replaceTextFile(file_, *edited);
    } catch (const std::system_error& error) {
        throw BadInput{toUtf8(tr(
            "Cannot save {file}: {cause}",
            {{"file", asOneLine(file_.string())}, {"cause", asOneLine(error.code().message())}}))};
    }
}

std::string SettingsFile::printed() const {
    std::string name = file_.empty() ? "the defaults (no file)" : file_.string();
    std::ranges::replace_if(name, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
    return fmt::format("; {}\n{}", name, settingsText(values_, Comments::Without, covered_));
}

std::string defaultSettingsText() {
    return "; Quilldash's settings. The options screen edits this file and keeps your comments.\n" +
           settingsText(Settings{}, Comments::With);
}

}  // namespace qd::settings
