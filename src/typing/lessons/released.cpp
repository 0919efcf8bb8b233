#include "typing/lessons/released.hpp"

#include <algorithm>

#include "typing/lessons/lesson.hpp"

namespace qd::typing {

Text releasedKeys(const KeyboardLayout& layout, const BestCosts& bests, Wpm target) {
    constexpr std::size_t kFirstLetters = 6;
    constexpr std::size_t kCapitalsAtOnce = 5;
    constexpr std::size_t kSignsAtOnce = 2;
    const auto isUpToSpeed = [&](char32_t key) {
        const auto found = bests.find(key);
        return found != bests.end() && found->second &&
               toWpm(Chars{1.0} / found->second.value_or(1s)) >= target;
    };
    Text unlocked;
    const auto unlock = [&](TextView keys, std::size_t atOnce) {
        for (std::size_t first = 0;
             first < keys.size() && std::ranges::all_of(unlocked, isUpToSpeed); first += atOnce) {
            unlocked += keys.substr(first, atOnce);
        }
    };
    const TextView first = TextView{layout.letters}.substr(0, kFirstLetters);
    unlock(first, kFirstLetters);
    unlock(TextView{layout.letters}.substr(first.size()), 1);
    unlock(capitalsOf(layout), kCapitalsAtOnce);
    unlock(kDigitOrder, kSignsAtOnce);
    // They had no apostrophe.
    Text signs = layout.punctuation;
    std::erase(signs, U'\'');
    unlock(signs, kSignsAtOnce);
    return unlocked;
}

}  // namespace qd::typing
