#include "run/course/sentence_writer.hpp"

#include <algorithm>
#include <cmath>

namespace qd::run {
namespace {

constexpr Seconds kSentenceTime{5.0};
constexpr Chars kShortestSentence{9.0};
/// One is drawn from this many of those that are nearest to the wanted length.
constexpr std::size_t kSentencesToDrawFrom = 10;

}  // namespace

bool endsSentence(TextView word) {
    return word.ends_with(U'.') || word.ends_with(U'!') || word.ends_with(U'?');
}

Text SentenceWriter::next(typing::WordSource& source, typing::WordLength length, CharRate speed) {
    const double wanted = std::max(kShortestSentence, speed * kSentenceTime).value;
    Text word;
    if (vocabulary_->sentences.empty()) {
        word = nextMadeUp(source, length, wanted);
    } else {
        word = nextOfOwn(wanted);
        source.noteWritten({word});
    }
    written_ = endsSentence(word) ? 0 : written_ + word.size() + 1;
    return word;
}

Text SentenceWriter::nextOfOwn(double wanted) {
    const std::vector<Text>& all = vocabulary_->sentences;
    if (rest_.empty()) {
        if (unused_.size() <= all.size() / 2) {
            unused_.assign(all.begin(), all.end());
        }
        std::ranges::stable_sort(unused_, {}, [wanted](TextView sentence) {
            return std::abs(static_cast<double>(sentence.size()) - wanted);
        });
        const std::size_t drawn = random_.below(std::min(kSentencesToDrawFrom, unused_.size()));
        rest_ = unused_[drawn];
        std::erase(unused_, rest_);
    }
    Text word{rest_.substr(0, rest_.find(U' '))};
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(U' ', word.size())));
    return word;
}

Text SentenceWriter::nextMadeUp(typing::WordSource& source, typing::WordLength length,
                                double wanted) const {
    Text word = source.next(length);
    if (written_ == 0) {
        word = capitalised(word, vocabulary_->casing);
    }
    const bool isLongEnough = static_cast<double>(written_ + word.size() + 2) >= wanted;
    if (written_ > 0 && isLongEnough && source.isBetweenEntries() && !endsSentence(word)) {
        word += U'.';
    }
    return word;
}

}  // namespace qd::run
