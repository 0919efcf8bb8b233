#include "game/spelling/asking.hpp"

#include <algorithm>
#include <filesystem>

#include "game/spelling/marking.hpp"
#include "typing/languages.hpp"

namespace qd::game {
namespace {

/// A shorter word is inside too many others, as `in` is, to be seen there.
constexpr std::size_t kShortestSeenInside = 3;

Text withWordBlanked(const history::Question& question, TextView source) {
    Text text = tidyAnswer(source);
    std::vector<Text> spellings = spellingsOf(question.word);
    std::ranges::stable_sort(spellings, std::greater{}, [](const Text& one) { return one.size(); });
    // In capitals, so that `ΓΑΤΑ` is found in `η γάτα`.
    const auto folded = [casing = typing::casingOf(question.language)](TextView written) {
        return caseless(upperCase(written, casing), casing);
    };
    for (const Text& spelling : spellings) {
        const Text word = folded(spelling);
        for (std::size_t at = 0; !word.empty() && (at = folded(text).find(word, at)) != Text::npos;
             ++at) {
            const std::size_t end = at + word.size();
            const bool standsAlone = (at == 0 || !isLetter(text[at - 1])) &&
                                     (end == text.size() || !isLetter(text[end]));
            if (standsAlone || word.size() >= kShortestSeenInside) {
                text.replace(at, word.size(), 1, kBlankMark);
            }
        }
    }
    return text;
}

/// A teacher's own `____` may be as long as the word.
Text withGapsAs(Text text, TextView filling) {
    for (std::size_t at = 0; (at = text.find(U"__", at)) != Text::npos; at += filling.size()) {
        text.replace(at, text.find_first_not_of(U'_', at) - at, filling);
    }
    return text;
}

std::string recordingOf(const std::string& folder, const Text& text) {
    // A word is never a way out of its list's folder.
    if (folder.empty() || text.find_first_of(U"/\\:") != Text::npos) {
        return {};
    }
    for (const Text& name : {text, lowerCase(text)}) {
        for (const char* ending : {".ogg", ".wav", ".flac", ".OGG", ".WAV"}) {
            const auto file = std::filesystem::path{folder} / (toUtf8(name) + ending);
            if (std::error_code ignored; is_regular_file(file, ignored)) {
                return file.string();
            }
        }
    }
    return {};
}

}  // namespace

bool givesAway(const history::Question& question, TextView text) {
    return withWordBlanked(question, text).find(kBlankMark) != Text::npos;
}

Text promptOf(const history::Question& question) {
    const Text blank{kBlankMark};
    if (!question.clue.empty()) {
        const Text clue = withWordBlanked(question, withGapsAs(question.clue, blank));
        // `hotel` must still ask for `Hotel`, and `finger` for `der Finger`.
        const bool isOneWord = question.clue.find(U' ') == Text::npos;
        return isOneWord || std::ranges::none_of(clue, isLetter) ? question.clue : clue;
    }
    const Text sentence = withWordBlanked(question, withGapsAs(question.sentence, blank));
    return sentence.find(kBlankMark) != Text::npos ? sentence : Text{};
}

Phrase wordPhrase(const history::Question& question, Tempo tempo) {
    const Text word = spellingsOf(question.word).front();
    // A voice spells out a word in capitals.
    return {toUtf8(question.capitalsCount ? word
                                          : lowerCase(word, typing::casingOf(question.language))),
            question.language, recordingOf(question.folder, word), tempo};
}

std::vector<Phrase> phrasesOf(const history::Question& question, Tempo tempo) {
    if (!question.clue.empty()) {
        if (promptOf(question).find(kBlankMark) != Text::npos) {
            return {};
        }
        return {{toUtf8(question.clue), question.clueLanguage,
                 recordingOf(question.folder, question.clue), tempo}};
    }
    const Phrase word = wordPhrase(question, tempo);
    if (question.sentence.empty()) {
        return {word, word};
    }
    const Text sentence = withGapsAs(question.sentence, toText(word.text));
    return {word, {.text = toUtf8(sentence), .language = question.language, .tempo = tempo}, word};
}

}  // namespace qd::game
