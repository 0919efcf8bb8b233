#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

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

struct BoardKey {
    char32_t plain{};
    char32_t shifted{};
    Finger finger{};
    std::size_t row{};
    std::size_t column{};

    bool operator==(const BoardKey&) const = default;
};

struct KeyPress {
    BoardKey key;
    bool withShift{};
};

/// A file in `assets/layouts`. docs/training.md has the format.
struct KeyboardLayout {
    std::string title;
    /// The built-in list that lessons use when the player's is in another script.
    std::string words;
    std::vector<BoardKey> keys;
    /// For each letter that takes two keys, the dead key that comes first.
    std::map<char32_t, char32_t> deadKeys;
    /// In the order that lessons teach them.
    Text letters;
    Text punctuation;
    Text vowels;

    /// What to press for a character, a dead key first. Empty if the layout cannot type it.
    std::vector<KeyPress> pressesFor(char32_t character) const;
    /// How many keys go down for a character, Shift and a dead key included.
    int effortOf(char32_t character) const;
};

/// Throws `BadInput` with the line and the cause.
KeyboardLayout readLayout(const std::filesystem::path& file);

}  // namespace qd::typing
