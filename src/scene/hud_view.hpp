#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/kinds.hpp"
#include "core/unicode.hpp"
#include "core/units.hpp"

namespace qd {

struct RibbonWord {
    /// Hidden letters come as `·`.
    Text text;
    std::optional<Badge> badge;
    /// Pays an emerald if typed without a slip.
    bool emerald = false;
};

/// A side word on offer.
struct OfferView {
    /// Super, fork, prism, boost or bomb.
    Badge kind{};
    Text text;
    /// What it gives, in a word or two.
    Text reward;
    std::size_t typed{};
    /// False while it waits: for the next word, or for the jump that the super phrase needs.
    bool live = true;
    /// The share of its time that is left, if it has a limit.
    std::optional<double> timeLeft;
};

struct RibbonView {
    /// The word before the current one.
    Text finished;
    /// The current word and those after it.
    std::vector<RibbonWord> words;
    /// Counts the run's words, so that a change shows when to slide.
    std::size_t wordNumber{};
    std::size_t typed{};
    /// How many characters before the caret Backspace has taken back, gaps included.
    std::size_t takenBack{};
    /// The last key was wrong.
    bool slipped = false;
    std::vector<OfferView> offers;
    /// A line of teaching or warning, or empty.
    Text hint;
};

struct PaceView {
    /// None until the first few words have set it.
    std::optional<Wpm> pace;
    /// Until the next deadline, and as a share of the bar. None where nothing can be missed.
    std::optional<Seconds> timeLeft;
    double barShare = 1.0;
    /// How far the player is ahead of the ghost.
    std::optional<Chars> ghostLead;
};

struct PowerUpView {
    PowerUp kind{};
    double shareLeft = 1.0;
};

struct WeaponsView {
    /// 0 to 1, in a mode that has fuel. While boosting it shows what is left of the burn.
    std::optional<double> fuel;
    bool boosting = false;
    int quills{};
    int quiver{};
    std::vector<PowerUpView> powerUps;
};

struct BossBar {
    Text title;
    double health{};
    /// The share of the time left before it flees.
    double timeLeft{};
};

/// A zone's title card or a boss's tally. It passes while the run goes on.
struct Banner {
    Text title;
    Text detail;
    /// From 0, as it comes, to 1, when it has gone.
    double progress{};
};

struct HudView {
    RibbonView ribbon;
    PaceView pace;
    Rings rings;
    /// None in modes where none can be lost.
    std::optional<int> lives;
    /// None in modes without them.
    std::optional<int> emeralds;
    /// The share of super form that is left.
    std::optional<double> superLeft;
    Points score;
    int comboTier = 1;
    /// 0 to 1, towards the next tier.
    double comboProgress{};
    Wpm wpm;
    Percent accuracy;
    /// Until the bell of a timed run.
    std::optional<Seconds> bell;
    /// 0 to 1, towards a finish line.
    std::optional<double> progress;
    std::optional<WeaponsView> weapons;
    std::optional<BossBar> boss;
    std::optional<Banner> banner;
};

}  // namespace qd
