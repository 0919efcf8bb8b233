#include "core/spelling.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace qd {
namespace {

struct Spelling {
    char32_t character{};
    TextView keys;
};

constexpr auto kSignSpellings = std::to_array<Spelling>({
    {U'…', U"..."}, {U'ﬀ', U"ff"},  {U'ﬁ', U"fi"},  {U'ﬂ', U"fl"}, {U'ﬃ', U"ffi"}, {U'ﬄ', U"ffl"},
    {U'¼', U"1/4"}, {U'½', U"1/2"}, {U'¾', U"3/4"}, {U'×', U"x"},  {U'÷', U"/"},   {U'©', U"(c)"},
    {U'®', U"(R)"}, {U'™', U"TM"},  {U'→', U"->"},  {U'←', U"<-"}, {U'≤', U"<="},  {U'≥', U">="},
    {U'≠', U"!="},  {U'´', U"'"},   {U'，', U","},  {U'\f', U" "}, {U'\v', U" "},  {U'\x85', U" "},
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

/// Each holds one shape, in the alphabets that have it.
constexpr auto kLookAlikes = std::to_array<TextView>(
    {U"aаα", U"cс",  U"eе", U"hһ",  U"iіι", U"jј",  U"kкκ", U"oоο", U"pрρ", U"sѕ",  U"uυ",  U"vν",
     U"xхχ", U"yу",  U"ëё", U"ïї",  U"óό",  U"AАΑ", U"BВΒ", U"CС",  U"EЕΕ", U"HНΗ", U"IІΙ", U"JЈ",
     U"KКΚ", U"MМΜ", U"NΝ", U"OОΟ", U"PРΡ", U"SЅ",  U"TТΤ", U"XХΧ", U"YУΥ", U"ZΖ",  U"ËЁ"});

std::optional<Text> writtenIn(Script script, Text word) {
    for (char32_t& letter : word) {
        if (!isLetter(letter) || scriptOf(letter) == script) {
            continue;
        }
        const auto* const shape = std::ranges::find_if(
            kLookAlikes, [letter](TextView each) { return each.find(letter) != TextView::npos; });
        if (shape == kLookAlikes.end() || std::ranges::count(*shape, script, scriptOf) == 0) {
            return std::nullopt;
        }
        letter = *std::ranges::find(*shape, script, scriptOf);
    }
    return word;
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

Text withoutLookAlikes(Text word) {
    const auto lettersIn = [&word](Script script) {
        return std::ranges::count(word, script, scriptOf);
    };
    std::array scripts{Script::Latin, Script::Cyrillic, Script::Greek};
    if (std::ranges::count_if(scripts, lettersIn) < 2) {
        return word;
    }
    std::ranges::stable_sort(scripts, std::greater{}, lettersIn);
    for (const Script script : scripts) {
        if (const auto read = lettersIn(script) > 0 ? writtenIn(script, word) : std::nullopt) {
            return *read;
        }
    }
    return word;
}

}  // namespace qd
