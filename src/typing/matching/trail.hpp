#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <vector>

#include "core/text/unicode.hpp"
#include "core/word_number.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::typing {

/// The text just behind the caret, and where in it a player who has pressed Backspace may be.
///
/// The caret itself never goes back, so nothing is paid twice. After `peo` and two Backspaces, the
/// player's place is before the `e`: `eople` types two letters again and `ple` carries on, and both
/// are right. A place counts characters from the start of the text, with a gap after each word.
class Trail {
public:
    struct Passed {
        char32_t character{};
        /// A gap belongs to the word before it.
        WordNumber word{};
        /// The key that passed it, unless it was skipped.
        std::optional<std::size_t> logged;
        /// Whether that key was the right one.
        bool right = false;
    };

    explicit Trail(TypingRules rules) : rules_{rules} {}

    void pass(const Passed& character);
    void unpass(std::size_t characters);

    /// The caret's place.
    std::size_t end() const { return first_ + passed_.size(); }
    /// The player's likeliest place.
    std::size_t place() const { return returns_.empty() ? end() : returns_.front().place; }
    /// From that place to the caret.
    Text takenBack() const;
    /// The start of the word that a place is in, or just after.
    std::size_t wordStartBefore(std::size_t place) const;
    bool isGap(std::size_t place) const;
    const std::deque<Passed>& passed() const { return passed_; }

    /// The player may be at this place, or at the start of any later word.
    void goBackTo(std::size_t place);
    /// They may also be at the start of the word that their place is in.
    void allowWordStart();
    /// The character that the key types again, if it does so at any place that the player may be.
    /// The other places are then ruled out.
    std::optional<char32_t> retype(char32_t key);
    /// The oldest character that was passed without its right key, and has been typed again since.
    Passed* mended();
    /// After a wrong key, which may have stood in for a letter.
    void stumble();
    /// Rules out the places that have reached the caret.
    void dropCaughtUp();
    void carryOn() { returns_.clear(); }

private:
    struct Return {
        std::size_t place{};
        std::vector<std::size_t> mended;
    };

    const Passed& at(std::size_t place) const { return passed_.at(place - first_); }
    bool startsWord(std::size_t place) const { return place == first_ || isGap(place - 1); }
    std::optional<char32_t> advance(Return& back, char32_t key) const;

    TypingRules rules_;
    std::deque<Passed> passed_;
    std::size_t first_{};
    /// Likeliest first. Empty while the player is at the caret.
    std::vector<Return> returns_;
};

}  // namespace qd::typing
