#include "typing/word_source.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "core/spelling.hpp"

namespace qd::typing {
namespace {

constexpr int kDraws = 24;
/// Entries that must pass before one is dealt again, where the vocabulary has enough.
constexpr std::size_t kRecentEntries = 40;

}  // namespace

std::deque<Text> wordsIn(const Text& entry) {
    const std::vector<Text> words = piecesBetween(entry, isSpace);
    return {words.begin(), words.end()};
}

WordSource::WordSource(std::shared_ptr<const Vocabulary> vocabulary, Seed seed)
    : vocabulary_{std::move(vocabulary)}, random_{seed}, reach_(vocabulary_->weights.size()) {
    std::partial_sum(vocabulary_->weights.begin(), vocabulary_->weights.end(), reach_.begin());
    if (vocabulary_->order != WordOrder::Shuffled) {
        for (const Text& entry : vocabulary_->entries) {
            total_ += 1 + static_cast<std::size_t>(std::ranges::count(entry, U' '));
        }
    }
}

bool WordSource::exhausted() const {
    return nextEntry_ == vocabulary_->entries.size() && queued_.empty() && comingBack_.empty();
}

Text WordSource::next(WordLength length) {
    if (queued_.empty()) {
        if (vocabulary_->order == WordOrder::Shuffled) {
            queued_ = wordsIn(vocabulary_->entries[drawNear(length)]);
        } else if (nextEntry_ < vocabulary_->entries.size()) {
            queued_ = wordsIn(vocabulary_->entries[nextEntry_++]);
        } else {
            queued_.swap(comingBack_);
        }
    }
    Text word = std::move(queued_.front());
    queued_.pop_front();
    last_ = {word};
    return word;
}

std::optional<Text> WordSource::another(WordLength length, std::span<const Text> others) {
    const auto keyOf = [](const Text& word) {
        return lowerCase(plainSpelling(word.front())).front();
    };
    for (int attempt = 0; attempt < kDraws; ++attempt) {
        Text word = random_.pick(wordsIn(vocabulary_->entries[drawNear(length)]));
        const auto clashes = [&](const Text& other) {
            return !other.empty() && keyOf(other) == keyOf(word);
        };
        // Long words are rare, so it looks for a while before it settles for less.
        const bool isLongEnough = word.size() >= length.shortest || attempt >= kDraws / 2;
        if (isLongEnough && !isUnfitNext(word) && std::ranges::all_of(word, isLetter) &&
            std::ranges::none_of(others, clashes)) {
            return word;
        }
    }
    return std::nullopt;
}

void WordSource::miss(const Text& word) {
    if (vocabulary_->order == WordOrder::List && missed_.insert(word).second) {
        comingBack_.push_back(word);
        ++total_;
    }
}

bool WordSource::isUnfitNext(const Text& text) const {
    return vocabulary_->blocked && std::ranges::any_of(last_, [&](const Text& before) {
               return vocabulary_->blocked->blocksPair(before, text);
           });
}

std::size_t WordSource::draw() {
    if (reach_.empty()) {
        return random_.below(vocabulary_->entries.size());
    }
    const auto drawn = std::ranges::lower_bound(reach_, random_.unit() * reach_.back());
    return static_cast<std::size_t>(drawn - reach_.begin());
}

std::size_t WordSource::drawNear(WordLength length) {
    constexpr std::size_t kRepeatCost = 100;
    constexpr std::size_t kUnfitCost = 1000;
    std::size_t best = 0;
    std::size_t bestCost = std::numeric_limits<std::size_t>::max();
    for (int attempt = 0; attempt < kDraws && bestCost > 0; ++attempt) {
        const std::size_t entry = draw();
        const Text& text = vocabulary_->entries[entry];
        const std::size_t size = text.size();
        // A sentence has no one length, so any will do.
        std::size_t cost = text.find(U' ') != Text::npos
                               ? 0
                               : std::max(size, length.shortest) - std::min(size, length.longest);
        cost += std::ranges::count(recent_, entry) > 0 ? kRepeatCost : 0;
        if (cost < bestCost && isUnfitNext(text)) {
            cost += kUnfitCost;
        }
        if (cost < bestCost) {
            best = entry;
            bestCost = cost;
        }
    }
    recent_.push_back(best);
    // A short list remembers most of itself, so that its long words get their turn too.
    if (recent_.size() > std::min(kRecentEntries, vocabulary_->entries.size() * 3 / 4)) {
        recent_.pop_front();
    }
    return best;
}

}  // namespace qd::typing
