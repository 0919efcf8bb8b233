#include "game/sentences.hpp"

#include <algorithm>
#include <array>

#include "core/text_file.hpp"

namespace qd::game {

std::vector<Text> sentencesFor(Services& services, const words::WordList& list) {
    constexpr std::array kEnglishLists{"english"sv, "english-medium"sv, "english-hard"sv};
    // A list of the player's may have taken the name.
    if (std::ranges::count(kEnglishLists, list.name) == 0 ||
        services.builtInList(list.name)->entries != list.entries) {
        return {};
    }
    const std::string file = readTextFile(services.folders.assets / "sentences" / "baron.txt");
    std::vector<Text> sentences;
    for (const std::string_view line : linesOf(file)) {
        if (const std::string_view text = trimmed(line); !text.empty() && !text.starts_with('#')) {
            sentences.push_back(toText(text));
        }
    }
    return sentences;
}

}  // namespace qd::game
