#include "typing/vocabulary.hpp"

#include <algorithm>
#include <array>

// The words here are for a list with no translation. The Cyrillic ones keep to letters that
// Ukrainian, Bulgarian and Serbian keyboards have too.
namespace qd::typing {
namespace {

struct MoveWords {
    ActionKind move{};
    Message word;
    TextView cyrillic;
    TextView greek;
};

constexpr std::array kMoveWords{
    MoveWords{.move = ActionKind::Jump,
              .word = message("typed", "jump"),
              .cyrillic = U"скачок",
              .greek = U"άλμα"},
    MoveWords{.move = ActionKind::Roll,
              .word = message("typed", "roll"),
              .cyrillic = U"перекат",
              .greek = U"τούμπα"},
    MoveWords{.move = ActionKind::Smash,
              .word = message("typed", "smash"),
              .cyrillic = U"удар",
              .greek = U"σπάσε"},
};

}  // namespace

SideWords sideWordsIn(Script script) {
    switch (script) {
        case Script::Cyrillic:
            return {.boost = U"турбо",
                    .bomb = U"бомба",
                    .prism = U"призма",
                    .super = U"сверхзвук",
                    .bank = U"банк",
                    .carry = U"нести",
                    .forks = {U"вверх", U"гора", U"небо", U"пик", U"холм"}};
        case Script::Greek:
            return {.boost = U"τούρμπο",
                    .bomb = U"βόμβα",
                    .prism = U"πρίσμα",
                    .super = U"υπερηχητικός",
                    .bank = U"ταμείο",
                    .carry = U"κράτα",
                    .forks = {U"πάνω", U"ψηλά", U"κορυφή", U"λόφος", U"ανέβα"}};
        default:
            return {};
    }
}

Text moveWordIn(const TypedLanguage& language, ActionKind move) {
    const auto* const row = std::ranges::find(kMoveWords, move, &MoveWords::move);
    const MoveWords& words = row == kMoveWords.end() ? kMoveWords.front() : *row;
    if (const std::vector<Text> own = language.findEach(words.word); own.size() == 1) {
        return own.front();
    }
    const Script script = language.script;
    if (script != Script::Cyrillic && script != Script::Greek) {
        return toText(nameOf(move));
    }
    return Text{script == Script::Cyrillic ? words.cyrillic : words.greek};
}

}  // namespace qd::typing
