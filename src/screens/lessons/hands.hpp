#pragma once

#include <array>
#include <span>
#include <vector>

#include "typing/keyboard/layout.hpp"

namespace qd::screens::lessons {

/// A line with round ends. Here, everything is measured in keys from the board's top left corner.
struct Limb {
    Vec2 from;
    Vec2 to;
    double radius{};
};

/// Shift is held by the other hand.
typing::Finger shiftFingerFor(const typing::KeyPress& press);
Rect capOf(const typing::BoardKey& key);
/// The Shift key that a little finger holds.
Rect shiftCapOf(typing::Finger finger);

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
    Vec2 thumbTip(bool left) const;
    /// The cuff, and then the palm, thumb and fingers.
    std::vector<Limb> limbs(bool left) const;

private:
    Vec2 restOf(typing::Finger finger) const;
    Vec2 shiftOfHand(bool left) const { return hands_.at(left ? 0 : 1) + Vec2{0.0, drawnBack_}; }

    const typing::KeyboardLayout* layout_;
    /// From where each rests.
    std::array<Vec2, 8> fingers_{};
    std::array<Vec2, 2> hands_{};
    double drawnBack_{};
};

}  // namespace qd::screens::lessons
