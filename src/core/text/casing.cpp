#include <utf8proc.h>

#include <algorithm>

#include "core/text/unicode.hpp"

namespace qd {
namespace {

/// A capital with no tonos, as in a Greek word that is all in capitals. A diaeresis stays.
char32_t capitalWithoutTonos(char32_t character, Casing casing) {
    if (character == U'ΐ' || character == U'ΰ') {
        return character == U'ΐ' ? U'Ϊ' : U'Ϋ';
    }
    const char32_t capital = upperCase(character, casing);
    return TextView{U"ΆΈΉΊΌΎΏ"}.find(capital) != TextView::npos ? withoutAccent(capital) : capital;
}

bool isCapitalOf(char32_t capital, char32_t small, Casing casing) {
    return lowerCase(capital, casing) == small ||
           (lowerCase(small, casing) == small &&
            (upperCase(small, casing) == capital || capitalWithoutTonos(small, casing) == capital));
}

bool hasLetterAt(TextView text, std::size_t place) {
    return place < text.size() && isLetter(text[place]);
}

}  // namespace

char32_t lowerCase(char32_t character, Casing casing) {
    if (casing == Casing::Turkish && character == U'I') {
        return U'ı';
    }
    return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

char32_t upperCase(char32_t character, Casing casing) {
    if (casing == Casing::Turkish && character == U'i') {
        return U'İ';
    }
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
}

Text lowerCase(TextView text, Casing casing) {
    Text lower{text};
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isFinalSigma =
            text[at] == U'Σ' && at > 0 && isLetter(text[at - 1]) && !hasLetterAt(text, at + 1);
        lower[at] = isFinalSigma ? U'ς' : lowerCase(text[at], casing);
    }
    return lower;
}

Text upperCase(TextView text, Casing casing) {
    Text capitals{text};
    for (std::size_t at = 0; at < text.size(); ++at) {
        const TextView pair = at > 0 ? text.substr(at - 1, 2) : TextView{};
        if (text[at] == U'ή' && !hasLetterAt(pair, 0) && !hasLetterAt(text, at + 1)) {
            // The word for "or" would otherwise read as "the".
            capitals[at] = U'Ή';
        } else if (pair == U"άι" || pair == U"έι" || pair == U"όι" || pair == U"άυ" ||
                   pair == U"όυ") {
            // The tonos kept these vowels apart, and now a diaeresis has to.
            capitals[at] = text[at] == U'ι' ? U'Ϊ' : U'Ϋ';
        } else {
            capitals[at] = capitalWithoutTonos(text[at], casing);
        }
    }
    return capitals;
}

Text capitalised(TextView word, Casing casing) {
    Text text{word};
    const std::size_t letters = casing == Casing::Dutch && word.starts_with(U"ij") ? 2 : 1;
    for (std::size_t at = 0; at < std::min(letters, text.size()); ++at) {
        text[at] = upperCase(text[at], casing);
    }
    return text;
}

char32_t caseless(char32_t character, Casing casing) {
    return lowerCase(upperCase(character, casing), casing);
}

Text caseless(TextView text, Casing casing) {
    Text folded{text};
    std::ranges::transform(folded, folded.begin(),
                           [casing](char32_t each) { return caseless(each, casing); });
    return folded;
}

bool differOnlyInCase(char32_t one, char32_t other, Casing casing) {
    return one == other || isCapitalOf(one, other, casing) || isCapitalOf(other, one, casing);
}

}  // namespace qd
