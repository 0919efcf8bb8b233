#include "screens/play/offers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/language/translation.hpp"

namespace qd::screens::play {
namespace {

struct DareLook {
    Badge badge{};
    Message rule;
};

DareLook lookOf(Dare dare) {
    constexpr std::array kLooks{DareLook{Badge::Clean, message("Dare: make no slip")},
                                DareLook{Badge::Fast, message("Dare: type a tenth faster")},
                                DareLook{Badge::Fog, message("Dare: type through fog")}};
    return kLooks.at(static_cast<std::size_t>(dare));
}

Text promiseOf(run::Prize prize) {
    constexpr std::array kPowerUps{message("Win: a shield"), message("Win: heavy quills"),
                                   message("Win: homing missiles"), message("Win: piercing quills"),
                                   message("Win: a bomb")};
    switch (prize.kind) {
        case run::Prize::Kind::Rings:
            return trPlural("Win: {count} ring", "Win: {count} rings", run::Prize::kRings.value);
        case run::Prize::Kind::Fuel:
            return tr("Win: a full tank");
        case run::Prize::Kind::PowerUp:
            return tr(kPowerUps.at(static_cast<std::size_t>(prize.powerUp)));
        case run::Prize::Kind::Carry:
            break;
    }
    return tr("Win: a higher multiplier");
}

/// Its word and how far it is typed, if it can be seen at all.
std::optional<OfferView> progressOf(const typing::Matcher& matcher, typing::Offer offer) {
    const std::vector<typing::LiveOffer> live = matcher.liveOffers();
    OfferView view{.id = static_cast<std::size_t>(offer)};
    if (const auto begun = std::ranges::find(live, offer, &typing::LiveOffer::offer);
        begun != live.end()) {
        view.text = begun->text;
        view.typed = begun->typed;
        return view;
    }
    const typing::SideOffers& offers = matcher.offers();
    if (!offers.isOpen(offer)) {
        return std::nullopt;
    }
    // In the middle of a word it stays lit, or it would flicker with every key.
    view.text = offers.textOf(offer);
    view.live = !matcher.atEnd() && !offers.clashes(view.text, matcher.words()[matcher.current()]);
    return view;
}

void explainFork(const run::RunState& run, OfferView& view) {
    view.kind = Badge::Fork;
    if (const auto fork = run.sideWords.fork()) {
        const run::PlannedWord& plan = run.course[*fork].plan;
        view.kind = lookOf(plan.dare).badge;
        view.notes = {tr(lookOf(plan.dare).rule), promiseOf(plan.prize),
                      tr("Fail: lose your combo")};
    }
}

void explainTarget(const run::RunState& run, std::optional<std::size_t> body, OfferView& view) {
    const auto& guard = run.boss.guard();
    const auto* swarm = guard ? std::get_if<run::Swarm>(&guard->state()) : nullptr;
    view.kind = Badge::Boss;
    view.charged = swarm != nullptr && swarm->charged == body;
    view.notes = {view.charged ? tr("Hit this one now!") : tr("Not charged yet")};
    if (view.charged) {
        view.timeLeft = swarm->left / swarm->period;
    }
}

void explain(const run::Run& run, typing::Offer offer, OfferView& view) {
    const run::RunState& state = run.state();
    switch (offer) {
        case typing::Offer::Super:
            view.kind = Badge::Super;
            view.notes = {view.live ? tr("Go super") : tr("Type it in the next jump")};
            view.timeLeft = run.superForm().riseLeft();
            break;
        case typing::Offer::Fork:
            explainFork(state, view);
            break;
        case typing::Offer::Prism:
            view.kind = Badge::Prism;
            view.notes = {state.tally.emeralds < kAllEmeralds ? tr("A puzzle for an emerald")
                                                              : tr("A puzzle for a life")};
            view.timeLeft = state.sideWords.prismTimeLeft();
            break;
        case typing::Offer::Boost:
            view.kind = Badge::Boost;
            view.notes = {tr("More time, more rings")};
            break;
        case typing::Offer::Bomb:
            view.kind = Badge::Bomb;
            view.notes = {tr("Blast the way clear")};
            break;
        default:
            explainTarget(state, placeAmong(typing::kTargetOffers, offer), view);
            break;
    }
}

std::optional<OfferView> superOffer(const run::Run& run) {
    const run::RunState& state = run.state();
    auto view = progressOf(state.matcher, typing::Offer::Super);
    if (state.setup.rules.writesSuper) {
        // Letters that it shares with the ribbon's word are not a sign that it is being typed.
        return view && view->typed > state.matcher.typed() ? view : std::nullopt;
    }
    if (!view && run.superForm().wouldLeap()) {
        view = {.text = state.setup.vocabulary->sideWords.super, .live = false};
    }
    return view;
}

}  // namespace

std::vector<OfferView> describeSideWords(const run::Run& run) {
    std::vector<OfferView> views;
    for (const typing::Offer offer : typing::kOffers) {
        auto view = offer == typing::Offer::Super ? superOffer(run)
                                                  : progressOf(run.state().matcher, offer);
        if (view && !placeAmong(typing::kCardOffers, offer)) {
            explain(run, offer, *view);
            views.push_back(std::move(*view));
        }
    }
    return views;
}

std::optional<CardOfferView> describeCardOffer(const run::Run& run) {
    const run::RunState& state = run.state();
    const std::vector<run::Dealer::Choice>& choices = state.dealer.choices();
    std::vector<OfferedCard> cards;
    for (std::size_t place = 0; place < choices.size(); ++place) {
        const run::CardSpec* card = choices[place].card;
        const auto word = progressOf(state.matcher, typing::kCardOffers.at(place));
        // A word that was begun may be finished after the offer has lapsed.
        if (card != nullptr && (word || state.dealer.isOffering())) {
            cards.push_back({.card = {card->name, card->family},
                             .place = place,
                             .word = choices[place].word,
                             .typed = word ? word->typed : 0,
                             .effect = tr(card->text),
                             .live = !word || word->live});
        }
    }
    if (cards.empty()) {
        return std::nullopt;
    }
    return CardOfferView{.title = tr("Pick a card"),
                         .cards = std::move(cards),
                         .places = choices.size(),
                         .shareLeft = state.dealer.shareLeft()};
}

std::optional<DareView> describeDare(const run::Run& run) {
    const run::Choices& choices = run.state().choices;
    if (!choices.dare()) {
        return std::nullopt;
    }
    const DareLook look = lookOf(*choices.dare());
    DareView view{.badge = look.badge, .rule = tr(look.rule)};
    if (choices.isInForce(Dare::Fast)) {
        view.lead = choices.lead(run.clock());
    }
    return view;
}

std::string spriteOf(run::Prize prize) {
    switch (prize.kind) {
        case run::Prize::Kind::Rings:
            return "icon-rings";
        case run::Prize::Kind::Fuel:
            return "icon-fuel";
        case run::Prize::Kind::PowerUp:
            return "icon-" + std::string{nameOf(prize.powerUp)};
        case run::Prize::Kind::Carry:
            break;
    }
    return "badge-carry";
}

}  // namespace qd::screens::play
