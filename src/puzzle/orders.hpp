#pragma once

#include <cstddef>
#include <variant>
#include <vector>

#include "core/language/typed_language.hpp"
#include "core/text/unicode.hpp"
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

/// A lower-case word for each order that the level allows. None is the start of another. Where the
/// language has too few, they are Russian, Greek or English, by its script.
std::vector<OrderWord> orderWords(const Level& level, const TypedLanguage& language);

}  // namespace qd::puzzle
