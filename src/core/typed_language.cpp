#include "core/typed_language.hpp"

#include <algorithm>

#include "core/catalogue.hpp"
#include "core/text_file.hpp"

namespace qd {

std::optional<Text> TypedLanguage::find(Message text) const {
    const auto found = catalogue ? catalogue->find(text) : std::nullopt;
    Text typed = toText(trimmed(found.value_or("")));
    const auto isAstray = [this](char32_t key) {
        return isControl(key) || (isLetter(key) && scriptOf(key) != script);
    };
    if (std::ranges::none_of(typed, isLetter) || std::ranges::any_of(typed, isAstray)) {
        return std::nullopt;
    }
    return typed;
}

std::vector<Text> TypedLanguage::findEach(Message list) const {
    std::vector<Text> words;
    bool isInWord = false;
    for (const char32_t key : find(list).value_or(Text{})) {
        const bool isGap = key == U',' || isSpace(key);
        if (!isGap) {
            (isInWord ? words.back() : words.emplace_back()) += key;
        }
        isInWord = !isGap;
    }
    return words;
}

}  // namespace qd
