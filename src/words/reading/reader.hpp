#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "words/glyphs.hpp"
#include "words/list.hpp"

namespace qd::words {

/// Reads a list of any kind. Throws `BadInput`, naming the file, if it gives nothing to type.
WordList readWordList(const std::filesystem::path& file, const GlyphTest& canShow,
                      const std::optional<std::string>& column = {});

/// Reads a text as its words in order, with their punctuation. Throws as `readWordList` does.
WordList readProse(const std::filesystem::path& file, const GlyphTest& canShow);

}  // namespace qd::words
