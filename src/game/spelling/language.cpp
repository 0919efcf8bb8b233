#include "game/spelling/language.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text/text_file.hpp"
#include "typing/languages.hpp"

namespace qd::game {
namespace {

/// How many of the words are in a language's list or have its accents, and how many are in it.
using Likeness = std::pair<std::size_t, std::size_t>;

Likeness likenessTo(const typing::WordLanguage& language, const std::filesystem::path& wordsFolder,
                    const std::vector<Text>& words) {
    const std::filesystem::path list = wordsFolder / (std::string{language.name} + ".txt");
    if (std::error_code ignored; !is_regular_file(list, ignored)) {
        return {};
    }
    const Text known = lowerCase(toText('\n' + readTextFile(list) + '\n'));
    const auto isAccented = [](char32_t letter) { return letter > U'z'; };
    const auto isOwn = [&](char32_t letter) {
        return !isAccented(letter) || language.letters.find(letter) != TextView::npos;
    };
    Likeness likeness;
    for (const Text& written : words) {
        const Text word = lowerCase(written, language.casing);
        const bool isListed = known.find(U'\n' + word + U'\n') != Text::npos;
        const bool looksOwn =
            std::ranges::any_of(lowerCase(written), isAccented) && std::ranges::all_of(word, isOwn);
        likeness.first += isListed || looksOwn ? 1U : 0U;
        likeness.second += isListed ? 1U : 0U;
    }
    return likeness;
}

}  // namespace

std::string guessLanguage(std::span<const Text> texts, const std::filesystem::path& wordsFolder) {
    constexpr std::size_t kEnoughWords = 80;
    std::vector<Text> words;
    for (const Text& text : texts) {
        if (words.size() < kEnoughWords) {
            std::ranges::move(runsOfLetters(text), std::back_inserter(words));
        }
    }
    const auto isGreek = [](const Text& word) { return scriptOf(word.front()) == Script::Greek; };
    if (2 * std::ranges::count_if(words, isGreek) > std::ssize(words)) {
        return "el";
    }
    const std::span languages = typing::wordLanguages();
    // A stray `café` or `table` must not change the voice of an English list.
    Likeness best{words.size() / 4 + likenessTo(languages.front(), wordsFolder, words).first,
                  words.size()};
    std::string_view code = languages.front().code;
    for (const typing::WordLanguage& language : languages.subspan(1)) {
        if (const Likeness likeness = likenessTo(language, wordsFolder, words); likeness > best) {
            best = likeness;
            code = language.code;
        }
    }
    return std::string{code};
}

}  // namespace qd::game
