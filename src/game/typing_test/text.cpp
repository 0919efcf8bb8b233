#include "game/typing_test/text.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <ranges>
#include <string>
#include <utility>

#include "typing/languages.hpp"
#include "typing/word_source.hpp"

namespace qd::game {
namespace {

constexpr std::size_t kFewestInSentence = 4;
constexpr std::size_t kMostInSentence = 12;
/// In words, on either side of a comma.
constexpr std::size_t kShortestClause = 3;
constexpr std::size_t kMostBetweenNumbers = 12;
/// Lists have their commonest words first.
constexpr std::size_t kEntriesWithAskers = 600;
constexpr int kTriesAtAWord = 12;
constexpr double kCommaChance = 0.14;
constexpr double kQuestionChance = 0.15;
constexpr double kExclamationChance = 0.1;
constexpr double kQuoteChance = 0.08;
constexpr double kSemicolonChance = 0.12;

bool closesSentence(TextView entry) {
    return TextView{U".!?\""}.find(entry.back()) != TextView::npos;
}

class TextMaker {
public:
    TextMaker(const std::shared_ptr<const typing::Vocabulary>& vocabulary, TextRecipe recipe,
              Seed seed)
        : recipe_{recipe},
          vocabulary_{*vocabulary},
          language_{typing::punctuationFor(vocabulary->language, vocabulary->entries)},
          random_{seed},
          source_{vocabulary, random_.split()},
          // Even a short text has a number, though not at its start.
          nextNumber_{recipe.words < 5 ? std::min<std::size_t>(recipe.words - 1, 1)
                                       : between(2, std::min<std::size_t>(recipe.words - 3, 7))} {
        const std::vector<Text>& entries = vocabulary->entries;
        std::ranges::copy_if(
            entries | std::views::take(kEntriesWithAskers), std::back_inserter(askers_),
            [this](const Text& entry) { return isAmong(entry, language_.askers); });
    }

    std::vector<Text> make() && {
        const auto& entries = vocabulary_.entries;
        // A list of sentences has punctuation of its own.
        const bool punctuates =
            recipe_.punctuation &&
            2 * std::ranges::count_if(entries, closesSentence) <= std::ssize(entries);
        while (left() > 0) {
            if (punctuates) {
                writeSentence();
            } else {
                text_.push_back(isNumberDue() ? number() : draw([](TextView) { return true; }));
            }
        }
        return std::move(text_);
    }

private:
    std::size_t left() const { return recipe_.words - text_.size(); }
    std::size_t between(std::size_t least, std::size_t most) {
        return least + random_.below(most - least + 1);
    }
    bool isNumberDue() const {
        return recipe_.numbers && text_.size() >= nextNumber_ && source_.isBetweenEntries();
    }
    bool isAmong(TextView word, TextView set) const {
        return typing::isAmong(word, set, vocabulary_.casing);
    }
    bool leans(TextView word) const {
        return isAmong(word, language_.leaners) || isAmong(word, language_.joiners);
    }

    /// A number or a mark does not keep apart two words that are unfit side by side.
    Text lastWord() const {
        for (const Text& word : text_ | std::views::reverse) {
            if (std::ranges::any_of(word, isLetter)) {
                return word;
            }
        }
        return {};
    }

    /// A word that suits, if a few draws find one. An entry of several words is taken whole.
    Text draw(const auto& suits) {
        Text word;
        for (int tries = 0; tries < kTriesAtAWord; ++tries) {
            const bool isFree = source_.isBetweenEntries();
            source_.noteWritten({lastWord()});
            word = source_.next({});
            if (!isFree || !source_.isBetweenEntries() || suits(word)) {
                break;
            }
        }
        return word;
    }

    /// Counts, years and measures, as prose has them.
    Text number() {
        nextNumber_ = text_.size() + between(kMostBetweenNumbers / 3, kMostBetweenNumbers);
        while (true) {
            constexpr std::array kRanges{std::pair{2U, 12U}, std::pair{13U, 99U},
                                         std::pair{100U, 999U}, std::pair{1800U, 2030U}};
            const auto [least, most] = random_.pick(kRanges);
            const std::string digits = std::to_string(between(least, most));
            Text text = toText(digits);
            if (recipe_.punctuation && digits.size() == 2 && random_.chance(0.3)) {
                text.insert(1, 1, language_.decimalMark);
            }
            if (!vocabulary_.blocked || !vocabulary_.blocked->blocks(text)) {
                return text;
            }
        }
    }

    Text opener() {
        if (!askers_.empty() && source_.isBetweenEntries() && random_.chance(kQuestionChance)) {
            const Text& asker = random_.pick(askers_);
            if (!vocabulary_.blocked || !vocabulary_.blocked->blocksPair(lastWord(), asker)) {
                return asker;
            }
        }
        return draw([this](TextView word) { return !isAmong(word, language_.joiners); });
    }

    char32_t stopFor(TextView opening) {
        if (isAmong(opening, language_.askers) ||
            (askers_.empty() && random_.chance(kQuestionChance))) {
            return language_.questionMark;
        }
        return random_.chance(kExclamationChance) ? U'!' : U'.';
    }

    void writeSentence() {
        const std::size_t first = text_.size();
        std::size_t length = between(kFewestInSentence, kMostInSentence);
        length = length + kFewestInSentence > left() ? left() : length;
        text_.push_back(length == 1 && isNumberDue() ? number() : opener());
        const char32_t stop = length < kFewestInSentence ? U'.' : stopFor(text_.back());
        const bool standsApart = language_.spacesMarks && stop != U'.';
        writeClauses(length - (standsApart ? 2 : 1), stop == U'.');

        text_[first] = capitalised(text_[first], vocabulary_.casing);
        if (standsApart) {
            text_.emplace_back(1, stop);
        } else if (!closesSentence(text_.back())) {
            text_.back() += stop;
        }
        if (language_.opensMarks && stop != U'.') {
            text_[first].insert(0, 1, stop == U'!' ? U'¡' : U'¿');
        }
        if (!language_.spacesMarks && length > 1 && random_.chance(kQuoteChance)) {
            text_[first].insert(0, 1, U'"');
            text_.back() += U'"';
        }
    }

    /// After a sentence's first word.
    void writeClauses(std::size_t words, bool isStatement) {
        std::size_t inClause = 1;
        for (; words > 0; --words, ++inClause) {
            const bool mayBreak = inClause >= kShortestClause && words >= kShortestClause &&
                                  isLetter(text_.back().back()) && !leans(text_.back()) &&
                                  source_.isBetweenEntries();
            const bool mustStand = words == 1 || isAmong(text_.back(), language_.leaners);
            Text word = isNumberDue() ? number() : draw([&](TextView drawn) {
                return mustStand ? !leans(drawn) : mayBreak || !isAmong(drawn, language_.joiners);
            });
            const bool joins = isAmong(word, language_.joiners);
            if (mayBreak && (joins || random_.chance(kCommaChance))) {
                const bool isStrong = !joins && isStatement && !language_.spacesMarks &&
                                      language_.questionMark != U';' &&
                                      random_.chance(kSemicolonChance);
                text_.back() += isStrong ? U';' : U',';
                inClause = 0;
            }
            if (isAmong(word, language_.capitalised)) {
                word = capitalised(word, vocabulary_.casing);
            }
            text_.push_back(std::move(word));
        }
    }

    TextRecipe recipe_;
    const typing::Vocabulary& vocabulary_;
    const typing::Punctuation& language_;
    Random random_;
    /// It keeps the vocabulary alive.
    typing::WordSource source_;
    std::vector<Text> text_;
    std::size_t nextNumber_;
    /// The entries that begin a question.
    std::vector<Text> askers_;
};

}  // namespace

std::vector<Text> makeText(typing::Vocabulary vocabulary, TextRecipe recipe, Seed seed) {
    vocabulary.order = typing::WordOrder::Shuffled;
    return TextMaker{std::make_shared<const typing::Vocabulary>(std::move(vocabulary)), recipe,
                     seed}
        .make();
}

}  // namespace qd::game
