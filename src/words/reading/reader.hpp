#pragma once

#include <filesystem>
#include <string_view>

#include "words/glyphs.hpp"
#include "words/list.hpp"

// Each throws `BadInput`, naming the file, if it is of another format or gives nothing to type.
namespace qd::words {

/// Reads what `file` holds, or will hold: its name picks the format.
WordList parseWordList(std::string_view text, const std::filesystem::path& file,
                       const GlyphTest& canShow, const Reading& reading = {});
/// Reads prose as its words in order, with their punctuation.
WordList parseProse(std::string_view text, const std::filesystem::path& file,
                    const GlyphTest& canShow);

/// The text of a file, unless its ending is that of a format that the game does not read.
std::string readSource(const std::filesystem::path& file);

inline WordList readWordList(const std::filesystem::path& file, const GlyphTest& canShow,
                             const Reading& reading = {}) {
    return parseWordList(readSource(file), file, canShow, reading);
}

}  // namespace qd::words
