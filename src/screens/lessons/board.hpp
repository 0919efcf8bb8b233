#pragma once

#include "scene/widgets.hpp"
#include "screens/lessons/hands.hpp"

namespace qd::screens::lessons {

using typing::kBoardSize;
/// In keys. The hands reach below the board.
inline constexpr double kBoardWithHands = 6.9;

/// The picture of a keyboard with two hands on it.
struct Board {
    const typing::KeyboardLayout& layout;
    const Hands& hands;
    /// These are coloured by their finger.
    TextView known;
    /// These are ringed as well, so that nothing depends on colour.
    std::span<const typing::KeyPress> presses;
    /// All that the next character takes. If that is two keys, they are ringed and numbered.
    std::span<const typing::KeyPress> sequence;
    /// How far the rings round the two bumps have spread, from 0 to 1, if they are pointed out.
    std::optional<double> bumps;

    void describe(Widgets& widgets, Vec2 origin, double pitch) const;
};

Colour colourOf(typing::Finger finger);
void describeLimb(Widgets& widgets, const Limb& limb, Colour colour);

}  // namespace qd::screens::lessons
