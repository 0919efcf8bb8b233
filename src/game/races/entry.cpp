#include "game/races/entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/errors.hpp"
#include "game/lists.hpp"
#include "game/typing_test/passages.hpp"
#include "game/typing_test/text.hpp"
#include "typing/word_source.hpp"

namespace qd::game {
namespace {

/// To the protocol's precision, or the host's deadlines would differ from the player's.
std::optional<Wpm> asSent(std::optional<Wpm> speed) {
    return speed ? std::optional{Wpm{std::round(speed->value * 100.0) / 100.0}} : std::nullopt;
}

/// Up to the first word that ends beyond what a timed race takes.
void cutToTime(std::vector<Text>& words, Wpm speed) {
    const Chars wanted = toCharRate(speed) * race::kRaceTime;
    std::size_t count = 1;
    while (count < words.size() && race::lengthOf(std::span{words}.first(count)) < wanted) {
        ++count;
    }
    words.resize(count);
}

void writeFromList(race::Heat& heat, Services& services, const RunRequest& request, Wpm speed) {
    const auto list = listFor(services, request);
    const TestKind& kind = request.test;
    const auto blocked =
        std::make_shared<typing::BlockList>(services.blocked()->in(list->language));
    const int count = std::min(kind.count.value_or(race::kMostRaceWords), race::kMostRaceWords);
    heat.language = list->language;
    heat.casing = list->casing;
    heat.words =
        makeText({.entries = list->entries,
                  .script = list->script,
                  .language = list->language,
                  .casing = list->casing,
                  .blocked = blocked},
                 {static_cast<std::size_t>(count), kind.punctuation, kind.numbers}, heat.seed);
    // Other people's children will read it.
    heat.words = race::fitWords(heat.words, *blocked);
    heat.blocked = blocked;
    if (heat.words.empty()) {
        throw BadInput{fmt::format("{}: none of its words can be used in a race", list->name)};
    }
    if (!kind.count) {
        cutToTime(heat.words, speed);
    }
}

}  // namespace

std::optional<Wpm> usualSpeedOn(const Services& services, const RunRequest& request,
                                const Text& list) {
    return asSent(request.typistSpeed
                      ? request.typistSpeed
                      : services.trainer.history().profile().recentSpeed(toUtf8(list)));
}

race::Entrant entrantFor(Services& services, const RunRequest& request) {
    return {.racer = {.name = toText(services.trainer.history().profileName()),
                      .runner = services.progress().outfit.runner,
                      .usual = usualSpeedOn(services, request, listNameFor(services, request))},
            .difficulty = request.difficulty.value_or(services.settings.difficulty),
            .pace = asSent(request.pace ? request.pace : services.settings.pace),
            .typing = services.settings.typing};
}

Text listNameFor(const Services& services, const RunRequest& request) {
    return toText(request.test.passage ? "english" : recordedNameFor(services, request));
}

race::Heat heatFor(Services& services, const RunRequest& request,
                   std::span<const race::Racer> racers, bool handicap) {
    const TestKind& kind = request.test;
    const Seed seed = request.seed ? *request.seed : services.seeds.split();
    const std::size_t zone =
        request.zone ? indexOf(*request.zone) : Random{seed}.below(services.zones.size());
    race::Heat heat{.seed = seed,
                    .zone = services.zones.at(zone).name,
                    .list = listNameFor(services, request),
                    .strictCase = kind.punctuation || kind.passage,
                    .handicap = handicap};
    if (kind.passage) {
        const auto words =
            typing::wordsIn(pickPassage(services.folders.assets, *kind.passage, seed).text);
        heat.words.assign(words.begin(), words.end());
        heat.blocked = services.blocked();
    } else {
        writeFromList(heat, services, request, speedToWriteFor(racers, handicap));
    }
    return heat;
}

PreparedRun prepareRace(Services& services, const RunRequest& request, const race::Leg& leg,
                        const race::Entrant& entrant) {
    PreparedRun run =
        prepareRun(services, request, {.name = toUtf8(leg.heat.list), .entries = leg.heat.words});
    run.setup = setupFor(leg, entrant, services.zones);
    run.setup.trail = services.progress().outfit.trail;
    run.report.run.seed = run.setup.seed;
    run.report.vocabulary = run.setup.vocabulary;
    return run;
}

}  // namespace qd::game
