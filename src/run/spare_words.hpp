#pragma once

#include "run/run_setup.hpp"
#include "typing/word_source.hpp"

namespace qd::run {

/// Side words from the run's own vocabulary, so that they are in its alphabet.
class SpareWords {
public:
    SpareWords(const RunSetup& setup, Seed seed)
        : source_{setup.vocabulary, seed}, forks_{setup.vocabulary->sideWords.forks} {}

    /// A short one that starts unlike each of `others`.
    Text next(std::span<const Text> others) {
        if (auto word = source_.another({3, 4}, others)) {
            return *word;
        }
        // A list of one or two words has none to spare.
        const auto unused = std::ranges::find_if(
            forks_, [others](const Text& fork) { return std::ranges::count(others, fork) == 0; });
        return unused == forks_.end() ? forks_.front() : *unused;
    }

private:
    typing::WordSource source_;
    std::vector<Text> forks_;
};

}  // namespace qd::run
