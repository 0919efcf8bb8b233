#include "typing/matching/side_offers.hpp"

#include <algorithm>
#include <utility>

namespace qd::typing {

void SideOffers::open(Offer offer, std::vector<Text> spellings) {
    slot(offer) = {.state = State::Open, .spellings = std::move(spellings)};
}

void SideOffers::close(Offer offer) {
    Slot& closing = slot(offer);
    if (closing.state == State::Open) {
        closing.state = begun() && closing.furthest > 0 ? State::Lapsing : State::Closed;
    }
}

std::vector<LiveOffer> SideOffers::live(TextView ribbonWord) const {
    std::vector<LiveOffer> offers;
    for (const Offer offer : kOffers) {
        const Slot& offered = slot(offer);
        // While the spelling that is shown waits, so do the others.
        if (offered.state == State::Closed || clashes(textOf(offer), ribbonWord)) {
            continue;
        }
        const auto spelling = std::ranges::find_if(offered.spellings, [&](const Text& text) {
            return rules_.starts(keys_, text) && !clashes(text, ribbonWord);
        });
        if (spelling != offered.spellings.end()) {
            offers.push_back({.offer = offer, .text = *spelling, .typed = keys_.size()});
        }
    }
    return offers;
}

bool SideOffers::clashes(TextView spelling, TextView ribbonWord) const {
    return rules_.starts(spelling, ribbonWord) || rules_.starts(ribbonWord, spelling);
}

std::optional<SideOffers::Progress> SideOffers::press(char32_t key, TextView ribbonWord) {
    keys_.push_back(key);
    const std::vector<LiveOffer> matching = live(ribbonWord);
    if (matching.empty()) {
        keys_.pop_back();
        return std::nullopt;
    }
    Progress progress{.letter = matching.front().text[keys_.size() - 1]};
    for (const LiveOffer& match : matching) {
        Slot& offered = slot(match.offer);
        progress.fresh = progress.fresh || match.typed > offered.furthest;
        offered.furthest = std::max(offered.furthest, match.typed);
        if (match.typed == match.text.size()) {
            progress.finished = match.offer;
        }
    }
    if (progress.finished) {
        slot(*progress.finished).state = State::Closed;
        leave();
    }
    return progress;
}

void SideOffers::leave() {
    keys_.clear();
    for (Slot& offered : slots_) {
        if (offered.state == State::Lapsing) {
            offered.state = State::Closed;
        }
    }
}

}  // namespace qd::typing
