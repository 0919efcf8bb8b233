#include "race/heat.hpp"

#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>

#include "run/course/hazard_picker.hpp"

namespace qd::race {
namespace {

/// How far on in the text a last word is looked for, to fill a leg to the letter.
constexpr std::ptrdiff_t kWordsToFitFrom = 24;
constexpr double kRaceHazardChance = 0.45;

/// Hazards that leave the track as it is, on words that do not depend on who types them.
class RacePlanner final : public run::Planner {
public:
    RacePlanner(const run::RunSetup& setup, Seed seed)
        : setup_{setup}, random_{seed}, hazards_{setup.rules, random_.split()} {}

    bool exhausted() const override { return next_ == total(); }
    std::size_t total() const override { return setup_.vocabulary->entries.size(); }

    run::PlannedWord next(const run::Outlook& /*outlook*/) override {
        run::PlannedWord word{.text = setup_.vocabulary->entries.at(next_++),
                              .zone = setup_.firstZone};
        if (!std::exchange(rests_, false) && random_.chance(kRaceHazardChance) && !exhausted()) {
            hazards_.pick(word, setup_.zones.at(indexOf(word.zone)).hazards, run::HazardSite::Fork,
                          toCharRate(kNewcomersSpeed));
            rests_ = true;
        }
        return word;
    }

private:
    const run::RunSetup& setup_;
    Random random_;
    run::HazardPicker hazards_;
    std::size_t next_{};
    bool rests_ = true;
};

std::unique_ptr<run::Planner> planRace(const run::RunSetup& setup, Seed seed) {
    return std::make_unique<RacePlanner>(setup, seed);
}

/// Gentle and open, so that every lane stays in sight.
std::vector<run::TerrainPiece> raceGround() {
    const auto swell = [](Px length, double slope) {
        return run::TerrainPiece{
            .bends = {{length, degrees(slope)}, {length * 2.0, degrees(-slope)}, {length, {}}}};
    };
    return {swell(420_px, 5.0), swell(360_px, -6.0), swell(600_px, 3.0)};
}

bool mayFollow(std::span<const Text> before, const Text& word, const typing::BlockList& blocked) {
    constexpr std::size_t kLongestSpelt = 12;
    // A word can be spelt out in single letters.
    Text spelt = word;
    for (auto last = before.rbegin(); word.size() == 1 && last != before.rend() &&
                                      last->size() == 1 && spelt.size() < kLongestSpelt;
         ++last) {
        if (blocked.blocks(spelt.insert(0, *last))) {
            return false;
        }
    }
    return !blocked.blocks(word) && (before.empty() || !blocked.blocksPair(before.back(), word));
}

std::vector<Text> wordsWithin(const Heat& heat, Chars goal) {
    const std::vector<Text>& words = heat.words;
    auto end = words.begin() + 1;
    auto room = static_cast<std::ptrdiff_t>(goal.value) - std::ssize(words.front());
    for (; end != words.end() && std::ssize(*end) < room; ++end) {
        room -= std::ssize(*end) + 1;
    }
    std::vector<Text> within{words.begin(), end};
    TextView last;
    for (const Text& word :
         std::ranges::subrange{end, end + std::min(kWordsToFitFrom, words.end() - end)}) {
        if (std::ssize(word) < room && word.size() > last.size() &&
            (!heat.blocked || mayFollow(within, word, *heat.blocked))) {
            last = word;
        }
    }
    if (!last.empty()) {
        within.emplace_back(last);
    }
    return within;
}

}  // namespace

std::vector<Text> fitWords(const std::vector<Text>& words, const typing::BlockList& blocked) {
    std::vector<Text> fit;
    for (const Text& word : words) {
        if (mayFollow(fit, word, blocked)) {
            fit.push_back(word);
        }
    }
    return fit;
}

Chars lengthOf(std::span<const Text> words) {
    Chars length{-1.0};
    for (const Text& word : words) {
        length += Chars{static_cast<double>(word.size() + 1)};
    }
    return length;
}

Wpm speedToWriteFor(std::span<const Racer> racers, bool handicap) {
    std::vector<Wpm> speeds(racers.size());
    std::ranges::transform(racers, speeds.begin(), &Racer::speed);
    std::ranges::sort(speeds);
    return handicap ? speeds.back() : speeds[(speeds.size() - 1) / 2];
}

Leg legOf(const Heat& heat, const Racer& racer, std::span<const Racer> racers) {
    Leg leg{heat, lengthOf(heat.words)};
    if (heat.handicap) {
        leg.goal = leg.goal * (racer.speed() / speedToWriteFor(racers, true));
        leg.heat.words = wordsWithin(heat, leg.goal);
        leg.goal = std::max(leg.goal, lengthOf(leg.heat.words));
    }
    return leg;
}

run::RunSetup setupFor(const Leg& leg, const Entrant& entrant, std::vector<run::ZoneRules> zones) {
    const Heat& heat = leg.heat;
    const ZoneId zone = run::zoneNamedOrFirst(heat.zone, zones);
    zones.at(indexOf(zone)).pieces = raceGround();

    typing::Vocabulary vocabulary{.entries = heat.words, .order = typing::WordOrder::Prose};
    run::RunSetup setup{
        .rules = {.ownWordsOnly = true, .planner = planRace},
        .difficulty = entrant.difficulty,
        .seed = heat.seed,
        .pace = entrant.pace ? std::optional{Racer{.usual = entrant.pace}.speed()} : std::nullopt,
        .recentSpeed = entrant.racer.usual ? std::optional{entrant.racer.speed()} : std::nullopt,
        .vocabulary = std::make_shared<typing::Vocabulary>(std::move(vocabulary)),
        .typing = entrant.typing,
        .zones = std::move(zones),
        .firstZone = zone,
        .runner = entrant.racer.runner};
    setup.typing.casing = heat.casing;
    if (heat.strictCase) {
        setup.typing.letterCase = typing::CaseRule::Strict;
    }
    return setup;
}

}  // namespace qd::race
