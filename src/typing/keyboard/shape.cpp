#include "typing/keyboard/shape.hpp"

#include <algorithm>

namespace qd::typing {

Vec2 placeOnBoard(const BoardKey& key) {
    constexpr std::array kRowIndents{0.0, 1.5, 1.75, 2.25};
    return {kRowIndents.at(key.row) + key.column, static_cast<double>(key.row)};
}

Rect capOf(const BoardKey& key) {
    if (key.finger == Finger::Thumb) {
        return kSpaceCap;
    }
    const Vec2 place = placeOnBoard(key);
    return {place.x, place.y, 1.0, 1.0};
}

Rect shiftCapOf(const KeyboardLayout& layout, Finger finger) {
    if (isLeft(finger)) {
        const Rect first = capOf(*std::ranges::find(layout.keys, kKeyRows - 1, &BoardKey::row));
        return {0.0, first.top, first.left, 1.0};
    }
    const Rect last = capOf(layout.keys.back());
    return {last.right(), last.top, std::max(1.0, kBoardSize.x - last.right()), 1.0};
}

bool hasAltGr(const KeyboardLayout& layout) {
    return std::ranges::any_of(layout.keys, [](const BoardKey& key) { return key.altGr != 0; });
}

}  // namespace qd::typing
