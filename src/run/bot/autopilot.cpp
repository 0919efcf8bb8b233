#include "run/bot/autopilot.hpp"

namespace qd::run {
namespace {

/// One of `count`, which the seed and `question` decide.
std::size_t whim(const Run& run, std::size_t question, std::size_t count) {
    constexpr std::size_t kPrime = 1'000'003;
    return Random{Seed{static_cast<std::size_t>(run.state().setup.seed) * kPrime + question}}.below(
        count);
}

bool wantsCard(const Run& run, std::size_t place) {
    const RunState state = run.state();
    const auto& choices = state.dealer.choices();
    std::size_t wanted = whim(run, state.hand.cards().size(), choices.size());
    for (std::size_t tries = 0; tries < choices.size() && choices[wanted].card == nullptr;
         ++tries) {
        wanted = (wanted + 1) % choices.size();
    }
    return place == wanted;
}

bool wants(const Run& run, typing::Offer offer) {
    const RunState state = run.state();
    if (const auto card = placeAmong(typing::kCardOffers, offer)) {
        return wantsCard(run, *card);
    }
    if (const auto body = placeAmong(typing::kTargetOffers, offer)) {
        const auto* swarm = std::get_if<Swarm>(&state.boss.guard()->state());
        return swarm != nullptr && swarm->charged == *body &&
               state.boss.lastTargetAt() != state.matcher.current();
    }
    if (offer == typing::Offer::Fork) {
        return whim(run, static_cast<std::size_t>(state.sideWords.fork().value_or(WordNumber{})),
                    4) > 0;
    }
    // An ordinary rise is too short for the phrase.
    return offer != typing::Offer::Super || run.superForm().isLeaping();
}

Stroke nextKeyIn(const typing::Editor& editor) {
    const typing::Editor::Word& word = editor.words()[editor.at()];
    if (!editor.startsRight(word)) {
        return Command::Backspace;
    }
    return Typed{editor.isWhole(word) ? U' ' : plainKey(word.text[word.typed.size()])};
}

}  // namespace

std::optional<Stroke> suggestKey(const Run& run) {
    const typing::Matcher& matcher = run.state().matcher;
    if (run.phase() == Phase::Over || matcher.atEnd()) {
        return std::nullopt;
    }
    if (matcher.editor() != nullptr) {
        return nextKeyIn(*matcher.editor());
    }
    if (matcher.welcomesSpace() && !matcher.offers().begun()) {
        return Typed{U' '};
    }
    for (const typing::LiveOffer& live : matcher.liveOffers()) {
        // One that has parted from the ribbon is finished.
        if (wants(run, live.offer) || live.typed > matcher.typed()) {
            return Typed{plainKey(live.text[live.typed])};
        }
    }
    const WordNumber word = matcher.current();
    const TextView other = matcher.otherOf(word);
    if (!other.empty() && !matcher.offers().begun() &&
        whim(run, static_cast<std::size_t>(word), 3) > 0) {
        return Typed{plainKey(other.front())};
    }
    return Typed{plainKey(matcher.words()[word][matcher.typed()])};
}

}  // namespace qd::run
