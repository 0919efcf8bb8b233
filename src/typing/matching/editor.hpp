#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <vector>

#include "core/text/unicode.hpp"
#include "typing/matching/logbook.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::typing {

/// The text as a player has written it under free errors: any letter goes in, Space goes on to the
/// next word, and Backspace takes out whatever is before the caret.
class Editor {
public:
    struct Word {
        Text text;
        /// What stands in its place.
        Text typed;
        /// Where in the log each letter of that is, and the space after it.
        std::vector<std::size_t> standing;
        std::optional<std::size_t> space;
        /// Every key that fell in it, whether or not it was taken out again.
        std::vector<std::size_t> pressed;
    };

    explicit Editor(TypingRules rules) : rules_{rules} {}

    void append(Text word) { words_.push_back({.text = std::move(word)}); }
    /// Returns whether it was a key, which is then the last of `log`. A second space is none.
    bool press(char32_t key, Millis time, Logbook& log);
    void backspace(Logbook& log);
    void takeBackWord(Logbook& log);

    /// From the first of the text.
    const std::deque<Word>& words() const { return words_; }
    /// The word that the caret is in. It is past the last once a space has ended that.
    std::size_t at() const { return at_; }
    bool isRight(const Word& word, std::size_t letter) const;
    bool startsRight(const Word& word) const { return rules_.starts(word.typed, word.text); }
    bool isWhole(const Word& word) const;

private:
    void composeWithLast(char32_t& key, Logbook& log);
    bool endsLastLetter(char32_t key) const;
    std::size_t note(Keystroke key, Logbook& log);
    void insert(char32_t key, Millis time, Logbook& log);
    void judge(const Word& word, Logbook& log) const;

    TypingRules rules_;
    std::deque<Word> words_;
    std::size_t at_{};
    bool afterBackspace_ = false;
};

}  // namespace qd::typing
