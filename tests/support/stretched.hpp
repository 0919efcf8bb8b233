#pragma once

#include "core/translation.hpp"

namespace qd {

/// A made-up language, 40% longer than English and with accents. Whatever has been through it
/// stands between « and », which an argument does not unless it has been through it too.
inline std::string stretched(std::string_view one, std::string_view many, std::int64_t count) {
    constexpr TextView kPlain = U"aeiouycnszAEIOUYCNSZ";
    constexpr TextView kAccented = U"åéïôüýçñšžÅÉÏÔÜÝÇÑŠŽ";
    constexpr double kGrowth = 0.4;
    Text text = U"«";
    double owed = 0.0;
    bool isName = false;
    for (const char32_t character : toText(english(one, many, count))) {
        if (isName || character == U'{') {
            isName = character != U'}';
            text += (character == U'{' ? U"»" : U"") + Text{character} + (isName ? U"" : U"«");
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
