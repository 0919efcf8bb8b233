#include "typing/keyboard/layout.hpp"

#include <algorithm>
#include <optional>

namespace qd::typing {
namespace {

std::optional<KeyPress> singlePress(const std::vector<BoardKey>& keys, char32_t character) {
    if (character == U' ') {
        return KeyPress{{.plain = U' ', .shifted = U' ', .finger = Finger::Thumb, .row = kKeyRows}};
    }
    for (const BoardKey& key : keys) {
        if (key.plain == character || key.shifted == character) {
            return KeyPress{.key = key, .withShift = key.plain != character};
        }
    }
    return std::nullopt;
}

}  // namespace

Vec2 placeOnBoard(const BoardKey& key) {
    constexpr std::array kRowIndents{0.0, 1.5, 1.75, 2.25};
    return {kRowIndents.at(key.row) + static_cast<double>(key.column),
            static_cast<double>(key.row)};
}

std::vector<KeyPress> KeyboardLayout::pressesFor(char32_t character) const {
    if (const auto press = singlePress(keys, plainKey(character))) {
        return {*press};
    }
    if (const auto dead = deadKeys.find(lowerCase(character)); dead != deadKeys.end()) {
        const auto accent = singlePress(keys, dead->second);
        const auto letter = singlePress(keys, withoutAccent(character));
        if (accent && letter) {
            return {*accent, *letter};
        }
    }
    return {};
}

const BoardKey& KeyboardLayout::homeOf(Finger finger) const {
    // An index finger also has the key towards the middle, and a little finger those beyond it.
    const bool takesLast = finger == Finger::RightIndex || finger == Finger::LeftLittle;
    const BoardKey* home = nullptr;
    for (const BoardKey& key : keys) {
        if (key.row == kHomeRow && key.finger == finger && (home == nullptr || takesLast)) {
            home = &key;
        }
    }
    return home != nullptr ? *home : keys.front();
}

int KeyboardLayout::effortOf(char32_t character) const {
    const std::vector<KeyPress> presses = pressesFor(character);
    if (presses.empty()) {
        // An accent that this layout lacks comes from a dead key or AltGr on the real one.
        return withoutAccent(character) == character ? 1 : 2;
    }
    return static_cast<int>(std::ssize(presses) +
                            std::ranges::count(presses, true, &KeyPress::withShift));
}

}  // namespace qd::typing
