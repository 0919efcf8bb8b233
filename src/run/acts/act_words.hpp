#pragma once

#include <map>

#include "run/run_setup.hpp"
#include "typing/word_source.hpp"

namespace qd::run {

/// Deals the words of the parts that ask for a kind, or bring a list of their own.
class ActWords {
public:
    /// `setup` must outlive it.
    ActWords(const RunSetup& setup, Seed seed);

    /// Whether the part's words come from here.
    bool serves(const ActPart& part) const;
    Text next(const ActPart& part, typing::WordLength length, CharRate speed);
    /// The last word has yet to come a second or a third time.
    bool owesCopies() const { return copies_ > 0; }
    /// Whether the player's keyboard can be expected to have the letters of the act's own text.
    bool canType(TextView text) const;

private:
    /// In the run's language if it can be. Empty if the part has none that can be typed.
    std::vector<Text> ownListOf(const ActPart& part) const;
    typing::WordSource& sourceFor(const ActPart& part);
    std::vector<Text> bestFor(WordKind kind) const;
    Text code(CharRate speed);

    const RunSetup& setup_;
    Random random_;
    std::map<const ActPart*, typing::WordSource> sources_;
    /// Under `ownWordsOnly`, every character of the vocabulary.
    Text keys_;
    Text original_;
    int copies_{};
};

}  // namespace qd::run
