#pragma once

#include <optional>

#include "core/events.hpp"
#include "run/mode_rules.hpp"
#include "typing/matching/matcher.hpp"

namespace qd::run {

/// Picks the words that pay an emerald. It picks from those already on the ribbon, so that a slow
/// typist, whose ribbon holds a minute of text, gets them as often as a fast one.
class EmeraldHunt {
public:
    explicit EmeraldHunt(const ModeRules& rules) : byWordNumber_{rules.sameForEveryone} {}

    /// Picks a word if one is due, to suit a player of this `speed`.
    void pick(const typing::Matcher& matcher, CharRate speed, Seconds now);
    void callOff() { word_.reset(); }
    void onSlip(WordNumber word, Seconds now, Events& events);
    /// Returns whether the word has won an emerald.
    bool onWord(const typing::WordTyped& word, Seconds now, Events& events);

    std::optional<WordNumber> word() const { return word_; }

private:
    bool byWordNumber_;
    std::optional<WordNumber> word_;
    Seconds dueAt_{7.0};
};

}  // namespace qd::run
