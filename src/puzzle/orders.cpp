#include "puzzle/orders.hpp"

#include <algorithm>
#include <array>

namespace qd::puzzle {
namespace {

/// Short enough for the smallest cell.
constexpr std::size_t kSocketWordLength = 3;

struct Lexicon {
    TextView fire;
    TextView back;
    /// Named for their colours.
    std::array<TextView, kMostMirrors> mirrors;
    /// Each followed by a space. Neighbours start with different letters.
    TextView sockets;

    constexpr std::size_t socketCount() const { return sockets.size() / (kSocketWordLength + 1); }
    constexpr TextView socket(std::size_t index) const {
        return sockets.substr(index * (kSocketWordLength + 1), kSocketWordLength);
    }
};

constexpr Lexicon kEnglishLexicon{
    .fire = U"fire",
    .back = U"back",
    .mirrors = {U"gold", U"aqua", U"rose", U"lime", U"plum", U"mint", U"snow"},
    .sockets =
        U"cat dog hen owl jam toy web ice egg nut van key zoo yak urn "
        U"cup den hat oak jet tea win ink elk net vet kit zip yes use "
        U"cow dig hop oar joy top wax ivy eel new vow kid zap yam sun "
        U"car day hut one jug ten wet map ear nap red pie log ant sea fox ",
};

// Without ы, э, ъ and ё, which Ukrainian or Bulgarian keyboards lack.
constexpr Lexicon kRussianLexicon{
    .fire = U"огонь",
    .back = U"назад",
    .mirrors = {U"дюна", U"волна", U"роза", U"лайм", U"ирис", U"мята", U"снег"},
    .sockets =
        U"кот бук жук пар зуб чай шар ухо год еда юла яма хор топ око "
        U"кит бор жар пол зал час шум уха гол ель бак яга ход тир оса "
        U"код бег жир пух зов чиж шаг ура газ тон сок дом лес мир рак "
        U"ком бал сом пир дуб луч шов мак гид рис сад дар лук мох ряд век ",
};

constexpr Lexicon kGreekLexicon{
    .fire = U"φωτιά",
    .back = U"πίσω",
    .mirrors = {U"χρυσό", U"κύμα", U"ρόδο", U"λάιμ", U"βιολέτα", U"μέντα", U"πάγος"},
    .sockets =
        U"φως ζώο ώρα δύο ναι και για από εδώ μου σου του ροή βοή θέα "
        U"ένα όχι ζωή δεν νέο μία σαν την άρα ύλη ήχο ίσα λέω πάω χολ "
        U"έξι όλα εγώ δες νέα μας στο των υπό ροζ αφή ήτα ίνα οπή πες "
        U"έλα όψη εσύ ζει μην σκι της ανά ροκ επί ιόν ωδή προ μοβ συν ακή ",
};

const Lexicon& lexiconIn(Script script) {
    if (script == Script::Greek) {
        return kGreekLexicon;
    }
    return script == Script::Cyrillic ? kRussianLexicon : kEnglishLexicon;
}

// Every cell but the lamp's and the emerald's can be a socket.
static_assert(kEnglishLexicon.socketCount() >= kMostRows * kMostColumns - 2);
static_assert(kRussianLexicon.socketCount() >= kMostRows * kMostColumns - 2);
static_assert(kGreekLexicon.socketCount() >= kMostRows * kMostColumns - 2);

/// A lexicon's words, or a translation's.
struct OrderStock {
    std::vector<Text> fire;
    std::vector<Text> back;
    std::vector<Text> mirrors;
    std::vector<Text> sockets;

    bool serves(const Level& level) const {
        std::vector<Text> all;
        for (const std::vector<Text>* part : {&fire, &back, &mirrors, &sockets}) {
            std::ranges::transform(*part, std::back_inserter(all),
                                   [](const Text& word) { return caseless(word); });
        }
        std::ranges::sort(all);
        const auto starts = [](const Text& one, const Text& next) { return next.starts_with(one); };
        return fire.size() == 1 && back.size() == 1 && mirrors.size() >= level.mirrors &&
               sockets.size() >= level.cellsOf(Square::Socket).size() &&
               std::ranges::adjacent_find(all, starts) == all.end();
    }
};

OrderStock stockFor(const Level& level, const TypedLanguage& language) {
    OrderStock own{
        .fire = language.findEach(message("typed", "fire")),
        .back = language.findEach(message("typed", "back")),
        .mirrors = language.findEach(message("typed", "gold, aqua, rose, lime, plum, mint, snow")),
        .sockets = language.findEach(message(
            "typed",
            "cat, dog, hen, owl, jam, toy, web, ice, egg, nut, van, key, zoo, yak, urn, cup, "
            "den, hat, oak, jet"))};
    if (own.serves(level)) {
        return own;
    }
    const Lexicon& lexicon = lexiconIn(language.script);
    OrderStock usual{.fire = {Text{lexicon.fire}},
                     .back = {Text{lexicon.back}},
                     .mirrors = std::vector<Text>(lexicon.mirrors.begin(), lexicon.mirrors.end())};
    for (std::size_t index = 0; index < lexicon.socketCount(); ++index) {
        usual.sockets.emplace_back(lexicon.socket(index));
    }
    return usual;
}

}  // namespace

std::vector<OrderWord> orderWords(const Level& level, const TypedLanguage& language) {
    const OrderStock stock = stockFor(level, language);
    std::vector<OrderWord> words;
    words.reserve(level.mirrors);
    for (std::size_t index = 0; index < level.mirrors; ++index) {
        words.push_back({stock.mirrors.at(index), TouchMirror{index}});
    }
    // Levels start at different words for variety, but each always has the same ones.
    std::size_t next = level.indexOf(level.lamp) * level.mirrors;
    for (const Cell cell : level.cellsOf(Square::Socket)) {
        words.push_back({stock.sockets.at(next++ % stock.sockets.size()), FillSocket{cell}});
    }
    words.push_back({stock.back.front(), TakeBack{}});
    words.push_back({stock.fire.front(), FireBeam{}});
    return words;
}

}  // namespace qd::puzzle
