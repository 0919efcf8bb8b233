#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/adventure_kinds.hpp"
#include "core/text/unicode.hpp"
#include "run/course/zone_script.hpp"
#include "run/feats/feat.hpp"

namespace qd::run {

/// Which words a part of an act takes from the player's list.
enum class WordKind : std::uint8_t {
    Any,
    LeftHand,
    RightHand,
    TwoLetters,
    /// As long as the list has, and as the player can manage.
    Enormous,
    Digits,
    /// Each word three times over.
    Threes
};
constexpr auto namesOf(WordKind /*tag*/) {
    return std::array{"any"sv,      "left-hand"sv, "right-hand"sv, "two-letters"sv,
                      "enormous"sv, "digits"sv,    "threes"sv};
}

/// Under which `scripts/translations` files a part's `says`, `short` and `list`.
inline constexpr std::string_view kStoryContext = "typed story";
inline constexpr std::string_view kShortStoryContext = "typed short";
inline constexpr std::string_view kActListContext = "typed list";

/// A section of an act's file.
struct ActPart {
    ScriptLine line;
    /// The zone's own, if there are none.
    std::vector<HazardShare> hazards;
    /// The share of words that are hazards, in open running.
    double density = 0.5;
    /// The zone's own, if there is none.
    std::optional<TerrainPiece> terrain;
    SetPiece setPiece = SetPiece::None;
    WordKind words = WordKind::Any;
    /// The act's own words, in place of the player's list.
    std::vector<Text> list;
    Dare dare{};
    /// Shown by the ribbon while the part lasts.
    std::string sign;
    /// A line of the story, and what a slow typist types instead while reading it.
    Text says;
    Text inShort;
    Speaker speaker{};
};

/// What wins an act's third medal.
struct ActGoal {
    Feat feat{};
    int count = 1;
    /// "Sharpshooter", and "Shoot down 8 rockets".
    std::string name;
    std::string text;
};

/// One level of the adventure, or a player's own.
struct Act {
    /// Its file's name: "2-3" is the third level of the second zone, and "2-4" its boss.
    std::string name;
    std::string title;
    /// One sentence for the map.
    std::string idea;
    ZoneId zone{};
    /// Of the player's own speed, between rushes and in them.
    double pace = 0.6;
    double rushPace = 1.0;
    ActGoal goal;
    std::vector<ActPart> parts;

    bool hasBoss() const;
    /// Each once, in the order that they come.
    std::vector<SetPiece> setPieces() const;
    /// The first that it has.
    SetPiece setPiece() const;
    /// How far through the act a place in one of its parts is, from 0 to 1.
    double shareAt(const ActPart& part, double throughPart) const;
};

}  // namespace qd::run
