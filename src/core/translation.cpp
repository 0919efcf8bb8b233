#include "core/translation.hpp"

#include <algorithm>
#include <atomic>
#include <vector>

namespace qd {
namespace {

std::atomic<Language>& chosenLanguage() {
    static std::atomic<Language> language{english};
    return language;
}

/// A name with no argument is left in its braces, so a translator's mistake shows and stops
/// nothing.
Text filledIn(std::string_view pattern, const std::vector<Argument>& arguments) {
    Text text;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos;
         open = pattern.find('{')) {
        const std::size_t close = pattern.find('}', open);
        const auto argument = std::ranges::find(
            arguments, pattern.substr(open + 1, close - open - 1), &Argument::name);
        const bool isKnown = close != std::string_view::npos && argument != arguments.end();
        text += toText(pattern.substr(0, open)) + (isKnown ? argument->value : U"{");
        pattern.remove_prefix((isKnown ? close : open) + 1);
    }
    return text + toText(pattern);
}

}  // namespace

Text tr(Translatable text, NamedArguments arguments) {
    return text.english.empty() ? Text{}
                                : filledIn(chosenLanguage().load()(text.english, {}, 1), arguments);
}

Text trPlural(Translatable one, Translatable many, std::int64_t count, NamedArguments arguments) {
    std::vector<Argument> all{arguments};
    all.emplace_back("count", count);
    return filledIn(chosenLanguage().load()(one.english, many.english, count), all);
}

std::string english(std::string_view one, std::string_view many, std::int64_t count) {
    return std::string{count == 1 ? one : many};
}

void setLanguage(Language language) {
    chosenLanguage() = language;
}

}  // namespace qd
