#include "typing/matching/editor.hpp"

#include <algorithm>
#include <utility>

namespace qd::typing {
namespace {

/// A held key must not push the text out of sight.
constexpr std::size_t kMostExtraLetters = 12;

}  // namespace

bool Editor::press(char32_t key, Millis time, Logbook& log) {
    if (at_ == words_.size() || (isSpace(key) && words_[at_].typed.empty())) {
        return false;
    }
    Word& word = words_[at_];
    composeWithLast(key, log);
    const TextView rest = TextView{word.text}.substr(std::min(word.typed.size(), word.text.size()));
    if (isSpace(key)) {
        word.space = note({time, key, rest.empty() ? U' ' : rest.front(), Verdict::Spare}, log);
        judge(word, log);
        ++at_;
        return true;
    }
    const bool isWanted = rules_.starts(Text{key}, rest);
    if (!isWanted && endsLastLetter(key)) {
        note({time, key, key, Verdict::Spare}, log);
        return true;
    }
    // A key for `…` types all three of the full stops that the text has for it.
    const Text spelling = rules_.spelling(key);
    for (const char32_t each : !isWanted && rules_.starts(spelling, rest) ? spelling : Text{key}) {
        insert(each, time, log);
    }
    return true;
}

void Editor::backspace(Logbook& log) {
    if (at_ == words_.size() || (at_ == 0 && words_[at_].typed.empty())) {
        return;
    }
    afterBackspace_ = true;
    at_ -= words_[at_].typed.empty() ? 1U : 0U;
    Word& word = words_[at_];
    if (const auto space = std::exchange(word.space, {})) {
        log.takeOut(*space);
    } else {
        log.takeOut(word.standing.back());
        word.standing.pop_back();
        word.typed.pop_back();
    }
    judge(word, log);
}

void Editor::takeBackWord(Logbook& log) {
    backspace(log);
    while (at_ < words_.size() && !words_[at_].typed.empty()) {
        backspace(log);
    }
}

bool Editor::isRight(const Word& word, std::size_t letter) const {
    return letter < std::min(word.text.size(), word.typed.size()) &&
           rules_.accepts(word.typed[letter], word.text[letter]);
}

bool Editor::isWhole(const Word& word) const {
    return word.typed.size() == word.text.size() && startsRight(word);
}

// Some input methods send a letter and then its accent, which together are one key.
void Editor::composeWithLast(char32_t& key, Logbook& log) {
    Word& word = words_[at_];
    if (!isCombining(key) || word.typed.empty() || word.standing.back() + 1 != log.size() ||
        isRight(word, word.typed.size() - 1)) {
        return;
    }
    if (const Text composed = toText(toUtf8(Text{word.typed.back(), key})); composed.size() == 1) {
        key = composed.front();
        log.forgetFrom(word.standing.back());
        word.typed.pop_back();
        word.standing.pop_back();
        word.pressed.pop_back();
    }
}

// The second `s` for an `ß`, where accents are lenient.
bool Editor::endsLastLetter(char32_t key) const {
    const Word& word = words_[at_];
    if (word.typed.empty() || !isRight(word, word.typed.size() - 1) ||
        word.pressed.back() != word.standing.back()) {
        return false;
    }
    const Text spelling = lowerCase(rules_.spelling(word.text[word.typed.size() - 1]));
    return spelling == lowerCase(Text{word.typed.back(), key});
}

std::size_t Editor::note(Keystroke key, Logbook& log) {
    key.amends = std::exchange(afterBackspace_, false);
    return words_[at_].pressed.emplace_back(log.add(key));
}

void Editor::insert(char32_t key, Millis time, Logbook& log) {
    Word& word = words_[at_];
    const std::size_t letter = word.typed.size();
    if (letter >= word.text.size() + kMostExtraLetters) {
        note({time, key, U' ', Verdict::Wrong}, log);
        return;
    }
    word.standing.push_back(note(
        {time, key, letter < word.text.size() ? word.text[letter] : U' ', Verdict::Spare}, log));
    word.typed += key;
    judge(word, log);
}

void Editor::judge(const Word& word, Logbook& log) const {
    Verdict right = !word.space && startsRight(word) ? Verdict::Pending : Verdict::Unearned;
    right = isWhole(word) ? Verdict::Earned : right;
    for (std::size_t letter = 0; letter < word.typed.size(); ++letter) {
        log.rejudge(word.standing[letter], isRight(word, letter) ? right : Verdict::Forgiven);
    }
    if (word.space) {
        // A space is a wrong key only where a letter was still wanted.
        log.rejudge(*word.space, word.typed.size() < word.text.size() ? Verdict::Forgiven : right);
    }
}

}  // namespace qd::typing
