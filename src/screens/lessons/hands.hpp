#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/units.hpp"
#include "typing/keyboard/shape.hpp"

namespace qd::screens::lessons {

/// A line with round ends. Here, everything is measured in keys from the board's top left corner.
struct Limb {
    Vec2 from;
    Vec2 to;
    double radius{};
};

enum class Side : std::uint8_t { Left, Right };

/// Shift is held by the other hand.
typing::Finger shiftFingerFor(const typing::KeyPress& press);
/// The one of a character's presses that the hands show, so long after it became the next to type.
/// The system keeps a dead key to itself, so they cannot wait for it, and show the two by turns.
std::span<const typing::KeyPress> pressShown(std::span<const typing::KeyPress> presses,
                                             Seconds age);

/// Two hands that rest on the home row, and reach for what is to be pressed.
class Hands {
public:
    /// `layout` must outlive them.
    explicit Hands(const typing::KeyboardLayout& layout) : layout_{&layout} {}

    /// Advances by `kTick`. `drawnBack` takes both that many keys off the board, towards the
    /// player.
    void update(std::span<const typing::KeyPress> presses, bool snaps, double drawnBack = 0.0);
    void drawBack(double keys) { drawnBack_ = keys; }

    /// Not of the thumb.
    Vec2 tipOf(typing::Finger finger) const;
    Vec2 thumbTip(Side side) const;
    /// The cuff, and then the palm, thumb and fingers.
    std::vector<Limb> limbs(Side side) const;

private:
    Vec2 restOf(typing::Finger finger) const;
    Vec2 thumbRest(Side side) const;
    Vec2 shiftOfHand(Side side) const {
        return hands_.at(static_cast<std::size_t>(side)) + Vec2{0.0, drawnBack_};
    }

    const typing::KeyboardLayout* layout_;
    /// From where each rests.
    std::array<Vec2, 8> fingers_{};
    std::array<Vec2, 2> hands_{};
    Vec2 rightThumb_;
    double drawnBack_{};
};

}  // namespace qd::screens::lessons
