#include "run/bot/autopilot.hpp"

namespace qd::run {

std::optional<Stroke> suggestKey(const Run& run) {
    const typing::Matcher& matcher = run.state().matcher;
    if (run.phase() == Phase::Over || matcher.atEnd()) {
        return std::nullopt;
    }
    if (matcher.welcomesSpace() && !matcher.offers().begun()) {
        return Typed{U' '};
    }
    for (const typing::LiveOffer& live : matcher.liveOffers()) {
        // An ordinary rise is too short for the phrase.
        if (live.offer != typing::Offer::Super || run.superForm().isLeaping()) {
            return Typed{plainKey(live.text[live.typed])};
        }
    }
    return Typed{plainKey(matcher.words()[matcher.current()][matcher.typed()])};
}

}  // namespace qd::run
