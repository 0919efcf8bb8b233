#pragma once

#include <cstddef>
#include <variant>
#include <vector>

#include "core/unicode.hpp"
#include "puzzle/level.hpp"

// What a player can ask of a Prism stage, and the word that asks for it.
namespace qd::puzzle {

/// Chooses a mirror, and turns it if it was chosen already or is on the board.
struct TouchMirror {
    std::size_t index{};

    bool operator==(const TouchMirror&) const = default;
};
/// Moves the chosen mirror to a socket.
struct FillSocket {
    Cell cell;

    bool operator==(const FillSocket&) const = default;
};
/// Returns the chosen mirror to the tray.
struct TakeBack {
    bool operator==(const TakeBack&) const = default;
};
struct FireBeam {
    bool operator==(const FireBeam&) const = default;
};
using Order = std::variant<TouchMirror, FillSocket, TakeBack, FireBeam>;

struct OrderWord {
    Text text;
    Order order;
};

/// A lower-case word for each order that the level allows, in Russian for `Script::Cyrillic` and
/// otherwise in English. None is the start of another.
std::vector<OrderWord> orderWords(const Level& level, Script script);

}  // namespace qd::puzzle
