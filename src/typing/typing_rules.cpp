#include "typing/typing_rules.hpp"

#include "core/unicode.hpp"

namespace qd {

bool TypingRules::accepts(char32_t key, char32_t letter) const {
    key = plainKey(key);
    letter = plainKey(letter);
    if (letterCase == CaseRule::Ignore) {
        // By way of the capital, so that both Greek sigmas match it.
        key = lowerCase(upperCase(key));
        letter = lowerCase(upperCase(letter));
    }
    return key == letter || (accents == AccentRule::Lenient && key == withoutAccent(letter));
}

}  // namespace qd
