#include "run/acts/act_words.hpp"

#include <algorithm>

namespace qd::run {
namespace {

/// A list with fewer words of a kind lends its nearest ones.
constexpr std::size_t kFewestOfAKind = 12;
/// A list may have a million, and an act must start at once.
constexpr std::size_t kMostEntriesSearched = 20'000;
constexpr std::size_t kEnormousLetters = 12;
/// An enormous word takes about this long, within what the list has.
constexpr Seconds kEnormousTime{4.0};

/// How far a word is from being of the kind. Zero if it is.
std::size_t misfit(const Text& word, WordKind kind, const RunSetup& setup) {
    const auto outside = [&word](const Text& hand) {
        return static_cast<std::size_t>(std::ranges::count_if(
            lowerCase(word), [&hand](char32_t letter) { return hand.find(letter) == Text::npos; }));
    };
    switch (kind) {
        case WordKind::LeftHand:
            return outside(setup.leftHand);
        case WordKind::RightHand:
            return outside(setup.rightHand);
        case WordKind::TwoLetters:
            return std::max<std::size_t>(word.size(), 2) - std::min<std::size_t>(word.size(), 2);
        case WordKind::Enormous:
            return kEnormousLetters - std::min(word.size(), kEnormousLetters);
        default:
            return 0;
    }
}

}  // namespace

ActWords::ActWords(const RunSetup& setup, Seed seed) : setup_{setup}, random_{seed} {
    if (setup.rules.ownWordsOnly) {
        std::set<char32_t> keys{U' '};
        for (const Text& entry : setup.vocabulary->entries) {
            keys.insert(entry.begin(), entry.end());
        }
        keys_.assign(keys.begin(), keys.end());
    }
}

bool ActWords::serves(const ActPart& part) const {
    if (part.words == WordKind::Digits && setup_.rules.ownWordsOnly) {
        return false;
    }
    return part.words != WordKind::Any || !ownListOf(part).empty();
}

bool ActWords::canType(TextView text) const {
    if (setup_.rules.ownWordsOnly) {
        return text.find_first_not_of(keys_) == TextView::npos;
    }
    return std::ranges::all_of(text, [this](char32_t character) {
        return !isLetter(character) || scriptOf(character) == setup_.vocabulary->script;
    });
}

std::vector<Text> ActWords::ownListOf(const ActPart& part) const {
    Text line;
    for (const Text& word : part.list) {
        line += (line.empty() ? U"" : U", ") + word;
    }
    std::vector<Text> list =
        setup_.vocabulary->typedLanguage().findEach({toUtf8(line), kActListContext});
    list = list.empty() ? part.list : list;
    const auto isTypable = [this](const Text& word) { return canType(word); };
    return std::ranges::all_of(list, isTypable) ? list : std::vector<Text>{};
}

Text ActWords::next(const ActPart& part, typing::WordLength length, CharRate speed) {
    if (part.words == WordKind::Digits) {
        return code(speed);
    }
    if (part.words == WordKind::Threes && copies_ > 0) {
        --copies_;
        return original_;
    }
    if (part.words == WordKind::Enormous) {
        const auto letters = static_cast<std::size_t>((speed * kEnormousTime).value);
        length = {letters, std::max(letters + 4, kEnormousLetters)};
    }
    original_ = sourceFor(part).next(length);
    copies_ = part.words == WordKind::Threes ? 2 : 0;
    return original_;
}

typing::WordSource& ActWords::sourceFor(const ActPart& part) {
    if (!sources_.contains(&part)) {
        auto chosen = std::make_shared<typing::Vocabulary>();
        chosen->entries = ownListOf(part);
        if (chosen->entries.empty()) {
            chosen->entries = bestFor(part.words);
        }
        chosen->blocked = setup_.vocabulary->blocked;
        sources_.try_emplace(&part, std::move(chosen), random_.split());
    }
    return sources_.at(&part);
}

std::vector<Text> ActWords::bestFor(WordKind kind) const {
    const std::vector<Text>& entries = setup_.vocabulary->entries;
    std::set<std::pair<std::size_t, Text>> ranked;
    for (const Text& entry :
         std::span{entries}.first(std::min(entries.size(), kMostEntriesSearched))) {
        for (Text& word : typing::wordsIn(entry)) {
            const bool stutters = kind == WordKind::Threes && setup_.vocabulary->blocked &&
                                  setup_.vocabulary->blocked->blocksPair(word, word);
            const std::size_t distance = stutters ? Text::npos : misfit(word, kind, setup_);
            ranked.emplace(distance, std::move(word));
        }
    }
    std::vector<Text> best;
    for (const auto& [distance, word] : ranked) {
        if (distance > 0 && best.size() >= (distance == Text::npos ? 1 : kFewestOfAKind)) {
            break;
        }
        best.push_back(word);
    }
    return best;
}

Text ActWords::code(CharRate speed) {
    // Two digits at 12 wpm, and four from 70 up.
    const auto digits = static_cast<std::size_t>(std::min(2.0 + speed.value / 2.9, 4.0));
    const auto& blocked = setup_.vocabulary->blocked;
    Text code(digits, U'0');
    do {
        for (char32_t& digit : code) {
            digit = U'0' + static_cast<char32_t>(random_.below(10));
        }
    } while (blocked && blocked->blocks(code));
    return code;
}

}  // namespace qd::run
