#include "run/emerald_hunt.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace qd::run {
namespace {

constexpr Seconds kEmeraldEvery{11.5};
constexpr Seconds kEmeraldRetry{2.0};
/// In the daily run they go by word number instead.
constexpr std::size_t kDailyEmeraldEvery = 8;
constexpr std::size_t kCandidateWords = 4;

std::optional<WordNumber> bestEmeraldWord(const typing::Matcher& matcher, CharRate typing) {
    const WordNumber current = matcher.current();
    const auto& words = matcher.words();
    // Three letters at 12 wpm and six at 100, and not so far off that the wait doubles.
    const double wanted = std::min(3.0 + typing.value * 0.36, 7.0);
    std::optional<WordNumber> best;
    double bestCost = 0.0;
    Chars away;
    for (WordNumber word = current + 1; word <= current + kCandidateWords && words.has(word);
         ++word) {
        const auto letters = static_cast<double>(words[word].size());
        const double cost = std::abs(letters - wanted) + (away / typing).count() * 0.5;
        if (!best || cost < bestCost) {
            best = word;
            bestCost = cost;
        }
        away += Chars{letters + 1.0};
    }
    return best;
}

}  // namespace

void EmeraldHunt::pick(const typing::Matcher& matcher, CharRate speed, Seconds now) {
    if (!word_ && byWordNumber_) {
        const auto current = static_cast<std::size_t>(matcher.current());
        word_ = matcher.current() + (kDailyEmeraldEvery - current % kDailyEmeraldEvery);
    } else if (!word_ && now >= dueAt_) {
        word_ = bestEmeraldWord(matcher, speed);
        dueAt_ = now + kEmeraldEvery;
    }
}

void EmeraldHunt::onSlip(WordNumber word, Seconds now, Events& events) {
    if (word_ == word) {
        word_.reset();
        dueAt_ = now + kEmeraldRetry;
        events.emplace_back(EmeraldMissed{});
    }
}

bool EmeraldHunt::onWord(const typing::WordTyped& word, Seconds now, Events& events) {
    if (!word.clean) {
        onSlip(word.word, now, events);
    }
    return word_ == word.word && std::exchange(word_, std::nullopt);
}

}  // namespace qd::run
