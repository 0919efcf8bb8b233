#include "typing/lessons/drills.hpp"

#include <algorithm>
#include <array>

#include "typing/keyboard/shape.hpp"
#include "typing/lessons/lesson.hpp"

namespace qd::typing {
namespace {

/// In keys. It takes in those above and below, which stand a little to one side.
constexpr double kNextDoor = 1.3;

/// The finger's own home key counts twice, because the way back to it is what has to be learnt.
Text neighboursOf(char32_t key, TextView known, const KeyboardLayout& layout) {
    const std::vector<KeyPress> presses = layout.pressesFor(key);
    Text near;
    if (!presses.empty()) {
        const BoardKey& own = presses.back().key;
        const BoardKey& home = layout.homeOf(own.finger);
        // So is the plain letter under an accented one.
        if (isLetter(key) && isLetter(own.plain) && own.plain != key && holds(known, own.plain)) {
            near.append(2, own.plain);
        }
        for (const BoardKey& other : layout.keys) {
            if (other != own && holds(known, other.plain) && isLetter(other.plain)) {
                const bool isNear = length(placeOnBoard(other) - placeOnBoard(own)) <= kNextDoor;
                near.append(other == home ? 2U : 0U, other.plain);
                const bool isAlike =
                    holds(layout.vowels, key) == holds(layout.vowels, other.plain) || own == home;
                near.append(isNear && isAlike ? 1U : 0U, other.plain);
            }
        }
    }
    if (near.empty()) {
        std::ranges::copy_if(known, std::back_inserter(near),
                             [key](char32_t other) { return other != key && isLetter(other); });
    }
    return near;
}

}  // namespace

Text drillOf(char32_t key, TextView known, const KeyboardLayout& layout, Random& random) {
    if (const char32_t small = lowerCase(key, layout.casing()); key != small) {
        return {key, small};
    }
    const Text near = neighboursOf(key, known, layout);
    if (near.empty()) {
        return {key, key};
    }
    const char32_t other = random.pick(near);
    if (isLetter(key) && holds(layout.vowels, key) != holds(layout.vowels, other)) {
        // A vowel between two consonants would be a made-up word.
        return holds(layout.vowels, key) ? Text{other, other, key, key}
                                         : Text{key, key, other, other};
    }
    const std::array shapes{Text{other, key, other}, Text{key, other, key}, Text{key, key, other},
                            Text{other, key, key}, Text{other, key, other, key}};
    return random.pick(shapes);
}

}  // namespace qd::typing
