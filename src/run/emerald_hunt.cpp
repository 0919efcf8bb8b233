#include "run/emerald_hunt.hpp"

#include <algorithm>
#include <cmath>

namespace qd::run {
namespace {

constexpr Seconds kEmeraldEvery{11.5};
constexpr Seconds kEmeraldRetry{2.0};
constexpr Points kEmeraldPoints{500};
/// In the daily run they go by word number instead.
constexpr std::size_t kDailyEmeraldEvery = 8;
constexpr std::size_t kCandidateWords = 4;

}  // namespace

void EmeraldHunt::step(RunState& run, bool paused) {
    const bool due = run.setup.rules.sameForEveryone || run.runningTime >= dueAt_;
    if (run.tally.emeralds == kAllEmeralds) {
        word_.reset();
    } else if (!word_ && due && !paused && run.mode.emeralds) {
        word_ = choose(run);
        dueAt_ = run.runningTime + kEmeraldEvery;
    }
}

void EmeraldHunt::onSlip(RunState& run, WordNumber word) {
    if (word_ == word) {
        word_.reset();
        dueAt_ = run.runningTime + kEmeraldRetry;
        run.events.emplace_back(EmeraldMissed{});
    }
}

void EmeraldHunt::onWord(RunState& run, const typing::WordTyped& word) {
    if (!word.clean) {
        onSlip(run, word.word);
    } else if (word_ == word.word) {
        word_.reset();
        win(run, run.placeOver(word.word, kHeight));
    }
}

void EmeraldHunt::win(RunState& run, Vec2 place) {
    run.tally.emeralds = std::min(kAllEmeralds, run.tally.emeralds + 1);
    run.tally.award(kEmeraldPoints);
    run.events.emplace_back(EmeraldWon{place, run.tally.emeralds});
}

std::optional<WordNumber> EmeraldHunt::choose(const RunState& run) {
    const WordNumber current = run.matcher.current();
    const auto& words = run.matcher.words();
    if (run.setup.rules.sameForEveryone) {
        return current +
               (kDailyEmeraldEvery - static_cast<std::size_t>(current) % kDailyEmeraldEvery);
    }
    // Three letters at 12 wpm and six at 100, and not so far off that the wait doubles.
    const CharRate typing = run.stride.usualRate();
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

}  // namespace qd::run
