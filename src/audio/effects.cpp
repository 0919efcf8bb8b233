#include "audio/effects.hpp"

#include <algorithm>

#include "core/overloaded.hpp"

namespace qd::audio {
namespace {

constexpr std::array<Semitones, 4> kSlightly{{{-0.7}, {-0.2}, {0.3}, {0.8}}};
constexpr std::array<Semitones, 4> kWidely{{{-2.0}, {-0.7}, {0.7}, {2.0}}};
// Notes of one chord, so that a line of rings sounds like wind chimes.
constexpr std::array<Semitones, 4> kInHarmony{{{0.0}, {2.0}, {7.0}, {9.0}}};

constexpr std::array kEffects{
    // Only keys that arrive together are merged: a fast roll still ticks for each.
    Effect{.name = "key", .gap = 12ms, .shifts = kSlightly},
    Effect{.name = "slip", .gap = 70ms, .shifts = kSlightly},
    Effect{.name = "word"},
    Effect{.name = "perfect"},
    Effect{.name = "close-call", .shifts = kSlightly},
    Effect{.name = "combo"},
    Effect{.name = "jump", .shifts = kSlightly},
    Effect{.name = "roll", .gap = 200ms, .shifts = kSlightly},
    Effect{.name = "smash", .shifts = kSlightly},
    Effect{.name = "spring", .shifts = kSlightly},
    Effect{.name = "loop"},
    Effect{.name = "spin", .shifts = kSlightly},
    Effect{.name = "land", .gap = 100ms, .shifts = kWidely},
    Effect{.name = "boost"},
    Effect{.name = "broken", .shifts = kWidely},
    Effect{.name = "ring", .gap = 60ms, .shifts = kInHarmony},
    Effect{.name = "checkpoint"},
    Effect{.name = "fork"},
    Effect{.name = "emerald"},
    Effect{.name = "emerald-missed"},
    Effect{.name = "power-up"},
    Effect{.name = "rush-warning", .gap = 1s},
    Effect{.name = "rush-start"},
    Effect{.name = "rush-cleared"},
    Effect{.name = "rush-over"},
    Effect{.name = "pair-won"},
    Effect{.name = "bank"},
    Effect{.name = "dare"},
    Effect{.name = "dare-won"},
    Effect{.name = "dare-lost"},
    Effect{.name = "cards-offered"},
    Effect{.name = "card-taken"},
    // A card can act on every word.
    Effect{.name = "card-played", .gap = 1500ms, .shifts = kSlightly},
    Effect{.name = "crash"},
    Effect{.name = "scatter"},
    Effect{.name = "shield-break"},
    Effect{.name = "life-lost"},
    Effect{.name = "life-gained"},
    Effect{.name = "transform"},
    Effect{.name = "super-over"},
    Effect{.name = "shot", .gap = 35ms, .shifts = kSlightly},
    Effect{.name = "hit", .shifts = kWidely},
    Effect{.name = "explosion-small", .gap = 70ms, .shifts = kWidely},
    Effect{.name = "explosion", .gap = 90ms, .shifts = kWidely},
    Effect{.name = "explosion-big", .gap = 150ms, .shifts = kSlightly},
    Effect{.name = "bomb"},
    Effect{.name = "boss-alarm", .gap = 1s},
    Effect{.name = "boss-phase", .gap = 1s},
    Effect{.name = "boss-fled", .gap = 1s},
    Effect{.name = "boss-beaten", .gap = 1s},
    Effect{.name = "piece-won", .gap = 90ms, .shifts = kSlightly},
    Effect{.name = "piece-lost", .gap = 250ms, .shifts = kSlightly},
    // Several can be earned at once, and one fanfare does for them all.
    Effect{.name = "mission-done", .gap = 600ms},
    Effect{.name = "medal"},
    Effect{.name = "unlocked", .gap = 600ms},
    Effect{.name = "run-over"},
    Effect{.name = "record"},
    Effect{.name = "best-passed"},
    Effect{.name = "prism-solved"},
    Effect{.name = "count"},
    Effect{.name = "go"},
    Effect{.name = "overtake", .gap = 300ms, .shifts = kSlightly},
    Effect{.name = "overtaken", .gap = 300ms, .shifts = kSlightly},
    Effect{.name = "cheer", .gap = 1s},
    Effect{.name = "menu-move", .gap = 30ms},
    Effect{.name = "menu-choose"},
    Effect{.name = "menu-back"},
    Effect{.name = "refuse", .gap = 150ms},
    Effect{.name = "mirror-place"},
    Effect{.name = "mirror-turn"},
    Effect{.name = "mirror-take"},
    Effect{.name = "beam-fire"},
    Effect{.name = "beam-bounce", .shifts = kInHarmony},
    Effect{.name = "beam-fail"},
};

constexpr Px kSmallBlast = 35_px;
constexpr Px kBigBlast = 80_px;
constexpr Semitones kSlippedWordPitch{-5.0};

using Heard = std::optional<Sound>;

/// A name that is not in the table does not compile.
consteval Sound effect(std::string_view name) {
    const auto* row = std::ranges::find(kEffects, name, &Effect::name);
    return {.effect = &kEffects.at(static_cast<std::size_t>(row - kEffects.begin()))};
}

/// Climbs a pentatonic scale from step 1, and stays at its top.
Sound climbing(Sound sound, int step) {
    constexpr std::array kScale{0.0, 2.0, 5.0, 7.0, 9.0, 12.0};
    const int index = std::clamp(step, 1, static_cast<int>(kScale.size())) - 1;
    sound.pitch = {kScale.at(static_cast<std::size_t>(index))};
    return sound;
}

Sound ofKind(Sound sound, KindName kind) {
    sound.variant = kind.text;
    return sound;
}

Heard hear(const WordDone& word) {
    if (word.grade == Grade::Perfect) {
        return climbing(effect("perfect"), word.chain);
    }
    if (word.grade == Grade::Close) {
        return effect("close-call");
    }
    Sound sound = effect("word");
    if (!word.clean) {
        sound.pitch = kSlippedWordPitch;
        return sound;
    }
    return climbing(sound, word.streak);
}

struct MoveSound {
    ActionKind move{};
    Sound sound;
};

/// A move with no row is silent. A crash is heard as `Crashed`, and a transformation as
/// `SuperBegan`.
constexpr std::array kMoveSounds{
    MoveSound{ActionKind::Roll, effect("roll")},   MoveSound{ActionKind::Jump, effect("jump")},
    MoveSound{ActionKind::Smash, effect("smash")}, MoveSound{ActionKind::Spring, effect("spring")},
    MoveSound{ActionKind::Loop, effect("loop")},   MoveSound{ActionKind::Spin, effect("spin")},
};

Heard hear(const ActionBegan& action) {
    const auto* row = std::ranges::find(kMoveSounds, action.kind, &MoveSound::move);
    return row == kMoveSounds.end() ? Heard{} : row->sound;
}

Heard hear(const Crashed& crash) {
    if (crash.shielded) {
        return effect("shield-break");
    }
    return crash.scattered > Rings{0} ? effect("scatter") : effect("crash");
}

Heard hear(const Exploded& blast) {
    if (blast.radius < kSmallBlast) {
        return effect("explosion-small");
    }
    return blast.radius < kBigBlast ? effect("explosion") : effect("explosion-big");
}

Heard hear(const RushEnded& rush) {
    return rush.cleared ? effect("rush-cleared") : effect("rush-over");
}

Heard hear(const PairTaken& pair) {
    return pair.won ? effect("pair-won") : Heard{};
}

Heard hear(const RingsBanked& banked) {
    return banked.rings > Rings{0} ? effect("bank") : Heard{};
}

Heard hear(const DareEnded& dare) {
    return dare.won ? effect("dare-won") : effect("dare-lost");
}

Heard hear(const SetPiecePlayed& piece) {
    return ofKind(piece.won ? effect("piece-won") : effect("piece-lost"), {nameOf(piece.kind)});
}

/// An act's three medals make a major chord.
Heard hear(const MedalWon& medal) {
    constexpr std::array<Semitones, 3> kChord{{{0.0}, {4.0}, {7.0}}};
    Sound sound = effect("medal");
    sound.pitch = kChord.at(static_cast<std::size_t>(medal.kind));
    return sound;
}

Heard hear(Chime chime) {
    switch (chime) {
        case Chime::MenuMove:
            return effect("menu-move");
        case Chime::MenuChoose:
            return effect("menu-choose");
        case Chime::MenuBack:
            return effect("menu-back");
        case Chime::Refuse:
            return effect("refuse");
        case Chime::Record:
            return effect("record");
        case Chime::Count:
            return effect("count");
        case Chime::Go:
            return effect("go");
        case Chime::Overtake:
            return effect("overtake");
        case Chime::Overtaken:
            return effect("overtaken");
        case Chime::Cheer:
            return effect("cheer");
        case Chime::MirrorPlace:
            return effect("mirror-place");
        case Chime::MirrorTurn:
            return effect("mirror-turn");
        case Chime::MirrorTake:
            return effect("mirror-take");
        case Chime::BeamFire:
            return effect("beam-fire");
        case Chime::BeamBounce:
            return effect("beam-bounce");
        case Chime::BeamFail:
            return effect("beam-fail");
    }
    return std::nullopt;
}

}  // namespace

std::optional<Sound> soundOf(const Event& event) {
    return std::visit(
        Overloaded{
            [](const KeyRight&) -> Heard { return effect("key"); },
            [](const KeyWrong&) -> Heard { return effect("slip"); },
            [](const WordDone& word) { return hear(word); },
            [](const ComboRose& combo) -> Heard { return climbing(effect("combo"), combo.tier); },
            [](const ActionBegan& action) { return hear(action); },
            [](const Landed&) -> Heard { return effect("land"); },
            [](const Crashed& crash) { return hear(crash); },
            [](const ObstacleBroken& it) -> Heard { return ofKind(effect("broken"), it.kind); },
            [](const LifeLost&) -> Heard { return effect("life-lost"); },
            [](const LifeGained&) -> Heard { return effect("life-gained"); },
            [](const CheckpointPassed&) -> Heard { return effect("checkpoint"); },
            [](const ForkTaken&) -> Heard { return effect("fork"); },
            [](const RingTaken&) -> Heard { return effect("ring"); },
            [](const EmeraldWon&) -> Heard { return effect("emerald"); },
            [](const EmeraldMissed&) -> Heard { return effect("emerald-missed"); },
            [](const SuperBegan&) -> Heard { return effect("transform"); },
            [](const SuperEnded&) -> Heard { return effect("super-over"); },
            [](const ShotFired& shot) -> Heard { return ofKind(effect("shot"), shot.kind); },
            [](const EnemyHit&) -> Heard { return effect("hit"); },
            [](const Exploded& blast) { return hear(blast); },
            [](const PowerUpTaken&) -> Heard { return effect("power-up"); },
            [](const BoostBegan&) -> Heard { return effect("boost"); },
            [](const BombBlown&) -> Heard { return effect("bomb"); },
            [](const BossArrived&) -> Heard { return effect("boss-alarm"); },
            [](const BossDefeated&) -> Heard { return effect("boss-beaten"); },
            [](const BossPhaseBegan&) -> Heard { return effect("boss-phase"); },
            [](const BossFled&) -> Heard { return effect("boss-fled"); },
            [](const RushWarned&) -> Heard { return effect("rush-warning"); },
            [](const RushBegan&) -> Heard { return effect("rush-start"); },
            [](const RushEnded& rush) { return hear(rush); },
            [](const PairTaken& pair) { return hear(pair); },
            [](const RingsBanked& banked) { return hear(banked); },
            [](const DareBegan&) -> Heard { return effect("dare"); },
            [](const DareEnded& dare) { return hear(dare); },
            [](const CardsOffered&) -> Heard { return effect("cards-offered"); },
            [](const CardTaken&) -> Heard { return effect("card-taken"); },
            [](const CardPlayed&) -> Heard { return effect("card-played"); },
            [](const BestScorePassed&) -> Heard { return effect("best-passed"); },
            [](const SetPiecePlayed& piece) { return hear(piece); },
            [](const MissionDone&) -> Heard { return effect("mission-done"); },
            [](const MedalWon& medal) { return hear(medal); },
            [](const Unlocked&) -> Heard { return effect("unlocked"); },
            [](const PrismSolved&) -> Heard { return effect("prism-solved"); },
            [](const RunEnded&) -> Heard { return effect("run-over"); },
            [](Chime chime) { return hear(chime); },
            [](const auto&) -> Heard { return std::nullopt; },
        },
        event);
}

std::span<const Effect> allEffects() {
    return kEffects;
}

}  // namespace qd::audio
