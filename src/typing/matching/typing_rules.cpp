#include "typing/matching/typing_rules.hpp"

#include <algorithm>

#include "core/spelling.hpp"

namespace qd::typing {

bool TypingRules::accepts(char32_t key, char32_t letter) const {
    const auto folded = [this](char32_t character) {
        return letterCase == CaseRule::Ignore ? caseless(character) : character;
    };
    key = plainKey(key);
    letter = plainKey(letter);
    // No ordinary keyboard has polytonic Greek.
    const bool isPolytonic = letter >= U'\u1F00' && letter <= U'\u1FFF';
    return folded(key) == folded(letter) ||
           ((accents == AccentRule::Lenient || isPolytonic) &&
            folded(plainSpelling(key).front()) == folded(plainSpelling(letter).front()));
}

bool TypingRules::starts(TextView keys, TextView text) const {
    return keys.size() <= text.size() &&
           std::equal(keys.begin(), keys.end(), text.begin(),
                      [this](char32_t key, char32_t letter) { return accepts(key, letter); });
}

Text TypingRules::spelling(char32_t character) const {
    if (const TextView sign = spellingOfSign(character); !sign.empty()) {
        return Text{sign};
    }
    return accents == AccentRule::Lenient ? plainSpelling(character) : Text{character};
}

}  // namespace qd::typing
