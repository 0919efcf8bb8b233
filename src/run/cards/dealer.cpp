#include "run/cards/dealer.hpp"

#include <algorithm>
#include <utility>

namespace qd::run {
namespace {

/// An offer lasts for so many words, and so long, which gives a fast typist time to look up.
constexpr double kWordsToLapse = 4.0;
constexpr Seconds kShortestOffer{3.5};

/// None if the player may lack its keys, or it could be taken for one of `others`.
std::optional<Text> typedNameOf(const CardSpec& card, const RunSetup& setup,
                                std::span<const Text> others) {
    const TypedLanguage language = setup.vocabulary->typedLanguage();
    std::vector<Text> names = language.findEach(card.word);
    if (names.empty() && language.script == Script::Latin) {
        names.push_back(toText(card.word.english));
    }
    const auto clashes = [&](const Text& other) {
        return setup.typing.starts(other, names.front()) ||
               setup.typing.starts(names.front(), other);
    };
    if (names.size() != 1 || setup.rules.ownWordsOnly || std::ranges::any_of(others, clashes)) {
        return std::nullopt;
    }
    return names.front();
}

}  // namespace

Dealer::Dealer(const RunSetup& setup, Seed seed, Events& events)
    : setup_{setup}, events_{events}, random_{seed}, words_{setup, random_.split()} {
    for (const CardSpec& card : kCardSpecs) {
        const bool addsKeys =
            std::ranges::count(card.rules, Effect::Ornament, &CardRule::effect) > 0;
        if (!(addsKeys && setup.rules.ownWordsOnly) &&
            std::ranges::count(setup.cards, card.name) == 0 &&
            std::ranges::count(setup.lockedCards, card.name) == 0) {
            deck_.insert(
                deck_.begin() + static_cast<std::ptrdiff_t>(random_.below(deck_.size() + 1)),
                &card);
        }
    }
}

void Dealer::offer(std::size_t count, int picks, Seconds clock) {
    choices_.clear();
    CardsOffered offered;
    std::vector<Text> words;
    // A full offer is drawn whatever is shown, so that a boss that fled changes no later one.
    for (std::size_t place = 0; place < std::min(kCardsInOffer, deck_.size()); ++place) {
        const CardSpec* card = deck_.front();
        deck_.pop_front();
        deck_.push_back(card);
        if (place < count) {
            const auto name = typedNameOf(*card, setup_, words);
            words.push_back(name ? *name : words_.next(words));
            choices_.push_back({card, words.back()});
            offered.choices.push_back(card->name);
        }
    }
    picksLeft_ = std::min(picks, static_cast<int>(choices_.size()));
    wordsTyped_ = 0;
    offeredAt_ = clock;
    shareLeft_ = 1.0;
    if (isOffering()) {
        events_.emplace_back(std::move(offered));
    }
}

const CardSpec* Dealer::take(std::size_t place) {
    // A word that was begun may be finished after the offer has lapsed.
    const CardSpec* card =
        place < choices_.size() ? std::exchange(choices_[place].card, nullptr) : nullptr;
    if (card != nullptr) {
        picksLeft_ = std::max(0, picksLeft_ - 1);
        std::erase(deck_, card);
        events_.emplace_back(CardTaken{card->name});
    }
    return card;
}

void Dealer::onWord(Seconds clock) {
    shareLeft_ =
        1.0 - std::min({1.0, ++wordsTyped_ / kWordsToLapse, (clock - offeredAt_) / kShortestOffer});
    picksLeft_ = shareLeft_ > 0.0 ? picksLeft_ : 0;
}

}  // namespace qd::run
