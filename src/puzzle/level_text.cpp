#include "puzzle/level_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <memory>
#include <utility>

#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"

namespace qd::puzzle {
namespace {

constexpr std::size_t kLongestLevelName = 24;
constexpr std::size_t kLongestLevelHint = 100;
/// In bytes. Room for the longest hint in any script.
constexpr std::size_t kLongestLevelLine = 1000;

struct GridSymbol {
    char character{};
    Square square{};
    Heading heading{};
};

constexpr std::array kGridSymbols{
    GridSymbol{.character = '.', .square = Square::Floor},
    GridSymbol{.character = 'o', .square = Square::Socket},
    GridSymbol{.character = '#', .square = Square::Wall},
    GridSymbol{.character = 'E', .square = Square::Emerald},
    GridSymbol{.character = '/', .square = Square::Slash},
    GridSymbol{.character = '\\', .square = Square::Backslash},
    GridSymbol{.character = '^', .square = Square::Lamp, .heading = Heading::Up},
    GridSymbol{.character = '>', .square = Square::Lamp, .heading = Heading::Right},
    GridSymbol{.character = 'v', .square = Square::Lamp, .heading = Heading::Down},
    GridSymbol{.character = '<', .square = Square::Lamp, .heading = Heading::Left},
};

enum class LevelField : std::uint8_t { Name, Mirrors, Hint, Guide };
constexpr auto namesOf(LevelField /*tag*/) {
    return std::array{"name"sv, "mirrors"sv, "hint"sv, "guide"sv};
}

class LevelReader {
public:
    explicit LevelReader(std::string_view text) {
        for (const std::string_view line : linesOf(text)) {
            ++line_;
            readLine(trimmed(line));
        }
        checkWhole();
    }

    const Level& level() const { return level_; }

    /// Blames the `mirrors` line.
    [[noreturn]] void refuseMirrors(std::string_view cause) {
        line_ = fieldLines_.at(LevelField::Mirrors);
        refuse(cause);
    }

private:
    [[noreturn]] void refuse(std::string_view cause) const {
        throw BadInput{fmt::format("line {}: {}", line_, cause)};
    }

    void readLine(std::string_view line) {
        if (line.empty() || line.starts_with(';')) {
            return;
        }
        if (line.size() > kLongestLevelLine) {
            refuse(fmt::format("the line is longer than the limit of {} bytes", kLongestLevelLine));
        }
        if (!isUtf8(line)) {
            refuse("the line is not UTF-8 text");
        }
        const std::size_t colon = line.find_first_of(":=");
        if (colon == std::string_view::npos) {
            readRow(toText(line));
        } else {
            readField(trimmed(line.substr(0, colon)), trimmed(line.substr(colon + 1)));
        }
    }

    void readField(std::string_view key, std::string_view value) {
        const auto field = fromName<LevelField>(inLowerCase(key));
        if (!field) {
            refuse(fmt::format("\"{}\" is not one of name, mirrors, hint and guide", key));
        }
        if (const auto [first, isNew] = fieldLines_.emplace(*field, line_); !isNew) {
            refuse(fmt::format("{} was already given on line {}", nameOf(*field), first->second));
        }
        switch (*field) {
            case LevelField::Name:
                level_.name = readWords(*field, value, kLongestLevelName);
                break;
            case LevelField::Hint:
                level_.hint = readWords(*field, value, kLongestLevelHint);
                break;
            case LevelField::Mirrors:
                level_.mirrors = readMirrorCount(value);
                break;
            case LevelField::Guide:
                level_.guided = readYesOrNo(value);
                break;
        }
    }

    Text readWords(LevelField field, std::string_view value, std::size_t limit) const {
        Text words = toText(value);
        if (words.size() > limit) {
            refuse(fmt::format("the {} is longer than the limit of {} characters", nameOf(field),
                               limit));
        }
        std::ranges::replace_if(words, isControl, U' ');
        return words;
    }

    std::size_t readMirrorCount(std::string_view value) const {
        std::size_t count = 0;
        const char* const end = std::to_address(value.end());
        if (std::from_chars(std::to_address(value.begin()), end, count).ptr != end || count < 1 ||
            count > kMostMirrors) {
            refuse(fmt::format("mirrors must be a number from 1 to {}, not \"{}\"", kMostMirrors,
                               value));
        }
        return count;
    }

    bool readYesOrNo(std::string_view value) const {
        const Text answer = lowerCase(toText(value));
        if (answer != U"yes" && answer != U"no") {
            refuse(fmt::format("guide must be yes or no, not \"{}\"", value));
        }
        return answer == U"yes";
    }

    void readRow(Text row) {
        std::erase_if(row,
                      [](char32_t each) { return U" \t,"sv.find(plainKey(each)) != Text::npos; });
        if (row.empty()) {
            return;
        }
        if (level_.rows == kMostRows) {
            refuse(fmt::format("the grid has more than the limit of {} rows", kMostRows));
        }
        int columns = 0;
        for (const char32_t character : row) {
            addSquare({level_.rows, columns++}, character);
        }
        if (columns > kMostColumns) {
            refuse(fmt::format("the row has {} cells, and the limit is {}", columns, kMostColumns));
        }
        if (level_.rows > 0 && columns != level_.columns) {
            refuse(fmt::format("the row has {} cells, but the first row (line {}) has {}", columns,
                               gridLine_, level_.columns));
        }
        if (level_.rows++ == 0) {
            level_.columns = columns;
            gridLine_ = line_;
        }
    }

    void addSquare(Cell cell, char32_t character) {
        const auto* const symbol = std::ranges::find_if(kGridSymbols, [&](const GridSymbol& each) {
            return lowerCase(static_cast<char32_t>(each.character)) == lowerCase(character);
        });
        if (symbol == kGridSymbols.end()) {
            refuse(fmt::format(
                "\"{}\" (U+{:04X}) is not a cell. A row is made of . o # E / \\ > < ^ v, and other "
                "lines look like \"name: My Level\" or \"mirrors: 3\"",
                isControl(character) ? "" : toUtf8(character), std::uint32_t{character}));
        }
        if (symbol->square == Square::Lamp) {
            refuseSecond(Square::Lamp, "lamp");
            level_.lamp = cell;
            level_.heading = symbol->heading;
        } else if (symbol->square == Square::Emerald) {
            refuseSecond(Square::Emerald, "emerald");
        }
        level_.squares.push_back(symbol->square);
    }

    void refuseSecond(Square square, std::string_view noun) const {
        if (count(square) > 0) {
            refuse(fmt::format("this is a second {}, and a level has only one", noun));
        }
    }

    void checkWhole() {
        line_ = gridLine_;
        if (level_.rows == 0) {
            refuse("the level has no grid");
        }
        if (count(Square::Lamp) == 0) {
            refuse("the grid has no lamp. Add one of > < ^ v, pointing the way that it shines");
        }
        if (count(Square::Emerald) == 0) {
            refuse("the grid has no emerald. Add an E");
        }
        if (!fieldLines_.contains(LevelField::Mirrors)) {
            refuse("the tray is empty. Add a line such as \"mirrors: 3\" above the grid");
        }
        if (level_.mirrors + level_.fixedMirrors() > kMostMirrors) {
            refuseMirrors(
                fmt::format("{} in the tray and {} fixed are more than the limit of {} mirrors",
                            level_.mirrors, level_.fixedMirrors(), kMostMirrors));
        }
        if (count(Square::Socket) < level_.mirrors) {
            refuseMirrors(fmt::format("there are fewer sockets (o) than mirrors: {} for {}",
                                      count(Square::Socket), level_.mirrors));
        }
    }

    std::size_t count(Square square) const {
        return static_cast<std::size_t>(std::ranges::count(level_.squares, square));
    }

    Level level_;
    std::size_t line_ = 0;
    std::size_t gridLine_ = 1;
    std::map<LevelField, std::size_t> fieldLines_;
};

/// Names a number of mirrors that would do, if there is one.
std::string whyUnsolvable(Level level) {
    const std::size_t given = level.mirrors;
    const std::size_t most = kMostMirrors - level.fixedMirrors();
    for (level.mirrors = 1; level.mirrors <= most; ++level.mirrors) {
        if (level.mirrors != given && !solve(level).solutions.empty()) {
            return fmt::format("the level cannot be solved with mirrors: {}, but it can with {}",
                               given, level.mirrors);
        }
    }
    return fmt::format(
        "the level cannot be solved: with 1 to {} mirrors in its sockets, no beam strikes every "
        "mirror and reaches the emerald",
        most);
}

}  // namespace

Level parseLevel(std::string_view text) {
    return LevelReader{text}.level();
}

Puzzle parsePuzzle(std::string_view text) {
    LevelReader reader{text};
    SolverResult result = solve(reader.level());
    if (result.solutions.empty()) {
        reader.refuseMirrors(whyUnsolvable(reader.level()));
    }
    return {reader.level(), std::move(result.solutions.front())};
}

char symbolAt(const Level& level, Cell cell) {
    return std::ranges::find_if(kGridSymbols,
                                [&](const GridSymbol& each) {
                                    return each.square == level.at(cell) &&
                                           (cell != level.lamp || each.heading == level.heading);
                                })
        ->character;
}

}  // namespace qd::puzzle
