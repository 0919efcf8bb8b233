#pragma once

#include <deque>
#include <vector>

#include "core/events.hpp"
#include "run/cards/table.hpp"
#include "run/spare_words.hpp"

namespace qd::run {

/// Offers cards. The seed alone decides which, so the daily run offers everyone the same.
class Dealer {
public:
    static constexpr std::size_t kCardsInOffer = 3;

    struct Choice {
        /// Null once it has been taken.
        const CardSpec* card{};
        Text word;
    };

    Dealer(const RunSetup& setup, Seed seed, Events& events);

    /// The player may take `picks` of `count`. It replaces any offer that is open.
    void offer(std::size_t count, int picks, Seconds clock);
    /// Null if that place is empty.
    const CardSpec* take(std::size_t place);
    /// Typing on lets the offer lapse.
    void onWord(Seconds clock);

    bool isOffering() const { return picksLeft_ > 0; }
    /// Of the last offer.
    const std::vector<Choice>& choices() const { return choices_; }
    /// From 1 down to 0, when it lapses.
    double shareLeft() const { return shareLeft_; }

private:
    const RunSetup& setup_;
    Events& events_;
    Random random_;
    SpareWords words_;
    std::deque<const CardSpec*> deck_;
    std::vector<Choice> choices_;
    int picksLeft_{};
    int wordsTyped_{};
    Seconds offeredAt_{};
    double shareLeft_{};
};

}  // namespace qd::run
