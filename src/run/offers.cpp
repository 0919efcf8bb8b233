// The part of `Run` that deals with what is typed beside the ribbon: side words, cards and Prism.

#include <utility>

#include "run/run.hpp"

namespace qd::run {
namespace {

/// What remains to be typed of each live word, the ribbon's first.
std::vector<std::string> promptsOf(const typing::Matcher& matcher) {
    std::vector<std::string> prompts;
    if (!matcher.atEnd()) {
        prompts.push_back(toUtf8(matcher.restOfWord()));
        if (const TextView other = matcher.otherOf(matcher.current()); !other.empty()) {
            prompts.push_back(toUtf8(other));
        }
    }
    for (const typing::LiveOffer& offer : matcher.liveOffers()) {
        prompts.push_back(toUtf8(offer.text.substr(offer.typed)));
    }
    return prompts;
}

}  // namespace

void Run::takeOffer(typing::Offer offer) {
    switch (offer) {
        case typing::Offer::Super:
            super_.onPhrase();
            break;
        case typing::Offer::Fork:
            if (const auto fork = sideWords_.fork()) {
                sideWords_.takeFork();
                choices_.takeDare(*fork, matcher_.current(), stride_.usualRate(), clock());
            }
            break;
        case typing::Offer::Prism:
            sideWords_.takePrism();
            askForPrism();
            break;
        case typing::Offer::Boost:
            arsenal_.boost();
            pace_.doubleBank(true);
            events_.emplace_back(BoostBegan{});
            break;
        case typing::Offer::Bomb:
            combat_.bomb(matcher_.current());
            break;
        default:
            if (const auto body = placeAmong(typing::kTargetOffers, offer)) {
                boss_.onTarget(*body, matcher_.current());
            } else if (const CardSpec* card =
                           dealer_.take(*placeAmong(typing::kCardOffers, offer))) {
                hand_.take(*card);
                pace_.refill(matcher_.caret());
            }
            break;
    }
}

void Run::offerCards(std::size_t count) {
    dealer_.offer(count, hand_.has(Effect::ExtraPick) ? 2 : 1, clock());
}

void Run::askForPrism() {
    prismRequested_ = true;
    door_ = nullptr;
    stopClock();
    phase_ = Phase::Waiting;
    // Coming back cold from a puzzle must not cost a crash.
    pace_.refill(matcher_.caret());
}

void Run::returnFromPrism(bool won) {
    const std::size_t reported = events_.size();
    if (isAtDoor()) {
        door_->onPuzzleLeft(won);
    } else if (won && tally_.emeralds < kAllEmeralds) {
        tally_.winEmerald(world_.heroPlace(), events_);
    } else if (won) {
        tally_.gainLife(events_);
    }
    if (won && setup_.rules.extras && !isAtDoor()) {
        offerCards(Dealer::kCardsInOffer);
        sideWords_.refresh(matcher_);
    }
    // The stage has announced prompts of its own meanwhile.
    prompts_.clear();
    announcePrompts();
    reviewEvents(reported);
}

void Run::announcePrompts() {
    if (auto prompts = promptsOf(matcher_); prompts != prompts_) {
        prompts_ = prompts;
        events_.emplace_back(PromptsChanged{std::move(prompts)});
    }
}

}  // namespace qd::run
