#include "game/typing_test/language.hpp"

#include <algorithm>
#include <array>

namespace qd::game {
namespace {

constexpr std::array kPunctuations{
    Punctuation{.joiners = U" but so because which while though although unless yet ",
                .askers = U" who what when where why how which can could would should will is are "
                          U"do does did ",
                .leaners = U" the a an of to and or in on at for with from by as if than that my "
                           U"your his its our their into i we they he she very every ",
                .capitalised = U" i i'm i'll i've i'd "},
    Punctuation{.joiners = U" aber dass weil denn wenn sondern ob obwohl damit ",
                .askers = U" wer was wo wann warum wie ist sind hat ",
                .leaners = U" der die das den dem ein eine und oder in mit von für bei am zum als "
                           U"mein dein ohne gegen ",
                .decimalMark = U','},
    Punctuation{.joiners = U" mais car donc puis alors ",
                .askers = U" qui quand comment pourquoi où combien ",
                .leaners =
                    U" le la les de du un une et ou à au en dans pour par sur je tu ne se ce "
                    U"que mon ma ton ta son sa ses notre votre chez chaque ",
                .spacesMarks = true,
                .decimalMark = U','},
    Punctuation{.joiners = U" pero porque aunque sino entonces ",
                .askers = U" qué quién cómo cuándo dónde cuál ",
                .leaners = U" el la los las de del que y o a en un una se por con su para mi sin "
                           U"muy cada entre desde hasta ",
                .opensMarks = true,
                .decimalMark = U','},
    Punctuation{.joiners = U" ma però quindi mentre poi ",
                .askers = U" chi come dove quando perché quanto ",
                .leaners = U" il lo la le gli di da in con su per tra un una uno e se che non ogni "
                           U"senza verso ",
                .decimalMark = U','},
    Punctuation{.joiners = U" mas porque porém pois então ",
                .askers = U" quem como onde quando qual quanto ",
                .leaners = U" o a os as de do da em no na um uma e ou se que com sem para por cada "
                           U"entre até ",
                .decimalMark = U','},
    Punctuation{.joiners = U" а но что если чтобы хотя ",
                .askers = U" кто где когда почему как зачем ",
                .leaners = U" и в не на с по к из у за от о для или под над без до между через ",
                .decimalMark = U','},
    Punctuation{.joiners = U" αλλά όμως επειδή ενώ ",
                .askers = U" ποιος τι πού πότε πώς γιατί ",
                .leaners = U" ο η το οι τα και να θα σε με για από ένα μια δεν ",
                .questionMark = U';',
                .decimalMark = U','},
};
constexpr Punctuation kSharedPunctuation{};

/// Fewer may be chance: most languages have an `a`.
constexpr std::ptrdiff_t kFewestSmallWords = 4;
/// Lists have their commonest words first.
constexpr std::size_t kEntriesToTellBy = 300;

}  // namespace

bool isAmong(TextView word, TextView set) {
    return set.find(U' ' + lowerCase(word) + U' ') != TextView::npos;
}

const Punctuation& punctuationFor(std::span<const Text> entries) {
    entries = entries.first(std::min(entries.size(), kEntriesToTellBy));
    const Punctuation* likeliest = &kSharedPunctuation;
    std::ptrdiff_t most = kFewestSmallWords - 1;
    for (const Punctuation& language : kPunctuations) {
        const Text small = Text{language.joiners}.append(language.askers).append(language.leaners);
        const auto found = std::ranges::count_if(
            entries, [&](const Text& entry) { return isAmong(entry, small); });
        if (found > most) {
            most = found;
            likeliest = &language;
        }
    }
    return *likeliest;
}

}  // namespace qd::game
