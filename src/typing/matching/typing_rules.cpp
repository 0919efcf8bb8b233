#include "typing/matching/typing_rules.hpp"

#include <algorithm>

#include "core/spelling.hpp"

namespace qd::typing {

bool TypingRules::accepts(char32_t key, char32_t letter) const {
    const auto areAlike = [this](char32_t one, char32_t other) {
        return letterCase == CaseRule::Ignore ? differOnlyInCase(one, other, casing) : one == other;
    };
    key = plainKey(key);
    letter = plainKey(letter);
    // No ordinary keyboard has polytonic Greek.
    const bool isPolytonic = letter >= U'\u1F00' && letter <= U'\u1FFF';
    if (areAlike(key, letter)) {
        return true;
    }
    // With their dots gone, the Turkish letters pair as any others do.
    const auto bare = [this](char32_t character) {
        const char32_t plain = plainSpelling(character).front();
        return letterCase == CaseRule::Ignore ? caseless(plain) : plain;
    };
    return (accents == AccentRule::Lenient || isPolytonic) && bare(key) == bare(letter);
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
