#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/text/unicode.hpp"

namespace qd::game {

/// By their letters and their common words, against the lists in `wordsFolder`. English unless
/// another is clearly likelier.
std::string guessLanguage(std::span<const Text> texts, const std::filesystem::path& wordsFolder);

}  // namespace qd::game
