#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/flags.hpp"

namespace qd::app {

/// `auto` or a code, for any way of writing one that the menus have.
std::optional<std::string> languageChoice(const std::string& written,
                                          const std::filesystem::path& assets);
/// Why there is none, for the flag or the setting of that name.
std::string languageRefusal(std::string_view name, const std::string& written,
                            const std::filesystem::path& assets);

/// What `--language` chooses. Throws `BadInput` if the menus have no such language.
std::optional<std::string> languageFlag(const Flags& flags, const std::filesystem::path& assets);

/// None unless a person plays or `--language auto` asks, so that a script does the same everywhere.
std::vector<std::string> systemLanguagesFor(const Flags& flags);

}  // namespace qd::app
