#include "game/lessons/word_stock.hpp"

#include <algorithm>
#include <span>

#include "core/text/text_file.hpp"
#include "typing/languages.hpp"
#include "typing/lessons/lesson.hpp"
#include "typing/word_source.hpp"

namespace qd::game {
namespace {

/// A letter that is in fewer of a language's words borrows the layout's.
constexpr std::ptrdiff_t kFewestWordsOfALetter = 8;

/// Its script, and its capital of `i`, are the keyboard's.
bool suits(const typing::WordLanguage& language, const typing::KeyboardLayout& layout) {
    return language.hasList() && language.script() == layout.script() &&
           (language.casing == Casing::Turkish) == (layout.casing() == Casing::Turkish);
}

/// Null unless it has a list of that name, which suits the keyboard.
const typing::WordLanguage* suitableLanguage(std::string_view name,
                                             const typing::KeyboardLayout& layout) {
    const typing::WordLanguage* const language = typing::languageOfList(name);
    return language != nullptr && suits(*language, layout) ? language : nullptr;
}

const typing::WordLanguage& languageOf(const typing::KeyboardLayout& layout) {
    if (const typing::WordLanguage* const own = suitableLanguage(layout.words, layout)) {
        return *own;
    }
    const std::span languages = typing::wordLanguages();
    const auto other = std::ranges::find_if(
        languages, [&layout](const typing::WordLanguage& each) { return suits(each, layout); });
    return other != languages.end() ? *other : languages.front();
}

/// A line of a supplement is a phrase if it starts with a capital or a quote, and else words.
typing::WordStock stockOfLanguage(Services& services, const typing::WordLanguage& language) {
    const std::string name{language.name};
    typing::WordStock stock{.words = services.builtInList(name)->entries,
                            .language = std::string{language.code},
                            .casing = language.casing};
    const std::filesystem::path supplement = services.folders.assets / "lessons" / (name + ".txt");
    std::error_code ignored;
    const std::string file = is_regular_file(supplement, ignored) ? readTextFile(supplement) : "";
    for (const std::string_view line : linesOf(file)) {
        Text text = toText(trimmed(line));
        if (text.empty() || text.front() == U'#') {
            continue;
        }
        if (text.front() == U'"' || text.front() != lowerCase(text.front())) {
            stock.phrases.push_back(std::move(text));
        } else {
            std::ranges::move(typing::wordsIn(text), std::back_inserter(stock.words));
        }
    }
    return stock;
}

}  // namespace

typing::WordStock wordStockFor(Services& services, const RunRequest& request) {
    const typing::KeyboardLayout& layout = services.layout();
    const std::string list = request.words.value_or(services.settings.words);
    // `english-hard` is English.
    const typing::WordLanguage* const players =
        suitableLanguage(std::string_view{list}.substr(0, list.find('-')), layout);
    const typing::WordLanguage& layouts = languageOf(layout);
    if (players == nullptr || players == &layouts) {
        return stockOfLanguage(services, layouts);
    }
    // A key that the language has no use for, such as `ö` in English, borrows the layout's words.
    typing::WordStock stock = stockOfLanguage(services, *players);
    Text unused = layout.everyLetter();
    std::erase_if(unused, [&stock](char32_t letter) {
        const auto hasIt = [letter](const Text& word) { return typing::holds(word, letter); };
        return letter <= U'z' || std::ranges::count_if(stock.words, hasIt) >= kFewestWordsOfALetter;
    });
    std::ranges::copy_if(
        stockOfLanguage(services, layouts).words, std::back_inserter(stock.words),
        [&unused](const Text& word) { return word.find_first_of(unused) != Text::npos; });
    return stock;
}

void takeLanguageOf(const typing::WordStock& stock, Services& services,
                    typing::Vocabulary& vocabulary) {
    vocabulary.script = services.layout().script();
    vocabulary.language = stock.language;
    vocabulary.casing = stock.casing;
    vocabulary.blocked =
        std::make_shared<typing::BlockList>(services.blocked()->in(stock.language));
}

}  // namespace qd::game
