#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "typing/lesson.hpp"

namespace qd {
namespace {

// Under two minutes for a beginner, with a dozen tries of the key in focus.
constexpr std::size_t kLessonCharacters = 110;
constexpr double kFocusShare = 0.75;
// With fewer real words than this for a key, made-up ones fill the gap.
constexpr std::size_t kEnoughWords = 10;
constexpr std::size_t kLongestLessonWord = 8;
constexpr int kAttemptsAtWord = 20;
// How likely a pair is that no real word has, beside one that occurs once.
constexpr double kUnseenPair = 0.02;

// Alternating consonants and vowels can spell these, and children take the lessons.
constexpr auto kRudeStems = std::to_array<TextView>(
    {U"anal", U"anus", U"bit", U"cac",  U"cag", U"coc", U"cok",  U"con", U"cul",  U"cum", U"dago",
     U"dic",  U"dik",  U"fag", U"fic",  U"fuc", U"fuk", U"homo", U"jap", U"jiz",  U"kak", U"kike",
     U"naz",  U"neg",  U"nig", U"paki", U"ped", U"pen", U"pis",  U"put", U"rape", U"sex", U"tit",
     U"wop",  U"гов",  U"еб",  U"ёб",   U"жид", U"жоп", U"пид",  U"пиз", U"сук",  U"хер", U"ху"});

bool holds(TextView text, char32_t character) {
    return text.find(character) != TextView::npos;
}

bool isRude(TextView word) {
    return std::ranges::any_of(kRudeStems,
                               [word](TextView stem) { return word.find(stem) != TextView::npos; });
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
            for (std::size_t index = 1; index < word.size(); ++index) {
                ++pairCounts_[{word[index - 1], word[index]}];
            }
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
                                                         : madeUpWord(letter);
    }

    /// Where no word starts with the letter, one that holds it wears the capital inside.
    Text capitalWord(char32_t capital) {
        const char32_t letter = lowerCase(capital);
        const auto real = realWords([letter](TextView word) { return word.front() == letter; });
        Text word = real.empty() ? wordWith(letter) : Text{random_.pick(real)};
        word[word.find(letter)] = capital;
        return word;
    }

    /// Consonants and vowels by turns, joined as they are in the real words.
    Text madeUpWord(char32_t letter) {
        for (int attempt = 0; attempt < kAttemptsAtWord; ++attempt) {
            Text word =
                holds(vowels_, letter) ? Text{random_.pick(consonants_), letter} : Text{letter};
            for (const std::size_t length = 3 + random_.below(3); word.size() < length;) {
                word += letterAfter(word.back());
            }
            if (!isRude(word)) {
                return word;
            }
        }
        return {letter, letter};
    }

    char32_t letterAfter(char32_t last) {
        const Text& choices = holds(vowels_, last) ? consonants_ : vowels_;
        std::vector<double> weights;
        for (const char32_t choice : choices) {
            weights.push_back(kUnseenPair + pairCounts_[{last, choice}]);
        }
        return choices[random_.weighted(weights)];
    }

    Random random_;
    Text vowels_;
    Text consonants_;
    Text digits_;
    std::vector<Text> words_;
    std::map<std::pair<char32_t, char32_t>, int> pairCounts_;
};

}  // namespace

std::vector<Text> lessonText(const Lesson& lesson, const KeyboardLayout& layout,
                             std::span<const Text> words, Seed seed) {
    LessonWriter writer{lesson, layout, words, seed};
    std::vector<Text> text;
    std::size_t turn = 0;
    for (std::size_t length = 0; length < kLessonCharacters; length += text.back().size() + 1) {
        const char32_t key = writer.random().chance(kFocusShare)
                                 ? lesson.focus[turn++ % lesson.focus.size()]
                                 : writer.random().pick(lesson.unlocked);
        Text word = writer.drillOf(key);
        // A word comes again only when there is little else to say.
        for (int attempt = 0; attempt < kAttemptsAtWord && std::ranges::count(text, word) > 0;
             ++attempt) {
            word = writer.drillOf(key);
        }
        text.push_back(std::move(word));
    }
    return text;
}

}  // namespace qd
