#include "typing/lessons/stock.hpp"

#include <algorithm>

#include "typing/lessons/lesson.hpp"

namespace qd::typing {

std::vector<Text> WordStock::wordsOf(TextView keys) const {
    std::vector<Text> spellable;
    for (const Text& entry : words) {
        if (Text word = lowerCase(entry, casing); word.size() > 1 && holdsAll(keys, word)) {
            spellable.push_back(std::move(word));
        }
    }
    std::ranges::sort(spellable);
    spellable.erase(std::ranges::unique(spellable).begin(), spellable.end());
    return spellable;
}

std::vector<Text> WordStock::phrasesOf(TextView keys) const {
    constexpr TextView kStopsAndQuotes = U".,?!:;\"";
    const bool hasCapitals = lowerCase(keys) != keys;
    const Text allowed = Text{keys} + U' ';
    std::vector<Text> spellable;
    for (Text phrase : phrases) {
        // A small `i` on its own would teach a mistake.
        if (!hasCapitals && (U' ' + phrase).find(U" I ") != Text::npos) {
            continue;
        }
        // The home row's semicolon is a key to rest on, long before it is a stop.
        const auto isLacking = [&](char32_t each) {
            return holds(kStopsAndQuotes, each) && !(holds(keys, each) && holds(keys, U'.'));
        };
        if (isLacking(phrase.back())) {
            phrase.pop_back();
        }
        if (isLacking(U',')) {
            std::erase(phrase, U',');
        }
        if (std::ranges::any_of(phrase, isLacking)) {
            continue;
        }
        if (!hasCapitals) {
            phrase = lowerCase(phrase, casing);
        }
        if (holdsAll(allowed, phrase)) {
            spellable.push_back(std::move(phrase));
        }
    }
    return spellable;
}

}  // namespace qd::typing
