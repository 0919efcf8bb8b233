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
Text forkWordFor(const typing::SideWords& words, const ByWord<Text>& ribbon) {
    return std::ranges::max(words.forks, {}, [&](const Text& side) {
        const auto clashes = [&](const Text& word) {
            return lowerCase(word.front()) == lowerCase(side.front());
        };
        return std::ranges::find_if(ribbon, clashes) - ribbon.begin();
    });
}

std::vector<Text> spellings(typing::Offer offer, const typing::SideWords& words,
                            const ByWord<Text>& ribbon) {
    switch (offer) {
        case typing::Offer::Super:
            return {words.super, U"supersonic", U"super sonic"};
        case typing::Offer::Fork:
            return {forkWordFor(words, ribbon)};
        case typing::Offer::Prism:
            return {words.prism};
        case typing::Offer::Boost:
            return {words.boost};
        default:
            return {words.bomb};
    }
}

}  // namespace

bool SideWordRules::refresh(typing::Matcher& matcher) {
    const std::optional<WordNumber> coming = comingFork(matcher);
    fork_ = coming ? coming : fork_;
    const std::array<bool, typing::kOffers.size()> wanted{
        run_.super.takesPhrase(), coming.has_value(), run_.world.time < prismUntil_,
        run_.arsenal.canBoost(), run_.arsenal.has(PowerUp::Bomb)};
    typing::SideOffers& offers = matcher.offers();
    bool changed = false;
    for (const typing::Offer offer : typing::kOffers) {
        if (wanted.at(static_cast<std::size_t>(offer)) == offers.isOpen(offer)) {
            continue;
        }
        changed = true;
        if (offers.isOpen(offer)) {
            offers.close(offer);
        } else {
            offers.open(offer, spellings(offer, run_.setup.vocabulary->sideWords, matcher.words()));
        }
    }
    return changed;
}

void SideWordRules::onCheckpoint(Rings held, CharRate typing) {
    if (run_.setup.rules.prism && held >= kRingsForPrism &&
        run_.world.time > prismFrom_ + kPrismRest) {
        prismFrom_ = run_.world.time;
        prismUntil_ = prismFrom_ + std::max(kPrismNotice, kShortestNotice / typing);
    }
}

std::optional<WordNumber> SideWordRules::fork() const {
    return fork_ && run_.course.words().has(*fork_) ? fork_ : std::nullopt;
}

double SideWordRules::prismTimeLeft() const {
    return std::max(0.0, (prismUntil_ - run_.world.time) / (prismUntil_ - prismFrom_));
}

std::optional<WordNumber> SideWordRules::comingFork(const typing::Matcher& matcher) const {
    const auto& words = run_.course.words();
    const auto opening = std::ranges::find_if(words, [&](const Stretch& stretch) {
        return stretch.plan.mark == Mark::ForkOpens && !stretch.forkTaken &&
               run_.world.player.distance() < stretch.takeOff + world::Fork::kRamp / 4.0;
    });
    if (opening == words.end()) {
        return std::nullopt;
    }
    const WordNumber word = words.first() + static_cast<std::size_t>(opening - words.begin());
    const Chars notice = std::max(run_.pace.suits() * kForkNotice, kShortestNotice);
    const bool near =
        opening->end - matcher.caret() <= notice || matcher.offers().isOpen(typing::Offer::Fork);
    return near && matcher.current() <= word + 1 ? std::optional{word} : std::nullopt;
}

}  // namespace qd::run
