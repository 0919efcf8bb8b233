#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/text/unicode.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::typing {

/// The targets are a boss's bodies. They and the cards are in order, from the first.
enum class Offer : std::uint8_t {
    Super,
    Fork,
    Prism,
    Boost,
    Bomb,
    Target1,
    Target2,
    Target3,
    Card1,
    Card2,
    Card3
};
inline constexpr std::array kTargetOffers{Offer::Target1, Offer::Target2, Offer::Target3};
inline constexpr std::array kCardOffers{Offer::Card1, Offer::Card2, Offer::Card3};
inline constexpr std::array kOffers{Offer::Super, Offer::Fork,    Offer::Prism,   Offer::Boost,
                                    Offer::Bomb,  Offer::Target1, Offer::Target2, Offer::Target3,
                                    Offer::Card1, Offer::Card2,   Offer::Card3};

/// Its place among the targets or the cards.
constexpr std::optional<std::size_t> placeAmong(const std::array<Offer, 3>& offers, Offer offer) {
    if (offer < offers.front() || offer > offers.back()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(offer) - static_cast<std::size_t>(offers.front());
}

/// A side word that can be typed now, and how much of it has been.
struct LiveOffer {
    Offer offer{};
    TextView text;
    std::size_t typed{};
};

/// The side words on offer, and the keys that have gone into them since the last word.
class SideOffers {
public:
    struct Progress {
        char32_t letter{};
        /// This key went further than any before it in this offer.
        bool fresh = false;
        std::optional<Offer> finished;
    };

    explicit SideOffers(TypingRules rules) : rules_{rules} {}

    /// Any of the spellings takes the offer; the first is the one shown.
    void open(Offer offer, std::vector<Text> spellings);
    /// One that is being typed stays until it is finished or left.
    void close(Offer offer);
    bool isOpen(Offer offer) const { return slot(offer).state == State::Open; }
    TextView textOf(Offer offer) const { return slot(offer).spellings.front(); }

    /// Those that match the keys so far. One that starts `ribbonWord`, or that it starts, waits.
    std::vector<LiveOffer> live(TextView ribbonWord) const;
    bool clashes(TextView spelling, TextView ribbonWord) const;

    /// Nothing, and no change, if `key` continues no live offer.
    std::optional<Progress> press(char32_t key, TextView ribbonWord);
    void leave();
    bool begun() const { return !keys_.empty(); }
    const Text& keys() const { return keys_; }
    /// Goes back into a word that was left, as far as these keys.
    void resume(TextView keys) { keys_ = keys; }

private:
    enum class State : std::uint8_t { Closed, Open, Lapsing };
    struct Slot {
        State state = State::Closed;
        std::vector<Text> spellings;
        std::size_t furthest{};
    };

    Slot& slot(Offer offer) { return slots_.at(static_cast<std::size_t>(offer)); }
    const Slot& slot(Offer offer) const { return slots_.at(static_cast<std::size_t>(offer)); }

    TypingRules rules_;
    std::array<Slot, kOffers.size()> slots_;
    Text keys_;
};

}  // namespace qd::typing
