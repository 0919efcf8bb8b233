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
