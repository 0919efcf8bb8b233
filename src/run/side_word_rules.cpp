#include "run/side_word_rules.hpp"

#include <algorithm>

namespace qd::run {
namespace {

/// A fork is offered this long before its ramp, and for two words at least.
constexpr Seconds kForkNotice{4.5};
constexpr Rings kRingsForPrism{30};
constexpr Seconds kPrismNotice{6.0};
constexpr Chars kShortestNotice{14.0};
/// So that the offer stays a treat.
constexpr Seconds kPrismRest{70.0};

/// The fork word whose first letter is furthest from coming up on the ribbon.
Text forkWordFor(const RunState& run) {
    const auto wordsUntilClash = [&](const Text& side) {
        const auto& words = run.matcher.words();
        return std::ranges::find_if(words,
                                    [&](const Text& word) {
                                        return lowerCase(word.front()) == lowerCase(side.front());
                                    }) -
               words.begin();
    };
    return std::ranges::max(run.setup.vocabulary->sideWords.forks, {}, wordsUntilClash);
}

}  // namespace

bool OfferDesk::refresh(RunState& run, const SuperForm& super) {
    const std::optional<WordNumber> coming = comingFork(run);
    fork_ = coming ? coming : fork_;
    const std::array<bool, typing::kOffers.size()> wanted{
        super.takesPhrase(run), coming.has_value(), run.runningTime < prismUntil_,
        run.arsenal.canBoost(), run.arsenal.has(PowerUp::Bomb)};
    typing::SideOffers& offers = run.matcher.offers();
    bool changed = false;
    for (const typing::Offer offer : typing::kOffers) {
        if (wanted.at(static_cast<std::size_t>(offer)) == offers.isOpen(offer)) {
            continue;
        }
        changed = true;
        if (offers.isOpen(offer)) {
            offers.close(offer);
        } else {
            offers.open(offer, spellings(run, offer));
        }
    }
    return changed;
}

void OfferDesk::onCheckpoint(const RunState& run) {
    if (run.setup.rules.prism && run.tally.rings >= kRingsForPrism &&
        run.runningTime > prismFrom_ + kPrismRest) {
        prismFrom_ = run.runningTime;
        prismUntil_ = prismFrom_ + std::max(kPrismNotice, kShortestNotice / run.stride.usualRate());
    }
}

void OfferDesk::takeFork(RunState& run) {
    if (!fork_ || !run.course.words().has(*fork_)) {
        return;
    }
    run.stretch(*fork_).forkTaken = true;
    if (run.course.isBuilt(*fork_) && run.world.fork) {
        run.world.fork->taken = true;
    }
    run.events.emplace_back(ForkTaken{});
}

double OfferDesk::prismTimeLeft(const RunState& run) const {
    return std::max(0.0, (prismUntil_ - run.runningTime) / (prismUntil_ - prismFrom_));
}

std::optional<WordNumber> OfferDesk::comingFork(const RunState& run) {
    const auto& words = run.course.words();
    const auto opening = std::ranges::find_if(words, [&](const Stretch& stretch) {
        return stretch.plan.mark == Mark::ForkOpens && !stretch.forkTaken &&
               run.world.player.distance() < stretch.takeOff + world::Fork::kRamp / 4.0;
    });
    if (opening == words.end()) {
        return std::nullopt;
    }
    const WordNumber word = words.first() + static_cast<std::size_t>(opening - words.begin());
    const Chars notice = std::max(run.pace.suits() * kForkNotice, kShortestNotice);
    const bool near = opening->end - run.matcher.caret() <= notice ||
                      run.matcher.offers().isOpen(typing::Offer::Fork);
    return near && run.matcher.current() <= word + 1 ? std::optional{word} : std::nullopt;
}

std::vector<Text> OfferDesk::spellings(const RunState& run, typing::Offer offer) {
    const typing::SideWords& words = run.setup.vocabulary->sideWords;
    switch (offer) {
        case typing::Offer::Super:
            return {words.super, U"supersonic", U"super sonic"};
        case typing::Offer::Fork:
            return {forkWordFor(run)};
        case typing::Offer::Prism:
            return {words.prism};
        case typing::Offer::Boost:
            return {words.boost};
        default:
            return {words.bomb};
    }
}

}  // namespace qd::run
