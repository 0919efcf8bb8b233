#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "core/kinds.hpp"
#include "core/translation.hpp"

namespace qd::typing {

enum class Finger : std::uint8_t {
    LeftLittle,
    LeftRing,
    LeftMiddle,
    LeftIndex,
    RightIndex,
    RightMiddle,
    RightRing,
    RightLittle,
    Thumb,
};
constexpr Message titleOf(Finger finger) {
    return std::array{message("left little finger"),
                      message("left ring finger"),
                      message("left middle finger"),
                      message("left index finger"),
                      message("right index finger"),
                      message("right middle finger"),
                      message("right ring finger"),
                      message("right little finger"),
                      message("thumb")}
        .at(static_cast<std::size_t>(finger));
}

constexpr bool isLeft(Finger finger) {
    return finger <= Finger::LeftIndex;
}

/// The digits' row and three of letters. The space bar comes below them.
inline constexpr std::size_t kKeyRows = 4;
inline constexpr std::size_t kHomeRow = 2;

struct BoardKey {
    char32_t plain{};
    char32_t shifted{};
    Finger finger{};
    std::size_t row{};
    std::size_t column{};

    bool operator==(const BoardKey&) const = default;
};

/// Where a key sits, in keys from the top left corner of the board.
Vec2 placeOnBoard(const BoardKey& key);

struct KeyPress {
    BoardKey key;
    bool withShift{};
};

/// A file in `assets/layouts`. docs/training.md has the format.
struct KeyboardLayout {
    /// Its file's, without the ending. Progress and weak keys are stored under it.
    std::string name;
    std::string title;
    /// The built-in list that lessons use unless the player has chosen another language.
    std::string words;
    std::vector<BoardKey> keys;
    /// For each letter that takes two keys, the dead key that comes first.
    std::map<char32_t, char32_t> deadKeys;
    /// The most useful first.
    Text letters;
    /// In the order that lessons teach it.
    Text punctuation;
    Text vowels;

    /// What to press for a character, a dead key first. Empty if the layout cannot type it.
    std::vector<KeyPress> pressesFor(char32_t character) const;
    /// The key that a finger rests on. Not for the thumb.
    const BoardKey& homeOf(Finger finger) const;
    /// How many keys go down for a character, Shift and a dead key included.
    int effortOf(char32_t character) const;
};

/// Throws `BadInput` with the line and the cause.
KeyboardLayout readLayout(const std::filesystem::path& file);

}  // namespace qd::typing
