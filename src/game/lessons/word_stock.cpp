#include "game/lessons/word_stock.hpp"

#include <algorithm>

#include "core/text_file.hpp"
#include "typing/lessons/lesson.hpp"
#include "typing/word_source.hpp"

namespace qd::game {
namespace {

std::filesystem::path supplementOf(const Services& services, const std::string& language) {
    return services.folders.assets / "lessons" / (language + ".txt");
}

bool hasSupplement(const Services& services, const std::string& language) {
    const auto isSmallLetter = [](char each) { return each >= 'a' && each <= 'z'; };
    std::error_code ignored;
    return std::ranges::all_of(language, isSmallLetter) &&
           is_regular_file(supplementOf(services, language), ignored);
}

/// A line of a supplement is a phrase if it starts with a capital or a quote, and else words.
typing::WordStock stockOfLanguage(Services& services, const std::string& language) {
    typing::WordStock stock{.words = services.builtInList(language)->entries};
    const std::string file =
        hasSupplement(services, language) ? readTextFile(supplementOf(services, language)) : "";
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
    const std::string language = list.substr(0, list.find('-'));
    typing::WordStock layouts = stockOfLanguage(services, layout.words);
    if (language == layout.words || !hasSupplement(services, language) ||
        services.builtInList(language)->script != scriptOf(layout.letters.front())) {
        return layouts;
    }
    // A key that the language has no use for, such as `ö` in English, borrows the layout's words.
    typing::WordStock stock = stockOfLanguage(services, language);
    Text unused = layout.letters;
    for (const Text& word : stock.words) {
        std::erase_if(unused, [&word](char32_t letter) { return typing::holds(word, letter); });
    }
    std::erase_if(unused, [](char32_t letter) { return letter <= U'z'; });
    std::ranges::copy_if(
        layouts.words, std::back_inserter(stock.words),
        [&unused](const Text& word) { return word.find_first_of(unused) != Text::npos; });
    return stock;
}

}  // namespace qd::game
