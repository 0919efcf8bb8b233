#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "core/unicode.hpp"

namespace qd::game {

/// `de` for `German`, `Deutsch` or `de`, and for `German word`.
std::optional<std::string> languageNamed(TextView name);

/// By their letters and their common words, against the lists in `wordsFolder`. English unless
/// another is clearly likelier.
std::string guessLanguage(std::span<const Text> texts, const std::filesystem::path& wordsFolder);

}  // namespace qd::game
