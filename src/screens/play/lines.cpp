#include "screens/play/lines.hpp"

#include <algorithm>
#include <utility>

namespace qd::screens::play {
namespace {

struct TextPlace {
    std::size_t word{};
    std::size_t letter{};
};

std::size_t roomForWord(const run::RunState& run, std::size_t word) {
    const typing::Matcher& matcher = run.matcher;
    if (const typing::Editor* const editor = matcher.editor()) {
        return std::max(editor->words()[word].text.size(), editor->words()[word].typed.size());
    }
    // A pair has room for either word and its prize.
    if (word < matcher.passed().size()) {
        const typing::PassedWord& passed = matcher.passed()[word];
        return passed.otherLetters > 0 ? std::max(passed.text.size(), passed.otherLetters) + 1
                                       : passed.text.size();
    }
    const auto number = static_cast<WordNumber>(word);
    if (run.course.words().has(number)) {
        if (const auto& pair = run.course[number].plan.pair) {
            return std::max(pair->lower.size(), pair->upper.size()) + 1;
        }
    }
    return matcher.words()[number].size();
}

/// Where an editor would have it: before a space that is still to come, and behind what Backspace
/// has taken back.
TextPlace caretPlaceIn(const typing::Matcher& matcher) {
    if (const typing::Editor* const editor = matcher.editor()) {
        const std::size_t word = std::min(editor->at(), editor->words().size() - 1);
        return {word, editor->words()[word].typed.size()};
    }
    TextPlace place{matcher.passed().size(), matcher.typed()};
    const bool beforeGap = matcher.atEnd() || matcher.upcoming().starts_with(U' ');
    std::size_t back = matcher.takenBack().size() + (beforeGap ? 1 : 0);
    while (back > place.letter && place.word > 0) {
        back -= place.letter + 1;
        place.letter = matcher.passed()[--place.word].text.size();
    }
    place.letter -= std::min(back, place.letter);
    return place;
}

}  // namespace

void Lines::breakRows(const run::RunState& run, std::size_t columns, std::size_t caretWord,
                      std::size_t end) {
    // More than Backspace goes through and types again between two frames.
    constexpr std::size_t kOpenWords = 64;
    const bool sameWidth = std::exchange(columns_, columns) == columns;
    const std::size_t earliest = std::min(std::exchange(caretWord_, caretWord), caretWord);
    while (rowStarts_.size() > 1 && (!sameWidth || rowStarts_.back() + kOpenWords > earliest)) {
        rowStarts_.pop_back();
    }
    for (std::size_t word = rowStarts_.back(), used = 0; word < end; ++word) {
        const std::size_t room = roomForWord(run, word);
        if (used > 0 && used + room > columns) {
            rowStarts_.push_back(word);
            used = 0;
        }
        used += room + 1;
    }
}

LinesView Lines::describe(const run::Run& run, const Ribbon& ribbon, LinesFrame frame,
                          bool paused) {
    const run::RunState& state = run.state();
    const TextPlace caret = caretPlaceIn(state.matcher);
    const auto current = static_cast<std::size_t>(ribbon.current());
    const auto planned = static_cast<std::size_t>(state.matcher.words().pastLast());
    const std::size_t end = paused ? std::min(planned, current + 1) : planned;

    breakRows(state, frame.columns, caret.word, end);
    const auto rowOf = [this](std::size_t word) {
        return static_cast<std::size_t>(std::ranges::upper_bound(rowStarts_, word) -
                                        rowStarts_.begin() - 1);
    };
    const std::size_t caretRow = rowOf(caret.word);
    const std::size_t rowsAbove = frame.rows - std::min<std::size_t>(frame.rows, 2);
    const std::size_t top = caretRow - std::min(caretRow, rowsAbove);

    LinesView view{.frame = frame,
                   .caretWord = caret.word - rowStarts_[top],
                   .caretLetter = caret.letter,
                   .caretRowNumber = caretRow};
    for (std::size_t word = rowStarts_[top], column = 0;
         word < end && rowOf(word) < top + frame.rows; ++word) {
        column = word == rowStarts_[rowOf(word)] ? 0 : column;
        view.words.push_back(
            {.word = ribbon.describeWord(static_cast<WordNumber>(word)),
             .row = rowOf(word) - top,
             .column = column,
             .ahead = word >= current ? std::optional{word - current} : std::nullopt});
        column += roomForWord(state, word) + 1;
    }
    return view;
}

}  // namespace qd::screens::play
