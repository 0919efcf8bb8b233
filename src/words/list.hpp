#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/language/translation.hpp"
#include "core/text/unicode.hpp"
#include "typing/vocabulary.hpp"
#include "words/split.hpp"

namespace qd::words {

/// In characters.
inline constexpr std::size_t kLongestEntry = 64;

/// What a player has chosen for a list. The reader's rules settle the rest.
struct Reading {
    /// A table's, by name or by number.
    std::optional<std::string> column;
    std::optional<Split> split;

    bool operator==(const Reading&) const = default;
};

enum class SkipReason : std::uint8_t {
    Title,
    Header,
    Total,
    Comment,
    EmptyCell,
    Decoration,
    TooLong,
    NoGlyph,
    NoKey,
};

/// A part of a file that will not be typed.
struct Skipped {
    /// From 1. In JSON it is the item's place in its array.
    std::size_t line{};
    /// Cut short if it is long, and with no control characters.
    Text excerpt;
    SkipReason reason{};

    bool operator==(const Skipped&) const = default;
};

/// A decision that the reader took for the whole file.
struct Note {
    /// It may name `{text}` and `{number}`.
    Message sentence;
    Text text;
    std::size_t number{};
    /// For a terminal: the flag that decides otherwise.
    std::string_view cure;
    /// Another reading is plausible, and the player has not chosen.
    bool isDoubt{};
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
    /// The code of the one that a `# language:` line names, or what it says of one that the game
    /// does not know. Empty without such a line.
    std::string language;
    /// In the file's order, and fit for a `Vocabulary`.
    std::vector<Text> entries;
    /// The header of the entries' own column, if there is one.
    Text heading;
    /// What follows the words of a plain list is in columns named `sentence` and `meaning`.
    std::vector<Column> otherColumns;
    /// In the order of their lines.
    std::vector<Skipped> skipped;
    /// None if each line was an entry as it stood.
    std::vector<Note> notes;
    typing::SideWords sideWords;
    /// The alphabet that most entries start in.
    Script script = Script::Latin;
    /// By its language, or else by its letters.
    Casing casing = Casing::Usual;

    bool isInDoubt() const;
};

/// A file's name as text that a settings file and the history can hold: stray bytes are escaped.
std::string writableName(const std::filesystem::path& name);

Message explain(SkipReason reason);
/// `line 1: skipped "Week 12:" (a title)`
std::string describe(const Skipped& skipped);
/// Each note and each skip, in English and a line each, for standard error or the log.
std::vector<std::string> remarksOn(const WordList& list);

}  // namespace qd::words
