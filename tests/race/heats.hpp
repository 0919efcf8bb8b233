#pragma once

#include <memory>

#include "race/rivals.hpp"
#include "run/bot/typist.hpp"
#include "support/shipped_zones.hpp"

namespace qd::race {

/// Long enough for `speed` to take `time`.
inline Heat heatOf(Wpm speed, bool handicap, Seed seed = Seed{1}, Seconds time = kRaceTime) {
    constexpr std::array kWords{U"a",     U"go",     U"sun",     U"leap",     U"salty",
                                U"waves", U"golden", U"morning", U"sandwich", U"shore"};
    Heat heat{.seed = seed, .zone = "sunny-coast", .handicap = handicap};
    for (Random random{seed}; lengthOf(heat.words) < toCharRate(speed) * time;) {
        heat.words.emplace_back(random.pick(kWords));
    }
    return heat;
}

inline Entrant entrantOf(Text name, Wpm usual) {
    return {.racer = {.name = std::move(name), .usual = usual}};
}

/// A simulated typist's, who gets every key right.
inline std::vector<Key> keysFor(const Leg& leg, Wpm speed, Seed seed) {
    run::Typist typist{speed, Percent{}, seed};
    typist.react();
    Text text;
    for (const Text& word : leg.heat.words) {
        text += (text.empty() ? U"" : U" ") + word;
    }
    std::vector<Key> keys;
    for (std::int64_t tick = 0; keys.size() < text.size();) {
        if (const auto since = typist.nextKeyInTick()) {
            keys.push_back(Key::of({Typed{text[keys.size()]}, *since}, tick).value());
        } else {
            ++tick;
        }
    }
    return keys;
}

inline Place placeAfter(const Leg& leg, const Entrant& entrant, const std::vector<Key>& keys) {
    Replay replay{leg, entrant, shippedZoneRules()};
    for (const Key& key : keys) {
        replay.press(key);
    }
    replay.advanceTo(keys.back().time + 1s);
    return replay.place();
}

}  // namespace qd::race
