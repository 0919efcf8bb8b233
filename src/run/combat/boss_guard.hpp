#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "run/rhythm.hpp"
#include "world/battle/boss.hpp"

namespace qd::run {

/// Driller's. It opens and shuts by the clock, and a burst while it is open hurts most.
struct Hatch {
    Seconds period;
    Seconds age{};

    bool isOpen() const { return std::fmod(age / period, 1.0) >= 0.5; }
};

/// Crusher's. A clean word cracks a plate and a slip mends two. Each phase brings new ones.
struct Armour {
    int all{};
    int plates = all;
};

/// Smudge's. It covers each word from its first letter on, and letters typed under it hurt most.
struct Ink {
    /// A word that has been unveiled, by a hesitation or by a wrong key, stays so.
    enum class Cover : std::uint8_t { None, Wet, WaitedOff, WipedOff };

    /// A longer wait for a key is a hesitation.
    Seconds patience;
    Seconds age{};
    /// The word that was begun last, and the ages at its first letter and at its latest.
    std::optional<WordNumber> word{};
    Seconds begunAt{};
    Seconds lastKeyAt{};
    Cover cover = Cover::None;
    /// From 0 to 1: the cloud that it hides in while a word is unveiled.
    double murk{};

    bool hides(WordNumber current) const { return cover == Cover::Wet && word == current; }
    Seconds sinceSquirt() const { return age - begunAt; }
};

/// Frostwing's. It melts as the keys fall on the beat.
struct IceShield {
    double melted{};
};

/// Splitter's. Each body wears a side word, and the one that is about to fire is the one to hit.
struct Swarm {
    std::size_t charged{};
    /// Until it has fired, and another charges.
    Seconds left{};
    Seconds period;
};

/// What stands between the player's letters and a boss.
class BossGuard {
public:
    using State = std::variant<Hatch, Armour, Ink, IceShield, Swarm>;

    /// One that is `borrowed` is worn for a single sentence, and so is quicker to get through.
    BossGuard(world::BossSkill skill, CharRate ownSpeed, bool borrowed = false);

    void step(const Rhythm& rhythm, std::size_t bodies);
    void onLetter(WordNumber word);
    void onWord(bool clean);
    /// Any wrong key, even one that is no new slip or that a card forgives.
    void onWrongKey();
    void onSlip();
    void onPhase();
    /// Returns what each letter of that body's word is worth.
    double onTarget(std::size_t body, std::size_t bodies);

    /// What a letter of the ribbon is worth: about 1 to a player who ignores the rule, and 2 to
    /// one who keeps it.
    double power(const Rhythm& rhythm) const;
    const State& state() const { return state_; }

private:
    State state_;
    CharRate ownSpeed_;
};

}  // namespace qd::run
