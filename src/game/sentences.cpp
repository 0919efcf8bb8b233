#include "game/sentences.hpp"

#include <algorithm>
#include <array>

#include "core/text/text_file.hpp"

namespace qd::game {

std::vector<Text> sentencesFor(Services& services, const words::WordList& list) {
    constexpr std::array kEnglishLists{"english"sv, "english-medium"sv, "english-hard"sv};
    // A list of the player's may have taken the name.
    const bool isEnglish = std::ranges::count(kEnglishLists, list.name) > 0 &&
                           services.builtInList(list.name)->entries == list.entries;
    if (!isEnglish && list.file.parent_path() != services.folders.assets / "words") {
        return {};
    }
    const TypedLanguage language = services.languages.typedIn(list);
    const std::string file = readTextFile(services.folders.assets / "sentences" / "baron.txt");
    std::vector<Text> sentences;
    for (const std::string_view line : linesOf(file)) {
        const std::string_view text = trimmed(line);
        if (text.empty() || text.starts_with('#')) {
            continue;
        }
        if (const auto typed = isEnglish ? toText(text) : language.find({text, "typed sentence"})) {
            sentences.push_back(*typed);
        }
    }
    return sentences;
}

}  // namespace qd::game
