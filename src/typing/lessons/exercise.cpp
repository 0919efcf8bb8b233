#include <algorithm>
#include <set>
#include <utility>

#include "typing/lessons/lesson.hpp"

namespace qd::typing {
namespace {

// Under two minutes for a beginner, with a dozen tries of the key in focus.
constexpr std::size_t kLessonCharacters = 110;
constexpr double kFocusShare = 0.75;
// With fewer real words than this for a key, drills fill the gap.
constexpr std::size_t kEnoughWords = 10;
constexpr std::size_t kLongestLessonWord = 8;
constexpr int kAttemptsAtWord = 20;

bool holds(TextView text, char32_t character) {
    return text.find(character) != TextView::npos;
}

class LessonWriter {
public:
    LessonWriter(const Lesson& lesson, const KeyboardLayout& layout, std::span<const Text> words,
                 Seed seed)
        : random_{seed} {
        for (const char32_t key : lesson.unlocked) {
            if (holds(layout.letters, key)) {
                (holds(layout.vowels, key) ? vowels_ : consonants_) += key;
            } else if (key >= U'0' && key <= U'9') {
                digits_ += key;
            }
        }
        const Text letters = vowels_ + consonants_;
        std::set<Text> spellable;
        for (const Text& entry : words) {
            Text word = lowerCase(entry);
            if (word.size() > 1 && word.size() <= kLongestLessonWord &&
                word.find_first_not_of(letters) == Text::npos) {
                spellable.insert(std::move(word));
            }
        }
        words_.assign(spellable.begin(), spellable.end());
    }

    Random& random() { return random_; }

    /// A word, a number or a word with a sign, which holds `key`.
    Text drillOf(char32_t key) {
        if (holds(digits_, key)) {
            Text number{key, random_.pick(digits_), key};
            return number.substr(random_.below(2));
        }
        if (!isLetter(key)) {
            const Text word = wordWith(random_.pick(vowels_));
            if (key == U'-') {
                return word + key + wordWith(random_.pick(vowels_));
            }
            return key == U'"' ? key + word + key : word + key;
        }
        return key == lowerCase(key) ? wordWith(key) : capitalWord(key);
    }

private:
    template <typename Fits>
    std::vector<TextView> realWords(Fits fits) const {
        std::vector<TextView> found;
        std::ranges::copy_if(words_, std::back_inserter(found), fits);
        return found;
    }

    Text wordWith(char32_t letter) {
        const auto real = realWords([letter](TextView word) { return holds(word, letter); });
        return random_.below(kEnoughWords) < real.size() ? Text{random_.pick(real)}
                                                         : reachFor(letter);
    }

    /// Where no word starts with the letter, one that holds it wears the capital inside.
    Text capitalWord(char32_t capital) {
        const char32_t letter = lowerCase(capital);
        const auto real = realWords([letter](TextView word) { return word.front() == letter; });
        Text word = real.empty() ? wordWith(letter) : Text{random_.pick(real)};
        word[word.find(letter)] = capital;
        return word;
    }

    /// To another key and back, as in `dkd`. Consonants go with consonants and vowels with vowels,
    /// so that it cannot be read as a word.
    Text reachFor(char32_t letter) {
        Text others = holds(vowels_, letter) ? vowels_ : consonants_;
        std::erase(others, letter);
        return others.empty() ? Text{letter, letter} : Text{letter, random_.pick(others), letter};
    }

    Random random_;
    Text vowels_;
    Text consonants_;
    Text digits_;
    std::vector<Text> words_;
};

}  // namespace

std::vector<Text> lessonText(const Lesson& lesson, const KeyboardLayout& layout,
                             std::span<const Text> words, const BlockList& blocked, Seed seed) {
    LessonWriter writer{lesson, layout, words, seed};
    std::vector<Text> text;
    std::size_t turn = 0;
    for (std::size_t length = 0; length < kLessonCharacters; length += text.back().size() + 1) {
        const char32_t key = writer.random().chance(kFocusShare)
                                 ? lesson.focus[turn++ % lesson.focus.size()]
                                 : writer.random().pick(lesson.unlocked);
        Text word{key};
        for (int attempt = 0; attempt < kAttemptsAtWord; ++attempt) {
            const Text drawn = writer.drillOf(key);
            if (blocked.blocks(text.empty() ? drawn : text.back() + U' ' + drawn)) {
                continue;
            }
            word = drawn;
            // A word comes again only when there is little else to say.
            if (std::ranges::count(text, word) == 0) {
                break;
            }
        }
        text.push_back(std::move(word));
    }
    return text;
}

}  // namespace qd::typing
