#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The adventure's nouns that the rules, the picture and the sound all need.
namespace qd {

using namespace std::string_view_literals;

/// Whom the player runs as.
enum class Runner : std::uint8_t { Quill, Pip, Moss, Juno };
constexpr auto namesOf(Runner /*tag*/) {
    return std::array{"quill"sv, "pip"sv, "moss"sv, "juno"sv};
}

/// What the runner leaves in the air.
enum class Trail : std::uint8_t { None, Leaves, Bubbles, Stars, Notes, Rainbow };
constexpr auto namesOf(Trail /*tag*/) {
    return std::array{"none"sv, "leaves"sv, "bubbles"sv, "stars"sv, "notes"sv, "rainbow"sv};
}

enum class Medal : std::uint8_t { Finish, Clean, Goal };
constexpr auto namesOf(Medal /*tag*/) {
    return std::array{"finish"sv, "clean"sv, "goal"sv};
}

/// What a part of an act adds to the rules or the picture.
enum class SetPiece : std::uint8_t {
    None,
    Signposts,
    Collapse,
    Kites,
    Cart,
    Rival,
    Gallery,
    Night,
    Swarm,
    Tide,
    Ledge,
    Snowball,
    Blizzard,
    Loops,
    Door,
    Gates,
    Balloon,
    Press,
    Finale
};
constexpr auto namesOf(SetPiece /*tag*/) {
    return std::array{"none"sv,  "signposts"sv, "collapse"sv, "kites"sv, "cart"sv,
                      "rival"sv, "gallery"sv,   "night"sv,    "swarm"sv, "tide"sv,
                      "ledge"sv, "snowball"sv,  "blizzard"sv, "loops"sv, "door"sv,
                      "gates"sv, "balloon"sv,   "press"sv,    "finale"sv};
}

/// Who says a line of the story.
enum class Speaker : std::uint8_t { Narrator, Quill, Pip, Moss, Juno, Baron };
constexpr auto namesOf(Speaker /*tag*/) {
    return std::array{"narrator"sv, "quill"sv, "pip"sv, "moss"sv, "juno"sv, "baron"sv};
}

}  // namespace qd
