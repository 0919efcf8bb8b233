#pragma once

#include "core/geometry.hpp"
#include "typing/keyboard/layout.hpp"

// Where the keys lie, measured in keys from the board's top left corner.
namespace qd::typing {

inline constexpr Vec2 kBoardSize{14.5, 5.0};
inline constexpr Rect kSpaceCap{3.75, 4.0, 6.0, 1.0};
inline constexpr Rect kAltGrCap{9.75, 4.0, 2.0, 1.0};

Vec2 placeOnBoard(const BoardKey& key);
Rect capOf(const BoardKey& key);
/// The Shift key that a little finger holds. It has the room that the bottom row leaves.
Rect shiftCapOf(const KeyboardLayout& layout, Finger finger);
bool hasAltGr(const KeyboardLayout& layout);

}  // namespace qd::typing
