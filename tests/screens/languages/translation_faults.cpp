#include "screens/languages/translation_faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "content/puzzles.hpp"
#include "core/language/plural_rule.hpp"
#include "fonts/files.hpp"
#include "puzzle/orders.hpp"
#include "run/cards/table.hpp"
#include "typing/block_list.hpp"
#include "typing/keyboard/layout.hpp"
#include "typing/word_source.hpp"
#include "words/glyphs.hpp"

namespace qd::screens {
namespace {

using FaultLines = std::vector<std::string>;

std::set<std::string> namesInBraces(std::string_view pattern) {
    std::set<std::string> names;
    for (std::size_t brace{}; (brace = pattern.find_first_of("{}")) != std::string_view::npos;) {
        const std::size_t end = std::min(pattern.find('}', brace), pattern.size() - 1) + 1;
        names.emplace(pattern.substr(brace, end - brace));
        pattern.remove_prefix(end);
    }
    return names;
}

/// For each plural form, how many counts take it.
std::map<std::int64_t, int> countsOfForms(const Catalogue& translation) {
    std::map<std::int64_t, int> counts;
    for (std::int64_t count = 1; count <= 200; ++count) {
        ++counts[pluralForm(translation.pluralRule(), count)];
    }
    return counts;
}

const std::vector<typing::KeyboardLayout>& shippedKeyboards() {
    static const auto kLayouts = [] {
        std::vector<typing::KeyboardLayout> layouts;
        for (const auto& file :
             std::filesystem::directory_iterator{QUILLDASH_CHECKOUT "/assets/layouts"}) {
            if (file.path().extension() == ".txt") {
                layouts.push_back(typing::readLayout(file.path()));
            }
        }
        return layouts;
    }();
    return kLayouts;
}

bool isOnKeyboard(TextView text, const typing::WordLanguage* language) {
    // A language with no list types nothing.
    if (language == nullptr || !language->hasList()) {
        return true;
    }
    Text keys = Text{language->letters} + U" .,!?'-";
    keys += language->script() == Script::Latin ? U"abcdefghijklmnopqrstuvwxyz" : U"";
    keys += language->punctuation.opensMarks ? U"¡¿" : U"";
    keys += language->punctuation.questionMark;
    const Text small = lowerCase(text, language->casing);
    const auto typesIt = [&](const typing::KeyboardLayout& layout) {
        return layout.words == language->name && std::ranges::all_of(small, [&](char32_t key) {
                   return key == U' ' || !layout.pressesFor(key).empty();
               });
    };
    return small.find_first_not_of(keys) == Text::npos &&
           std::ranges::any_of(shippedKeyboards(), typesIt);
}

std::string_view misshapenOrders(std::string_view english, const std::deque<Text>& words) {
    const auto areWithin = [&](std::size_t letters) {
        return std::ranges::all_of(words, [=](const Text& word) {
            return word.substr(0, word.find(U',')).size() <= letters;
        });
    };
    if (english.starts_with("cat, ")) {
        return words.size() >= 20 && areWithin(3) ? "" : "20 words of up to 3 letters";
    }
    if (english.starts_with("gold, ")) {
        return words.size() == 7 && areWithin(7) ? "" : "seven words of up to 7 letters";
    }
    if (english == "fire" || english == "back") {
        return words.size() == 1 && areWithin(6) ? "" : "one word of up to 6 letters";
    }
    return words.size() == 1 && areWithin(10) ? "" : "one word of up to 10 letters";
}

/// Empty if it has the shape that its context asks for.
std::string_view misshapenBy(const Catalogue::Entry& entry, const Text& text) {
    const auto words = typing::wordsIn(text);
    const auto all = [&](auto test) { return std::ranges::all_of(words, test); };
    const auto stops = std::ranges::count_if(
        text, [](char32_t key) { return TextView{U".!?"}.find(key) != TextView::npos; });
    if (!all([](const Text& word) { return std::ranges::any_of(word, isLetter); })) {
        return "a mark stands alone";
    }
    if (entry.context == "typed story") {
        return text.size() <= 100 ? "" : "over 100 characters";
    }
    if (entry.context == "typed sentence") {
        return stops == 1 && !isLetter(text.back()) ? "" : "one stop, at the end";
    }
    if (entry.context == "typed list") {
        const bool areLong = all([](const Text& word) { return word.size() >= 8; });
        return words.size() >= 5 && areLong ? "" : "five words of 8 letters or more";
    }
    if (entry.context == "typed short") {
        return text.size() <= 14 && stops == 0 ? "" : "up to 14 characters, with no marks";
    }
    return stops > 0 || text != lowerCase(text) ? "small letters only"
                                                : misshapenOrders(entry.english, words);
}

/// As a player with lenient accents types it.
Text asKeys(TextView word, Casing casing) {
    Text keys = caseless(word, casing);
    std::ranges::transform(keys, keys.begin(), withoutAccent);
    return keys;
}

void checkOffer(std::vector<Text> offer, const typing::WordLanguage& language, FaultLines& faults) {
    for (Text& word : offer) {
        if (!isOnKeyboard(word, &language)) {
            faults.push_back("not on the keyboard: " + toUtf8(word));
        }
        word = asKeys(word, language.casing);
    }
    std::ranges::sort(offer);
    for (std::size_t next = 1; next < offer.size(); ++next) {
        if (offer[next].starts_with(offer[next - 1])) {
            faults.push_back(
                fmt::format("alike: {} and {}", toUtf8(offer[next - 1]), toUtf8(offer[next])));
        }
    }
}

}  // namespace

FaultLines faultsOfEntries(const Catalogue& translation) {
    static const fonts::FontFiles kFonts = fonts::fontFilesIn(QUILLDASH_FONTS);
    static const words::GlyphTest kCanShow = words::glyphsOf({kFonts.mono, kFonts.fallback});
    static const typing::BlockList kBlocked{QUILLDASH_CHECKOUT "/assets/blocked"};
    const typing::BlockList blocked = kBlocked.in(translation.code());
    const typing::WordLanguage* const language = typing::languageWithCode(translation.code());
    auto counts = countsOfForms(translation);
    const auto forms = static_cast<std::size_t>(counts.rbegin()->first + 1);

    FaultLines faults;
    for (const Catalogue::Entry& entry : translation.entries()) {
        const auto require = [&](bool holds, std::string_view fault, std::string_view text) {
            if (!holds) {
                faults.push_back(fmt::format("{}: {} <= {}", fault, text, entry.english));
            }
        };
        require(!entry.isFuzzy, "fuzzy", "");
        require(entry.forms.size() == (entry.many.empty() ? 1 : forms), "plural forms", "");
        for (std::size_t form = 0; form < entry.forms.size(); ++form) {
            const std::string& pattern = entry.forms[form];
            if (pattern.empty()) {
                continue;
            }
            auto names = namesInBraces(pattern);
            if (!entry.many.empty() && counts[static_cast<std::int64_t>(form)] == 1) {
                names.insert("{count}");
            }
            const Text text = toText(pattern);
            require(names == namesInBraces(entry.english + entry.many), "names in braces", pattern);
            require(std::ranges::all_of(text, kCanShow), "not in the fonts", pattern);
            require(!blocked.blocks(text), "on the block list", pattern);
            require(!entry.context.ends_with(" mark") || text.size() == 1, "one sign", pattern);
            if (entry.context.starts_with("typed")) {
                const std::string_view rule = misshapenBy(entry, text);
                require(rule.empty(), rule, pattern);
                require(isOnKeyboard(text, language), "not on the keyboard", pattern);
            }
        }
    }
    return faults;
}

FaultLines faultsAgainstTemplate(const Catalogue& translation, bool hasMenus) {
    static const Catalogue kTemplate{QUILLDASH_CHECKOUT "/assets/translations/quilldash.pot"};
    FaultLines faults;
    for (const Catalogue::Entry& wanted : kTemplate.entries()) {
        const bool isNeeded =
            hasMenus || (wanted.context.starts_with("typed") && wanted.context != "typed list" &&
                         wanted.context != "typed sentence");
        const Catalogue::Entry* const entry =
            translation.entryFor({wanted.english, wanted.context});
        if (isNeeded && (entry == nullptr || entry->many != wanted.many ||
                         std::ranges::any_of(entry->forms, &std::string::empty))) {
            faults.push_back("missing: " + wanted.english);
        }
    }
    for (const Catalogue::Entry& entry : translation.entries()) {
        if (kTemplate.entryFor({entry.english, entry.context}) == nullptr) {
            faults.push_back("stale: " + entry.english);
        }
    }
    return faults;
}

FaultLines faultsOfTypedWords(const TypedLanguage& typed, const typing::WordLanguage& language,
                              const typing::SideWords& side) {
    FaultLines faults;
    checkOffer(
        {typing::moveWordIn(typed, ActionKind::Jump), typing::moveWordIn(typed, ActionKind::Roll),
         typing::moveWordIn(typed, ActionKind::Smash)},
        language, faults);

    std::vector<Text> inRun{side.boost, side.bomb, side.prism, side.super};
    inRun.insert(inRun.end(), side.forks.begin(), side.forks.end());
    for (const run::CardSpec& card : run::kCardSpecs) {
        // Otherwise it takes a word of the list.
        if (const auto word = typed.find(card.word); word || typed.script == Script::Latin) {
            inRun.push_back(word.value_or(toText(card.word.english)));
        }
    }
    checkOffer(inRun, language, faults);

    static const auto kPuzzles = content::loadPuzzles(QUILLDASH_CHECKOUT "/assets/puzzles");
    const auto fire = typed.find(message("typed", "fire"));
    for (const auto& [id, puzzle] : kPuzzles) {
        std::vector<Text> orders;
        for (const puzzle::OrderWord& order : orderWords(puzzle.level, typed)) {
            orders.push_back(order.text);
        }
        checkOffer(orders, language, faults);
        if (fire && orders.back() != *fire) {
            faults.emplace_back(
                "alike: one of Prism's words is the start of another, or is repeated");
        }
    }
    const std::set<std::string> once{faults.begin(), faults.end()};
    return {once.begin(), once.end()};
}

}  // namespace qd::screens
