#include "typing/transcript.hpp"

#include <algorithm>
#include <numeric>

#include "typing/matching/matcher.hpp"

namespace qd::typing {
namespace {

/// `keys` are places in the log. Each takes the time since the key before it.
TypedWord wordFromKeys(const Text& text, std::span<const std::size_t> keys, const KeyLog& log) {
    TypedWord word{.text = text};
    Chars advanced;
    Seconds took{};
    for (const std::size_t logged : keys) {
        const Keystroke& key = log[logged];
        word.slipped = word.slipped || isSlip(key.verdict);
        if (!isSpace(key.typed) || key.verdict == Verdict::Wrong) {
            word.typed += key.typed;
        }
        if (logged > 0) {
            advanced += Chars{advancesText(key.verdict) ? 1.0 : 0.0};
            took += key.time - log[logged - 1].time;
        }
    }
    if (took > 0s) {
        word.speed = toWpm(advanced / took);
    }
    return word;
}

std::vector<TypedWord> wordsOfEditor(const Editor& editor, const KeyLog& log) {
    std::vector<TypedWord> words;
    for (const Editor::Word& written : editor.words()) {
        if (written.pressed.empty()) {
            break;
        }
        TypedWord& word = words.emplace_back(wordFromKeys(written.text, written.pressed, log));
        word.wrong = written.space ? !editor.isWhole(written) : !editor.startsRight(written);
        if (word.wrong) {
            word.typed = written.typed;
        }
    }
    return words;
}

/// A word's keys run on to its space, over any stray ones, unless the space was left out.
std::size_t endOfKeys(std::size_t lastLetter, const KeyLog& log) {
    for (std::size_t logged = lastLetter; logged < log.size(); ++logged) {
        if (advancesText(log[logged].verdict)) {
            return log[logged].wanted == U' ' ? logged + 1 : lastLetter;
        }
    }
    return log.size();
}

}  // namespace

std::vector<TypedWord> transcriptOf(const Matcher& matcher) {
    const KeyLog& log = matcher.log();
    if (matcher.editor() != nullptr) {
        return wordsOfEditor(*matcher.editor(), log);
    }
    std::vector<TypedWord> words;
    std::size_t start = 0;
    const auto add = [&](const Text& text, std::size_t end, bool wrong) {
        std::vector<std::size_t> keys(std::clamp(end, start, log.size()) - start);
        std::iota(keys.begin(), keys.end(), start);
        start += keys.size();
        TypedWord& word = words.emplace_back(wordFromKeys(text, keys, log));
        word.wrong = wrong;
        word.slipped = word.slipped || wrong;
    };
    for (const PassedWord& word : matcher.passed()) {
        add(word.text, endOfKeys(word.logged, log), word.wrong);
    }
    if (!matcher.atEnd() && start < log.size()) {
        add(matcher.words()[matcher.current()], log.size(), false);
    }
    return words;
}

}  // namespace qd::typing
