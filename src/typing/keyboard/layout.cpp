#include "typing/keyboard/layout.hpp"

#include <algorithm>
#include <optional>

namespace qd::typing {
namespace {

/// Without AltGr if it can be.
std::optional<KeyPress> singlePress(const std::vector<BoardKey>& keys, char32_t character) {
    if (character == U' ') {
        return KeyPress{{.plain = U' ', .shifted = U' ', .finger = Finger::Thumb, .row = kKeyRows}};
    }
    for (const BoardKey& key : keys) {
        if (key.plain == character || key.shifted == character) {
            return KeyPress{.key = key, .withShift = key.plain != character};
        }
    }
    for (const BoardKey& key : keys) {
        if (key.altGr == character || key.altGrShifted == character) {
            return KeyPress{.key = key, .withShift = key.altGr != character, .withAltGr = true};
        }
    }
    return std::nullopt;
}

/// A letter follows its dead key without the accent, and a sign is the dead key and Space.
std::vector<KeyPress> deadPresses(const KeyboardLayout& layout, char32_t character) {
    const auto dead = layout.deadKeys.find(lowerCase(character));
    if (dead == layout.deadKeys.end()) {
        return {};
    }
    const auto accent = singlePress(layout.keys, dead->second);
    const auto second =
        singlePress(layout.keys, isLetter(character) ? withoutAccent(character) : U' ');
    return accent && second ? std::vector{*accent, *second} : std::vector<KeyPress>{};
}

}  // namespace

std::vector<KeyPress> KeyboardLayout::pressesFor(char32_t character) const {
    if (character == 0) {
        return {};
    }
    const auto single = singlePress(keys, plainKey(character));
    if (single && !single->withAltGr) {
        return {*single};
    }
    // Systems agree on a layout's dead keys far more than on what AltGr adds to it.
    std::vector<KeyPress> dead = deadPresses(*this, character);
    if (single && (dead.empty() || dead.front().withAltGr)) {
        return {*single};
    }
    return dead;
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
                            std::ranges::count(presses, true, &KeyPress::withShift) +
                            std::ranges::count(presses, true, &KeyPress::withAltGr));
}

Text KeyboardLayout::legendOf(char32_t character) const {
    if (!isCombining(character)) {
        return character == 0 ? Text{} : Text{character};
    }
    // Such as the apostrophe of the US international layout.
    for (const auto& [made, dead] : deadKeys) {
        if (dead == character && !isLetter(made)) {
            return {made};
        }
    }
    constexpr TextView kCombining =
        U"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328";
    constexpr TextView kStandingAlone = U"`´^~¯˘˙¨˚˝ˇ¸˛";
    const std::size_t index = kCombining.find(character);
    return {index == TextView::npos ? U'◌' : kStandingAlone[index]};
}

}  // namespace qd::typing
