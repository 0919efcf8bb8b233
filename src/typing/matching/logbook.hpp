#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "typing/key_log.hpp"

namespace qd::typing {

/// What brings an earlier copy of a log up to date.
struct KeyChanges {
    /// How many of the copy's keys still hold.
    std::size_t kept{};
    /// All that follow those.
    KeyLog rest;
};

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
        if (keys_.size() == kKeysOfShortRun) {
            keys_.reserve(kKeysOfLongestRun);
        }
        keys_.push_back(key);
        return keys_.size() - 1;
    }
    void rejudge(std::size_t logged, Verdict verdict) {
        advanced_ += worthOf(verdict) - worthOf(keys_.at(logged).verdict);
        keys_[logged].verdict = verdict;
        unchanged_ = std::min(unchanged_, logged);
    }
    /// The key no longer stands in the text. A slip stays one.
    void takeOut(std::size_t logged) {
        rejudge(logged, isSlip(keys_.at(logged).verdict) ? Verdict::Wrong : Verdict::Spare);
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
        unchanged_ = std::min(unchanged_, logged);
    }
    /// Since the last call, or since the start.
    KeyChanges takeChanges() {
        const std::size_t kept = std::exchange(unchanged_, keys_.size());
        return {kept, {keys_.begin() + static_cast<std::ptrdiff_t>(kept), keys_.end()}};
    }

private:
    // A vector that doubled would copy ever more in one tick. Room costs no memory until it is
    // used, so a run that goes on gets enough for a day at 140 wpm.
    static constexpr std::size_t kKeysOfShortRun = 4096;
    static constexpr std::size_t kKeysOfLongestRun = 1'000'000;

    static Chars worthOf(Verdict verdict) { return {advancesText(verdict) ? 1.0 : 0.0}; }

    KeyLog keys_;
    Chars advanced_;
    std::size_t unchanged_{};
};

}  // namespace qd::typing
