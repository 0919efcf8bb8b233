#include "words/reading/look_alikes.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <ranges>
#include <vector>

namespace qd::words {
namespace {

/// Each holds one shape, in the alphabets that have it.
constexpr auto kLookAlikes = std::to_array<TextView>(
    {U"aаα", U"cс",  U"eе", U"hһ",  U"iіι", U"jј",  U"kкκ", U"oоο", U"pрρ", U"sѕ",  U"uυ",  U"vν",
     U"xхχ", U"yу",  U"ëё", U"ïї",  U"óό",  U"AАΑ", U"BВΒ", U"CС",  U"EЕΕ", U"HНΗ", U"IІΙ", U"JЈ",
     U"KКΚ", U"MМΜ", U"NΝ", U"OОΟ", U"PРΡ", U"SЅ",  U"TТΤ", U"XХΧ", U"YУΥ", U"ZΖ",  U"ËЁ"});

/// Letters that most Cyrillic keyboards lack.
constexpr TextView kRareLookAlikes = U"һіїјѕ";

using LetterCounts = std::map<char32_t, std::size_t>;

/// Empty for a letter that can be only itself.
TextView shapeOf(char32_t letter) {
    const auto* const shape = std::ranges::find_if(
        kLookAlikes, [letter](TextView each) { return each.find(letter) != TextView::npos; });
    return shape == kLookAlikes.end() ? TextView{} : *shape;
}

std::optional<Text> writtenIn(Script script, Text word) {
    for (char32_t& letter : word) {
        if (scriptOf(letter) != script) {
            const TextView shape = shapeOf(letter);
            const auto* const twin = std::ranges::find(shape, script, scriptOf);
            if (twin == shape.end()) {
                return std::nullopt;
            }
            letter = *twin;
        }
    }
    return word;
}

/// The alphabets that have letters here which can be no other's, the commonest first.
std::vector<Script> alphabetsOf(const LetterCounts& uses) {
    std::map<Script, std::size_t> letters;
    for (const auto& [character, count] : uses) {
        if (isLetter(character) && shapeOf(character).empty()) {
            letters[scriptOf(character)] += count;
        }
    }
    const auto scripts = std::views::keys(letters);
    std::vector<Script> alphabets(scripts.begin(), scripts.end());
    std::ranges::stable_sort(alphabets, std::greater{},
                             [&letters](Script script) { return letters[script]; });
    return alphabets;
}

Text asItIsRead(const Text& word, const std::vector<Script>& alphabets, const LetterCounts& uses) {
    const Script own = scriptOf(word.front());
    const bool isMixed = std::ranges::count(word, own, scriptOf) < std::ssize(word);
    // In a list of two languages, `cop` and `сор` are both words.
    if (!isMixed && std::ranges::count(alphabets, own) > 0) {
        return word;
    }
    const auto hasNoKey = [&uses](char32_t letter) {
        return kRareLookAlikes.find(letter) != TextView::npos && !uses.contains(letter);
    };
    for (const Script script : alphabets) {
        const std::optional<Text> read = writtenIn(script, word);
        if (read && std::ranges::none_of(lowerCase(*read), hasNoKey)) {
            return *read;
        }
    }
    return writtenIn(own, word).value_or(word);
}

}  // namespace

Text replaceLookAlikes(std::span<Text> entries) {
    if (std::ranges::all_of(entries,
                            [](const Text& one) { return std::ranges::max(one) < U'Ͱ'; })) {
        return {};
    }
    LetterCounts uses;
    for (const Text& entry : entries) {
        for (const char32_t character : entry) {
            ++uses[character];
        }
    }
    const std::vector<Script> alphabets = alphabetsOf(uses);
    if (std::ranges::all_of(std::views::keys(uses), [&alphabets](char32_t character) {
            return !isLetter(character) || alphabets.empty() ||
                   scriptOf(character) == alphabets.front();
        })) {
        return {};
    }
    Text first;
    for (Text& entry : entries) {
        for (auto start = std::ranges::find_if(entry, isLetter); start != entry.end();) {
            const auto end = std::find_if_not(start, entry.end(), isLetter);
            const Text read = asItIsRead({start, end}, alphabets, uses);
            first = first.empty() && read != Text{start, end} ? read : first;
            std::ranges::copy(read, start);
            start = std::find_if(end, entry.end(), isLetter);
        }
    }
    return first;
}

}  // namespace qd::words
