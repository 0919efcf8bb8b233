#include "core/spelling.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace qd {
namespace {

struct Spelling {
    char32_t character{};
    TextView keys;
};

constexpr auto kSignSpellings = std::to_array<Spelling>({
    {U'…', U"..."},    {U'ﬀ', U"ff"},  {U'ﬁ', U"fi"},  {U'ﬂ', U"fl"},   {U'ﬃ', U"ffi"},
    {U'ﬄ', U"ffl"},    {U'¼', U"1/4"}, {U'½', U"1/2"}, {U'¾', U"3/4"},  {U'×', U"x"},
    {U'÷', U"/"},      {U'©', U"(c)"}, {U'®', U"(R)"}, {U'™', U"TM"},   {U'→', U"->"},
    {U'←', U"<-"},     {U'≤', U"<="},  {U'≥', U">="},  {U'≠', U"!="},   {U'´', U"'"},
    {U'，', U","},     {U'\f', U" "},  {U'\v', U" "},  {U'\x85', U" "}, {U'\u2010', U"-"},
    {U'\u2011', U"-"},
});

/// The letters that Unicode does not build from a plain one and an accent. Cyrillic ones are spelt
/// for a Russian keyboard.
constexpr auto kLetterSpellings = std::to_array<Spelling>({
    {U'ß', U"ss"}, {U'æ', U"ae"}, {U'œ', U"oe"}, {U'þ', U"th"}, {U'ĳ', U"ij"}, {U'ŋ', U"ng"},
    {U'ð', U"d"},  {U'đ', U"d"},  {U'ħ', U"h"},  {U'ı', U"i"},  {U'ȷ', U"j"},  {U'ĸ', U"k"},
    {U'ł', U"l"},  {U'ŀ', U"l"},  {U'ƛ', U"l"},  {U'ŉ', U"n"},  {U'ø', U"o"},  {U'ſ', U"s"},
    {U'ŧ', U"t"},  {U'ə', U"e"},  {U'ɛ', U"e"},  {U'ƒ', U"f"},  {U'ª', U"a"},  {U'º', U"o"},
    {U'µ', U"u"},  {U'ђ', U"дж"}, {U'џ', U"дж"}, {U'ѕ', U"дз"}, {U'љ', U"ль"}, {U'њ', U"нь"},
    {U'є', U"е"},  {U'і', U"и"},  {U'ј', U"и"},  {U'ћ', U"ч"},  {U'ґ', U"г"},  {U'ғ', U"г"},
    {U'қ', U"к"},  {U'ң', U"н"},  {U'ү', U"у"},  {U'ұ', U"у"},  {U'ҷ', U"ч"},  {U'һ', U"х"},
    {U'ә', U"а"},  {U'ө', U"о"},
});

TextView spellingIn(std::span<const Spelling> table, char32_t character) {
    const auto found = std::ranges::find(table, character, &Spelling::character);
    return found == table.end() ? TextView{} : found->keys;
}

}  // namespace

TextView spellingOfSign(char32_t sign) {
    return spellingIn(kSignSpellings, sign);
}

Text plainSpelling(char32_t letter) {
    const char32_t bare = withoutAccent(letter);
    Text keys{spellingIn(kLetterSpellings, lowerCase(bare))};
    if (keys.empty()) {
        return {bare};
    }
    if (bare != lowerCase(bare)) {
        keys.front() = upperCase(keys.front());
    }
    return keys;
}

}  // namespace qd
