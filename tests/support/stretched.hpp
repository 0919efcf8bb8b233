#pragma once

#include <algorithm>
#include <cstdlib>

#include "core/language/catalogue.hpp"
#include "core/language/translation.hpp"

namespace qd {

/// `scripts/translations` names a `.po` file here. That turns each test of the made-up language
/// into one of the real one, between the same marks.
inline std::optional<std::filesystem::path> fileOnTrial() {
    const char* const file = std::getenv("QUILLDASH_TRANSLATION");
    return file != nullptr ? std::optional<std::filesystem::path>{file} : std::nullopt;
}

inline const Catalogue* translationOnTrial() {
    static const auto catalogue =
        fileOnTrial() ? std::make_unique<Catalogue>(*fileOnTrial()) : nullptr;
    return catalogue.get();
}

/// A made-up language, 40% longer than English and with accents. Whatever has been through it
/// stands between « and », which an argument does not unless it has been through it too.
inline std::string stretched(Message source, std::int64_t count) {
    constexpr TextView kPlain = U"aeiouycnszAEIOUYCNSZ";
    constexpr TextView kAccented = U"åéïôüýçñšžÅÉÏÔÜÝÇÑŠŽ";
    constexpr double kGrowth = 0.4;
    Text text = U"«";
    double owed = 0.0;
    bool isName = false;
    const Catalogue* const real = translationOnTrial();
    const std::string plain = english(source, count);
    Text pattern = toText(real != nullptr ? real->find(source, count).value_or(plain) : plain);
    std::ranges::replace(pattern, U'«', U'“');
    std::ranges::replace(pattern, U'»', U'”');
    for (const char32_t character : pattern) {
        if (isName || character == U'{') {
            isName = character != U'}';
            text += (character == U'{' ? U"»" : U"") + Text{character} + (isName ? U"" : U"«");
            continue;
        }
        if (real != nullptr) {
            text += character;
            continue;
        }
        const std::size_t place = kPlain.find(character);
        text += place == TextView::npos ? character : kAccented[place];
        owed += kGrowth;
        while (owed > 0.0 && isLetter(character)) {
            owed -= 1.0;
            text += text.back();
        }
    }
    text += U'»';
    for (std::size_t empty = text.find(U"«»"); empty != Text::npos; empty = text.find(U"«»")) {
        text.erase(empty, 2);
    }
    return toUtf8(text);
}

}  // namespace qd
