#include "typing/lessons/exercise.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "typing/lessons/drills.hpp"
#include "typing/lessons/lesson.hpp"
#include "typing/word_source.hpp"

namespace qd::typing {
namespace {

constexpr std::ptrdiff_t kLettersForRealText = 12;
constexpr std::size_t kEntriesToADrill = 5;
/// A drill needs room after it for the four words that it owes.
constexpr double kRoomForADrill = 17.0;
/// With fewer real words than this for a key, drills fill the gap.
constexpr std::size_t kEnoughWords = 6;
constexpr std::size_t kHardKeyEvery = 3;
constexpr int kAttemptsAtWord = 20;
constexpr int kPhrasesToChooseFrom = 3;
/// A phrase may run this far past the end, and a word half as far.
constexpr double kOverrun = 5.0;
/// Below this length, which is a minute at 15 wpm, words are short.
constexpr Chars kShortText{75.0};

bool isDigit(char32_t key) {
    return key >= U'0' && key <= U'9';
}

class ExerciseWriter {
public:
    ExerciseWriter(const Exercise& exercise, const KeyboardLayout& layout, const WordStock& stock,
                   const BlockList& blocked, Seed seed)
        : exercise_{exercise},
          layout_{layout},
          blocked_{blocked.in(stock.language)},
          random_{seed},
          words_{stock.wordsOf(exercise.keys)},
          phrases_{stock.phrasesOf(exercise.keys)},
          wantsRealText_{exercise.blend != Blend::Test && !words_.empty() &&
                         std::ranges::count_if(exercise.keys, isLetter) >= kLettersForRealText} {
        shortestFirst_.assign(words_.begin(), words_.end());
        std::ranges::stable_sort(shortestFirst_, {}, &TextView::size);
    }

    std::vector<Text> write() && {
        while (room() > kOverrun / 2.0 ||
               (wantsRealText_ && text_.size() < drills_ * kEntriesToADrill)) {
            if (!addPhrase()) {
                addEntry();
            }
        }
        return std::move(text_);
    }

private:
    struct Entry {
        Text text;
        bool isReal = true;
    };

    double room() const { return exercise_.length.value - static_cast<double>(written_); }
    double share() const { return static_cast<double>(written_) / exercise_.length.value; }

    bool isFitNext(const Text& text) const {
        return !blocked_.blocks(text_.empty() ? text : text_.back() + U' ' + text);
    }

    void append(Text word) {
        written_ += word.size() + 1;
        text_.push_back(std::move(word));
    }

    bool addPhrase() {
        const double from = exercise_.blend == Blend::FromDrills ? 0.6 : 0.4;
        if (exercise_.blend > Blend::ToPhrases || share() < from) {
            return false;
        }
        std::erase_if(phrases_, [this](const Text& phrase) {
            return static_cast<double>(phrase.size()) > room() + kOverrun ||
                   (!exercise_.focus.empty() &&
                    phrase.find_first_of(exercise_.focus) == Text::npos);
        });
        if (phrases_.empty()) {
            return false;
        }
        const auto worth = [wanted = exercise_.focus + exercise_.hard](const Text& phrase) {
            const auto isWanted = [&wanted](char32_t key) { return holds(wanted, key); };
            return static_cast<double>(std::ranges::count_if(phrase, isWanted)) /
                   static_cast<double>(phrase.size());
        };
        Text best = random_.pick(phrases_);
        for (int draw = 1; draw < kPhrasesToChooseFrom; ++draw) {
            const Text& other = random_.pick(phrases_);
            best = worth(other) > worth(best) ? other : best;
        }
        std::erase(phrases_, best);
        if (!isFitNext(best)) {
            return false;
        }
        for (Text& word : wordsIn(best)) {
            append(std::move(word));
        }
        return true;
    }

    void addEntry() {
        const char32_t key = nextKey();
        std::optional<Entry> chosen;
        for (int attempt = 0; attempt < kAttemptsAtWord; ++attempt) {
            Entry drawn = entryFor(key);
            if (!isFitNext(drawn.text)) {
                continue;
            }
            // An entry comes again only when there is little else to say, and not twice running.
            const bool isNew = std::ranges::count(text_, drawn.text) == 0;
            if (isNew || !chosen || drawn.text != text_.back()) {
                chosen = std::move(drawn);
            }
            if (isNew) {
                break;
            }
        }
        Entry entry = std::move(chosen).value_or(Entry{{key}, false});
        // One that nothing fit could be found for must not keep the text from ending.
        drills_ += entry.isReal || entry.text.size() == 1 ? 0U : 1U;
        append(std::move(entry.text));
    }

    char32_t nextKey() {
        const Text& hard = exercise_.hard;
        if (!hard.empty() && text_.size() % kHardKeyEvery == 1) {
            // The weakest has two turns in three.
            return hardTurn_++ % 3 < 2 ? hard.front() : hard.back();
        }
        if (!exercise_.focus.empty()) {
            return exercise_.focus[turn_++ % exercise_.focus.size()];
        }
        // As often as the language has it, but with a turn for the signs and digits too.
        const bool isAny = words_.size() < kEnoughWords || random_.chance(0.25);
        return random_.pick(isAny ? exercise_.keys : random_.pick(words_));
    }

    bool mayDrill() const {
        return !wantsRealText_ || text_.empty() ||
               (drills_ * kEntriesToADrill <= text_.size() && room() >= kRoomForADrill);
    }

    Entry entryFor(char32_t key) {
        std::optional<Text> real;
        if (key != lowerCase(key)) {
            real = capitalWord(key);
        } else if (isLetter(key)) {
            real = letterWord(key);
        } else if (!isDigit(key) && holds(exercise_.keys, U'.')) {
            real = signWord(key);
        }
        if (real) {
            return {*real};
        }
        if (mayDrill()) {
            return {isDigit(key) ? numberWith(key) : drillOf(key, exercise_.keys, layout_, random_),
                    false};
        }
        // Short, so that the next drill comes soon.
        return {Text{random_.pick(wordsUpTo(3, [](TextView /*word*/) { return true; }))}};
    }

    /// Those up to `longest`, or longer ones too if they are few.
    template <typename Fits>
    std::vector<TextView> wordsUpTo(std::size_t longest, Fits fits) const {
        std::vector<TextView> found;
        for (const TextView word : shortestFirst_) {
            if (word.size() > longest && found.size() >= kEnoughWords) {
                break;
            }
            if (fits(word)) {
                found.push_back(word);
            }
        }
        return found;
    }

    template <typename Fits>
    std::vector<TextView> wordsThat(Fits fits) const {
        std::size_t longest = exercise_.length < kShortText ? 5 : 7;
        if (exercise_.blend == Blend::Gentle || room() < 2.0 * kOverrun) {
            longest = 3;
        }
        return wordsUpTo(longest, fits);
    }

    std::vector<TextView> wordsWith(char32_t key) const {
        return wordsThat([key](TextView word) { return holds(word, key); });
    }

    std::optional<Text> letterWord(char32_t letter) {
        std::vector<TextView> real = wordsWith(letter);
        // A hard key's turn serves the new keys too, where enough words have both.
        if (!exercise_.focus.empty() && !holds(exercise_.focus, letter)) {
            std::vector<TextView> both = wordsThat([&](TextView word) {
                return holds(word, letter) && word.find_first_of(exercise_.focus) != Text::npos;
            });
            if (both.size() >= kEnoughWords) {
                real = std::move(both);
            }
        }
        const bool opens =
            exercise_.blend == Blend::FromDrills && share() < 0.3 && holds(exercise_.focus, letter);
        const bool drills = opens || random_.below(kEnoughWords) >= real.size();
        if (real.empty() || (drills && mayDrill())) {
            return std::nullopt;
        }
        return Text{random_.pick(real)};
    }

    std::optional<Text> capitalWord(char32_t capital) {
        const auto real = wordsThat([letter = lowerCase(capital, layout_.casing())](TextView word) {
            return word.front() == letter;
        });
        if (real.empty()) {
            return std::nullopt;
        }
        return Text{capital}.append(random_.pick(real).substr(1));
    }

    std::optional<Text> signWord(char32_t sign) {
        if (const std::vector<TextView> real = wordsWith(sign); !real.empty()) {
            return Text{random_.pick(real)};
        }
        const auto plain =
            wordsThat([](TextView word) { return std::ranges::all_of(word, isLetter); });
        if (plain.empty()) {
            return std::nullopt;
        }
        constexpr TextView kOpeners = U"\"'¿¡";
        constexpr TextView kClosers = U"\"'?!";
        const Text word{random_.pick(plain)};
        const std::size_t pair = kOpeners.find(sign);
        return pair != TextView::npos && holds(exercise_.keys, kClosers[pair])
                   ? sign + word + kClosers[pair]
                   : word + sign;
    }

    Text numberWith(char32_t digit) {
        Text digits;
        std::ranges::copy_if(exercise_.keys + exercise_.focus + exercise_.focus,
                             std::back_inserter(digits), isDigit);
        Text number{digit};
        const std::size_t size = exercise_.blend == Blend::Test ? 3 : 4 + random_.below(2);
        while (number.size() < size) {
            const char32_t next = random_.pick(digits);
            if (!number.ends_with(Text{next, next}) ||
                digits.find_first_not_of(next) == Text::npos) {
                number += next;
            }
        }
        return number;
    }

    const Exercise& exercise_;
    const KeyboardLayout& layout_;
    BlockList blocked_;
    Random random_;
    std::vector<Text> words_;
    std::vector<TextView> shortestFirst_;
    /// Those that may yet be used.
    std::vector<Text> phrases_;
    bool wantsRealText_;
    std::vector<Text> text_;
    /// Characters, with a space after each word.
    std::size_t written_{};
    std::size_t drills_{};
    std::size_t turn_{};
    std::size_t hardTurn_{};
};

}  // namespace

std::vector<Text> textOf(const Exercise& exercise, const KeyboardLayout& layout,
                         const WordStock& stock, const BlockList& blocked, Seed seed) {
    return ExerciseWriter{exercise, layout, stock, blocked, seed}.write();
}

}  // namespace qd::typing
