#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/random.hpp"

namespace qd {

/// A good file after a few cuts, copies and insertions of what tends to break a reader.
inline std::string garbled(std::string text, Random& random) {
    constexpr std::array kTrouble{
        "\n", "\r", " ",   "\t",    "=", ":",    ";",           "#", "\"", "[",    "]",
        "-1", "0",  "nan", "1e999", "é", "\xFF", "99999999999", ",", ".",  "\x1B", "\xEF\xBB\xBF"};
    for (std::size_t edits = 1 + random.below(8); edits > 0; --edits) {
        const std::size_t place = random.below(text.size() + 1);
        if (random.chance(0.25)) {
            text.erase(place, random.below(20));
        } else if (random.chance(0.25)) {
            text.insert(place, text.substr(random.below(text.size() + 1), random.below(300)));
        } else {
            text.insert(place, random.pick(kTrouble));
        }
    }
    return text;
}

}  // namespace qd
