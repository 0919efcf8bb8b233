#pragma once

#include <cstddef>

#include "typing/key_log.hpp"

namespace qd::typing {

/// A keystroke log while it is written. Later keys can change the verdict on an earlier one.
class Logbook {
public:
    const KeyLog& keys() const { return keys_; }
    std::size_t size() const { return keys_.size(); }
    const Keystroke& operator[](std::size_t logged) const { return keys_.at(logged); }
    /// How many of the keys advanced the text.
    Chars advanced() const { return advanced_; }

    /// Returns where it is logged.
    std::size_t add(Keystroke key) {
        advanced_ += worthOf(key.verdict);
        keys_.push_back(key);
        return keys_.size() - 1;
    }
    void rejudge(std::size_t logged, Verdict verdict) {
        advanced_ += worthOf(verdict) - worthOf(keys_.at(logged).verdict);
        keys_[logged].verdict = verdict;
    }
    /// A wrong key was right after all, for the place that the player had got to.
    void pardon(std::size_t logged) {
        rejudge(logged,
                advancesText(keys_.at(logged).verdict) ? Verdict::Unearned : Verdict::Spare);
        keys_[logged].wanted = keys_[logged].typed;
        keys_[logged].amends = true;
    }
    void forgetFrom(std::size_t logged) {
        for (; keys_.size() > logged; keys_.pop_back()) {
            advanced_ -= worthOf(keys_.back().verdict);
        }
    }

private:
    static Chars worthOf(Verdict verdict) { return {advancesText(verdict) ? 1.0 : 0.0}; }

    KeyLog keys_;
    Chars advanced_;
};

}  // namespace qd::typing
