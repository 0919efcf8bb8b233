#include "core/language/typed_language.hpp"

#include <algorithm>

#include "core/language/catalogue.hpp"
#include "core/text/text_file.hpp"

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
    return piecesBetween(find(list).value_or(Text{}),
                         [](char32_t key) { return key == U',' || isSpace(key); });
}

}  // namespace qd
