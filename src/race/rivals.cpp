#include "race/rivals.hpp"

#include <array>
#include <cmath>

namespace qd::race {
namespace {

/// How a runner types. Speeds are shares of each other.
struct Character {
    /// The standard deviation of the logarithm of the time between keys.
    double unevenness{};
    double slipChance{};
    /// Before a word: that a burst begins, which ends in a stall.
    double burstChance{};
    /// Over the last quarter.
    double finish = 1.0;
};

/// By `Runner`: Pip bursts and stalls, Moss never slips, and Juno finishes fast.
constexpr std::array kCharacters{
    Character{.unevenness = 0.4, .slipChance = 0.03},
    Character{.unevenness = 0.4, .slipChance = 0.05, .burstChance = 0.6},
    Character{.unevenness = 0.15},
    Character{.unevenness = 0.35, .slipChance = 0.02, .finish = 1.5},
};
static_assert(kCharacters.size() == namesOf(Runner{}).size());

constexpr double kBurstSpeed = 1.7;
/// Shares of the whole race, so that a slow one has as many as a fast one.
constexpr double kBurstLength = 0.16;
constexpr double kStallLength = 0.035;
constexpr double kFinishFrom = 0.75;

Text spelledOut(const Leg& leg) {
    Text text;
    for (const Text& word : leg.heat.words) {
        text += (text.empty() ? U"" : U" ") + word;
    }
    return text;
}

/// Their slips are never carried past, so that each is put right as a person would.
Rival rivalWithoutKeys(const Racer& racer, const Leg& leg) {
    return {.entrant = {.racer = racer, .typing = {.forgive = false}}, .leg = leg};
}

}  // namespace

Rival rivalFor(const Racer& racer, const Leg& leg, Seed seed) {
    const Character& character = kCharacters.at(static_cast<std::size_t>(racer.runner));
    const Text text = spelledOut(leg);
    const auto length = static_cast<double>(text.size());
    Random random{seed};
    // In usual times for a key, until they are scaled to the whole.
    std::vector<std::pair<double, char32_t>> beats;
    double beat = 0.0;
    std::optional<double> burstEnd;
    double restEnd = 0.0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const double through = static_cast<double>(index) / length;
        const bool betweenWords = index == 0 || text[index] == U' ';
        if (betweenWords && burstEnd && through > *burstEnd) {
            beat += kStallLength * length;
            burstEnd.reset();
            restEnd = through + kBurstLength;
        } else if (betweenWords && !burstEnd && through >= restEnd &&
                   random.chance(character.burstChance)) {
            burstEnd = through + kBurstLength;
        }
        const double speed =
            (burstEnd ? kBurstSpeed : 1.0) * (through > kFinishFrom ? character.finish : 1.0);
        const auto press = [&](char32_t key) {
            beat += std::exp(character.unevenness * random.normal()) / speed;
            beats.emplace_back(beat, key);
        };
        if (text[index] != U' ' && index > 0 && random.chance(character.slipChance)) {
            press(text[index] == U'=' ? U'+' : U'=');
        }
        press(plainKey(text[index]));
    }

    Rival rival = rivalWithoutKeys(racer, leg);
    const Seconds whole = Chars{length} / toCharRate(racer.speed());
    for (const auto& [at, key] : beats) {
        rival.keys.push_back({std::chrono::round<Micros>(whole * (at / beat)), Typed{key}});
    }
    return rival;
}

Rival newcomersRivalFor(const Racer& racer, const Leg& leg, Seed seed) {
    Rival rival = rivalFor(racer, leg, seed);
    rival.suitsNewcomer = true;
    // Keys that are put off would miss their deadlines.
    rival.entrant.difficulty = Difficulty::Relaxed;
    return rival;
}

Rival ghostFor(const Racer& racer, const Leg& leg, const run::Ghost& ghost) {
    Rival rival = rivalWithoutKeys(racer, leg);
    // Its deadlines were another course's.
    rival.entrant.difficulty = Difficulty::Relaxed;
    const Micros firstKey = Micros{ghost.back()} / std::ssize(ghost);
    for (const char32_t character : spelledOut(leg)) {
        const auto laps = static_cast<Micros::rep>(rival.keys.size() / ghost.size());
        rival.keys.push_back(
            {firstKey + (firstKey + ghost.back()) * laps + ghost[rival.keys.size() % ghost.size()],
             Typed{plainKey(character)}});
    }
    return rival;
}

}  // namespace qd::race
