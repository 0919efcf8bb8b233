#pragma once

#include <memory>
#include <vector>

#include "core/random.hpp"
#include "core/units.hpp"
#include "typing/word_source.hpp"

namespace qd::run {

/// Whether the word has a full stop, a question mark or an exclamation mark at its end.
bool endsSentence(TextView word);

/// Writes the text of a boss that is fought with prose, a word at a time. It takes the vocabulary's
/// sentences if there are any, and otherwise gives the list's words a capital and a full stop.
class SentenceWriter {
public:
    SentenceWriter(std::shared_ptr<const typing::Vocabulary> vocabulary, Seed seed)
        : vocabulary_{std::move(vocabulary)}, random_{seed} {}

    /// A sentence takes a few seconds at `speed`. `length` is heeded only in one that is made up.
    Text next(typing::WordSource& source, typing::WordLength length, CharRate speed);
    bool isMidSentence() const { return written_ > 0; }

private:
    Text nextOfOwn(double wanted);
    Text nextMadeUp(typing::WordSource& source, typing::WordLength length, double wanted) const;

    std::shared_ptr<const typing::Vocabulary> vocabulary_;
    Random random_;
    /// None comes twice until half of them have come once.
    std::vector<TextView> unused_;
    TextView rest_;
    /// Characters of this sentence so far.
    std::size_t written_{};
};

}  // namespace qd::run
