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

}  // namespace

bool SideWordRules::refresh(typing::Matcher& matcher) {
    const std::optional<WordNumber> coming = comingFork(matcher);
    fork_ = coming ? coming : fork_;
    typing::SideOffers& offers = matcher.offers();
    bool changed = false;
    using Spellings = std::initializer_list<TextView>;
    const auto keep = [&](typing::Offer offer, bool wanted, Spellings spellings) {
        // A new offer of cards can replace one that is open.
        const bool isStale = offer >= typing::Offer::Card1 && offers.isOpen(offer) &&
                             offers.textOf(offer) != *spellings.begin();
        changed = changed || isStale || wanted != offers.isOpen(offer);
        if (wanted && (isStale || !offers.isOpen(offer))) {
            offers.open(offer, std::vector<Text>(spellings.begin(), spellings.end()));
        } else if (!wanted && offers.isOpen(offer)) {
            offers.close(offer);
        }
    };
    const typing::SideWords& words = run_.setup.vocabulary->sideWords;
    keep(typing::Offer::Super, run_.super.takesPhrase(),
         {words.super, U"supersonic", U"super sonic"});
    keep(typing::Offer::Fork, coming.has_value(),
         {coming ? forkWordFor(words, matcher.words()) : U""});
    keep(typing::Offer::Prism, run_.world.time < prismUntil_, {words.prism});
    keep(typing::Offer::Boost, run_.arsenal.canBoost(), {words.boost});
    keep(typing::Offer::Bomb, run_.arsenal.has(PowerUp::Bomb), {words.bomb});
    const std::vector<Text>& targets = run_.boss.targets();
    const std::vector<Dealer::Choice>& cards = run_.dealer.choices();
    for (std::size_t place = 0; place < typing::kCardOffers.size(); ++place) {
        const bool isTarget = place < targets.size();
        keep(typing::kTargetOffers.at(place), isTarget,
             {isTarget ? TextView{targets[place]} : U""});
        const bool isCard =
            run_.dealer.isOffering() && place < cards.size() && cards[place].card != nullptr;
        keep(typing::kCardOffers.at(place), isCard, {isCard ? TextView{cards[place].word} : U""});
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
    const auto word = run_.course.words().firstWhere([&](const Stretch& stretch) {
        return stretch.plan.mark == Mark::ForkOpens && !stretch.forkTaken &&
               run_.world.player.distance() < stretch.takeOff + world::Fork::kRamp / 4.0;
    });
    if (!word || word == forkTaken_ || matcher.current() > *word + 1) {
        return std::nullopt;
    }
    const Chars notice = std::max(run_.pace.suits() * kForkNotice, kShortestNotice);
    const bool near = run_.course[*word].end - matcher.caret() <= notice;
    return near || matcher.offers().isOpen(typing::Offer::Fork) ? word : std::nullopt;
}

}  // namespace qd::run
