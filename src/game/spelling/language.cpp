#include "game/spelling/language.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/text_file.hpp"

namespace qd::game {
namespace {

struct SpokenLanguage {
    const char* code;
    /// In English, which is also the name of its built-in list, and in itself.
    TextView name;
    TextView ownName;
};

constexpr std::array kSpokenLanguages{
    SpokenLanguage{"en", U"english", U"english"},
    SpokenLanguage{"de", U"german", U"deutsch"},
    SpokenLanguage{"fr", U"french", U"français"},
    SpokenLanguage{"es", U"spanish", U"español"},
    SpokenLanguage{"it", U"italian", U"italiano"},
    SpokenLanguage{"pt", U"portuguese", U"português"},
    SpokenLanguage{"ru", U"russian", U"русский"},
    SpokenLanguage{"el", U"greek", U"ελληνικά"},
    SpokenLanguage{"nl", U"dutch", U"nederlands"},
    SpokenLanguage{"pl", U"polish", U"polski"},
    SpokenLanguage{"sv", U"swedish", U"svenska"},
    SpokenLanguage{"uk", U"ukrainian", U"українська"},
    SpokenLanguage{"cy", U"welsh", U"cymraeg"},
    SpokenLanguage{"la", U"latin", U"latina"},
};

std::vector<Text> lowerCaseWordsIn(TextView text) {
    std::vector<Text> found;
    bool isInWord = false;
    for (const char32_t character : text) {
        if (isLetter(character)) {
            (isInWord ? found.back() : found.emplace_back()) += lowerCase(character);
        }
        isInWord = isLetter(character);
    }
    return found;
}

/// How many of the words are in a language's list, or have its accents.
std::size_t likenessTo(const std::filesystem::path& list, const std::vector<Text>& words) {
    if (std::error_code ignored; !is_regular_file(list, ignored)) {
        return 0;
    }
    const Text known = lowerCase(toText('\n' + readTextFile(list) + '\n'));
    const auto isAccented = [](char32_t letter) { return letter > U'z'; };
    const auto isKnown = [&](char32_t letter) { return known.find(letter) != Text::npos; };
    return static_cast<std::size_t>(std::ranges::count_if(words, [&](const Text& word) {
        return (std::ranges::any_of(word, isAccented) && std::ranges::all_of(word, isKnown)) ||
               known.find(U'\n' + word + U'\n') != Text::npos;
    }));
}

}  // namespace

std::optional<std::string> languageNamed(TextView name) {
    const std::vector<Text> parts = lowerCaseWordsIn(name);
    for (const Text& part : parts) {
        for (const SpokenLanguage& language : kSpokenLanguages) {
            if (part == language.name || part == language.ownName ||
                (name.size() == 2 && toUtf8(part) == language.code)) {
                return language.code;
            }
        }
    }
    return std::nullopt;
}

std::string guessLanguage(std::span<const Text> texts, const std::filesystem::path& wordsFolder) {
    constexpr std::size_t kEnoughWords = 80;
    std::vector<Text> words;
    for (const Text& text : texts) {
        if (words.size() < kEnoughWords) {
            std::ranges::move(lowerCaseWordsIn(text), std::back_inserter(words));
        }
    }
    const auto isGreek = [](const Text& word) { return scriptOf(word.front()) == Script::Greek; };
    if (2 * std::ranges::count_if(words, isGreek) > std::ssize(words)) {
        return "el";
    }
    // A stray `café` or `table` must not change the voice of an English list.
    std::size_t best = words.size() / 4 + likenessTo(wordsFolder / "english.txt", words);
    std::string code = kSpokenLanguages.front().code;
    for (const SpokenLanguage& language : std::span{kSpokenLanguages}.subspan(1)) {
        const std::size_t likeness =
            likenessTo(wordsFolder / (toUtf8(language.name) + ".txt"), words);
        if (likeness > best) {
            best = likeness;
            code = language.code;
        }
    }
    return code;
}

}  // namespace qd::game
