#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "core/translation.hpp"
#include "core/unicode.hpp"
#include "typing/vocabulary.hpp"

namespace qd::words {

/// In characters.
inline constexpr std::size_t kLongestEntry = 64;

enum class SkipReason : std::uint8_t {
    Title,
    Header,
    Total,
    Comment,
    Remark,
    EmptyCell,
    NotText,
    Decoration,
    TooLong,
    NoGlyph,
    NoKey,
};

/// A part of a file that will not be typed.
struct Skipped {
    /// From 1.
    std::size_t line{};
    /// Cut short if it is long, and with no control characters.
    Text excerpt;
    SkipReason reason{};

    bool operator==(const Skipped&) const = default;
};

/// One of a table's other columns, such as meanings or example sentences.
struct Column {
    /// Empty without a header.
    Text name;
    /// From 1, as `--column` and `--clue` count.
    std::size_t number{};
    /// One for each entry, and empty where its row has none.
    std::vector<Text> cells;
};

/// What was read from a file.
struct WordList {
    /// The file's name without its ending.
    std::string name;
    std::filesystem::path file;
    /// The file's own, or else its name.
    Text title;
    /// In the file's order, and fit for a `Vocabulary`.
    std::vector<Text> entries;
    /// The header of the entries' own column, if there is one.
    Text heading;
    std::vector<Column> otherColumns;
    /// In the order of their lines.
    std::vector<Skipped> skipped;
    /// What was left out of every line, such as the other columns of a table. Often empty.
    std::string note;
    typing::SideWords sideWords;
    /// The alphabet that most entries start in.
    Script script = Script::Latin;
};

Message explain(SkipReason reason);
/// `line 1: skipped "Week 12:" (a title)`
std::string describe(const Skipped& skipped);
/// The note and each skip, a line each, for standard error or the log.
std::vector<std::string> remarksOn(const WordList& list);

}  // namespace qd::words
