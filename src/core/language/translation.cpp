#include "core/language/translation.hpp"

#include <algorithm>
#include <atomic>
#include <vector>

#include "core/guarded.hpp"
#include "core/language/catalogue.hpp"

namespace qd {
namespace {

std::atomic<Language>& chosenLanguage() {
    static std::atomic<Language> language{english};
    return language;
}

Guarded<std::shared_ptr<const Catalogue>>& chosenCatalogue() {
    static Guarded<std::shared_ptr<const Catalogue>> catalogue;
    return catalogue;
}

std::shared_ptr<const Catalogue> catalogueNow() {
    return chosenCatalogue().with([](const auto& catalogue) { return catalogue; });
}

std::string patternFor(Message text, std::int64_t count) {
    const auto catalogue = catalogueNow();
    const auto found = catalogue ? catalogue->find(text, count) : std::nullopt;
    return found ? std::string{*found} : chosenLanguage().load()(text, count);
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
    return text.english.empty() ? Text{} : filledIn(patternFor(text, 1), arguments);
}

Text trPlural(Translatable one, Translatable many, std::int64_t count, NamedArguments arguments) {
    return trPlural(Message{.english = one.english, .many = many.english}, count, arguments);
}

Text trPlural(Message text, std::int64_t count, NamedArguments arguments) {
    std::vector<Argument> all{arguments};
    all.emplace_back("count", count);
    return filledIn(patternFor(text, count), all);
}

void setCatalogue(std::shared_ptr<const Catalogue> catalogue) {
    chosenCatalogue().with([&catalogue](auto& chosen) { chosen.swap(catalogue); });
}

std::string languageCode() {
    const auto catalogue = catalogueNow();
    return catalogue ? catalogue->code() : "en";
}

Text inCapitals(TextView text) {
    Text capitals = upperCase(text, languageCode() == "tr" ? Casing::Turkish : Casing::Usual);
    for (std::size_t sharp{}; (sharp = capitals.find_first_of(U"ßẞ")) != Text::npos;) {
        capitals.replace(sharp, 1, U"SS");
    }
    return capitals;
}

NumberMarks numberMarks() {
    const auto catalogue = catalogueNow();
    const auto markFor = [&catalogue](Message mark) {
        std::string_view text =
            catalogue ? catalogue->find(mark).value_or(mark.english) : mark.english;
        return takeCharacter(text);
    };
    return {markFor(message("decimal mark", ".")), markFor(message("thousands mark", ","))};
}

std::string english(Message text, std::int64_t count) {
    return std::string{count == 1 || text.many.empty() ? text.english : text.many};
}

void setLanguage(Language language) {
    chosenLanguage() = language;
}

}  // namespace qd
