#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "typing/vocabulary.hpp"

namespace qd::typing {

struct WordLength {
    std::size_t shortest = 1;
    std::size_t longest = 64;
};

/// An entry, cut at its spaces.
std::deque<Text> wordsIn(const Text& entry);

/// Deals a run's words from its vocabulary.
class WordSource {
public:
    WordSource(std::shared_ptr<const Vocabulary> vocabulary, Seed seed);

    bool exhausted() const;
    /// A shuffled vocabulary gives a word as near `length` as a few draws find. Not once exhausted.
    Text next(WordLength length);
    /// No entry of several words is half dealt, so a word of the game's own could come next.
    bool isBetweenEntries() const { return queued_.empty(); }
    /// A word of letters alone that starts unlike each of `others`, from a shuffled vocabulary.
    /// None if a few draws find none. It takes no place in the text.
    std::optional<Text> another(WordLength length, std::span<const Text> others);
    /// These stand in the text next, so that what follows is fit to be read after either.
    void noteWritten(std::vector<Text> words) { last_ = std::move(words); }
    /// In a list, a missed word comes back at the end, once.
    void miss(const Text& word);
    /// Words in all, if they end.
    std::size_t total() const { return total_; }

private:
    bool isUnfitNext(const Text& text) const;
    std::size_t draw();
    std::size_t drawNear(WordLength length);

    std::shared_ptr<const Vocabulary> vocabulary_;
    Random random_;
    /// Running sums of the weights.
    std::vector<double> reach_;
    /// The rest of an entry with spaces.
    std::deque<Text> queued_;
    /// The word before the next, or both words of a pair.
    std::vector<Text> last_;
    std::deque<std::size_t> recent_;
    std::size_t nextEntry_{};
    std::deque<Text> comingBack_;
    std::set<Text> missed_;
    std::size_t total_{};
};

}  // namespace qd::typing
