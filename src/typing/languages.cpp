#include "typing/languages.hpp"

#include <algorithm>

#include "core/text/parsing.hpp"

namespace qd::typing {
namespace {

constexpr Punctuation kSharedPunctuation{.decimalMark = U'.'};

/// Fewer may be chance: most languages have an `a`.
constexpr std::ptrdiff_t kFewestSmallWords = 4;
/// Lists have their commonest words first.
constexpr std::size_t kEntriesToTellBy = 300;

}  // namespace

const WordLanguage* languageWithCode(std::string_view code) {
    code = code.substr(0, code.find_first_of("-_.@"));
    const std::string plain = isUtf8(code) ? inLowerCase(code) : "";
    const std::span languages = wordLanguages();
    const auto found =
        std::ranges::find(languages, plain == "no" ? "nb" : plain, &WordLanguage::code);
    return found == languages.end() ? nullptr : &*found;
}

const WordLanguage* languageNamed(TextView name) {
    if (name.size() == 2) {
        // `No` heads a column of numbers.
        return caseless(name) == U"no" ? nullptr : languageWithCode(toUtf8(name));
    }
    for (const Text& part : runsOfLetters(caseless(name))) {
        for (const WordLanguage& language : wordLanguages()) {
            if (toUtf8(part) == language.name || part == caseless(language.ownName)) {
                return &language;
            }
        }
    }
    return nullptr;
}

const WordLanguage* languageOfList(std::string_view name) {
    const std::span languages = wordLanguages();
    const auto found = std::ranges::find(languages, name, &WordLanguage::name);
    return found != languages.end() && found->hasList() ? &*found : nullptr;
}

Casing casingOf(std::string_view code) {
    const WordLanguage* const language = languageWithCode(code);
    return language != nullptr ? language->casing : Casing::Usual;
}

bool isAmong(TextView word, TextView set, Casing casing) {
    return set.find(U' ' + lowerCase(word, casing) + U' ') != TextView::npos;
}

const Punctuation& punctuationFor(std::string_view code, std::span<const Text> entries) {
    if (const WordLanguage* const stated = languageWithCode(code)) {
        return stated->punctuation;
    }
    entries = entries.first(std::min(entries.size(), kEntriesToTellBy));
    const Punctuation* likeliest = &kSharedPunctuation;
    std::ptrdiff_t most = kFewestSmallWords - 1;
    for (const WordLanguage& language : wordLanguages()) {
        const Punctuation& marks = language.punctuation;
        const Text small = Text{marks.joiners}.append(marks.askers).append(marks.leaners);
        const auto found = std::ranges::count_if(
            entries, [&](const Text& entry) { return isAmong(entry, small, language.casing); });
        if (found > most) {
            most = found;
            likeliest = &marks;
        }
    }
    return *likeliest;
}

}  // namespace qd::typing
