#pragma once

#include <algorithm>
#include <array>

#include "core/language/translation.hpp"

namespace qd::screens {

/// A setting's value as a player reads it. A number or a file's name is shown as it is.
inline Text settingWord(std::string_view value) {
    constexpr std::array kWords{message("on"),       message("off"),
                                message("auto"),     message("opengl"),
                                message("software"), message("mono"),
                                message("dyslexic"), message("relaxed"),
                                message("normal"),   message("hard"),
                                message("ignore"),   message("strict"),
                                message("lenient"),  message("debug"),
                                message("info"),     message("warn"),
                                message("error"),    message("ribbon"),
                                message("lines"),    message("all"),
                                message("learnt"),   message("errors in tests", "stop"),
                                message("free")};
    const auto* word = std::ranges::find(kWords, value, &Message::english);
    return word == kWords.end() ? toText(value) : tr(*word);
}

}  // namespace qd::screens
