#include "words/labels.hpp"

#include <algorithm>

#include "typing/languages.hpp"

namespace qd::words {

Text labelOf(const WordListFile& file) {
    const typing::WordLanguage* const language =
        file.builtIn ? typing::languageOfList(file.file.stem().string()) : nullptr;
    return language != nullptr ? lowerCase(language->ownName) : excerptOf(file.name);
}

std::optional<std::size_t> nextStartingWith(char32_t letter, std::span<const WordListFile> files,
                                            std::size_t from) {
    const auto starts = [key = caseless(withoutAccent(letter))](const Text& text) {
        return !text.empty() && caseless(withoutAccent(text.front())) == key;
    };
    for (std::size_t step = 0; step < files.size(); ++step) {
        const std::size_t place = (from + step) % files.size();
        if (starts(labelOf(files[place])) || starts(excerptOf(files[place].name))) {
            return place;
        }
    }
    return std::nullopt;
}

}  // namespace qd::words
