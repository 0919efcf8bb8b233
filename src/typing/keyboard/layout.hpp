#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/kinds.hpp"
#include "core/language/translation.hpp"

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

/// Of the key that ISO keyboards have between the left Shift and the bottom row.
inline constexpr int kIsoColumn = -1;

/// A character is zero where the key types nothing, and a combining accent for a dead key.
struct BoardKey {
    char32_t plain{};
    char32_t shifted{};
    char32_t altGr{};
    char32_t altGrShifted{};
    Finger finger{};
    std::size_t row{};
    int column{};

    bool operator==(const BoardKey&) const = default;
};

struct KeyPress {
    BoardKey key;
    bool withShift{};
    bool withAltGr{};

    char32_t character() const {
        if (withAltGr) {
            return withShift ? key.altGrShifted : key.altGr;
        }
        return withShift ? key.shifted : key.plain;
    }
};

/// A file in `assets/layouts`. docs/making/keyboards.md has the format.
struct KeyboardLayout {
    /// Its file's name, without the ending.
    std::string id;
    /// What progress and weak keys are stored under. Layouts with the same lessons share one.
    std::string name;
    /// Letters that were learnt under that name are on the same keys here. Often empty.
    std::string like;
    /// In its own language.
    std::string title;
    std::string englishTitle;
    /// Its language, as the built-in list is or would be named.
    std::string words;
    /// Row by row, from the left.
    std::vector<BoardKey> keys;
    /// For each character that takes two keys, the dead key that comes first.
    std::map<char32_t, char32_t> deadKeys;
    /// The most useful first.
    Text letters;
    /// The language's other letters, which take AltGr or a dead key.
    Text accents;
    /// Letters that are taught last of all.
    Text rare;
    /// In the order that lessons teach it.
    Text punctuation;
    Text vowels;

    /// The easiest way to type a character, a dead key first. Empty if there is none.
    std::vector<KeyPress> pressesFor(char32_t character) const;
    /// The key that a finger rests on. Not for the thumb.
    const BoardKey& homeOf(Finger finger) const;
    /// How many keys go down for a character, Shift, AltGr and a dead key included.
    int effortOf(char32_t character) const;
    /// What a key's cap shows for one of its characters. Empty for none.
    Text legendOf(char32_t character) const;

    Text everyLetter() const { return letters + accents + rare; }
    Script script() const { return scriptOf(letters.front()); }
    Casing casing() const {
        return letters.find(U'ı') != Text::npos ? Casing::Turkish : Casing::Usual;
    }
};

/// Throws `BadInput` with the line and the cause.
KeyboardLayout readLayout(const std::filesystem::path& file);

}  // namespace qd::typing
