#pragma once

#include <optional>
#include <span>

#include "words/library.hpp"

// How a menu offers the lists.
namespace qd::words {

/// A built-in list of a language goes by that language's own name: `deutsch` for `german`.
Text labelOf(const WordListFile& file);

/// The first from `from` on, and round again, whose label or name starts with the letter.
std::optional<std::size_t> nextStartingWith(char32_t letter, std::span<const WordListFile> files,
                                            std::size_t from);

}  // namespace qd::words
