// The part of `Matcher` that follows an `Editor`. Its own caret is then the furthest that the
// editor's has been, so that the course never goes back and nothing is paid twice.
#include <algorithm>

#include "typing/matching/matcher.hpp"

namespace qd::typing {

Steps Matcher::pressFreely(Editor& editor, char32_t key, Millis time) {
    Steps steps;
    const bool inCurrentWord = editor.at() == static_cast<std::size_t>(place_.word);
    const bool afterSlip = !log().empty() && isSlip(log().back().verdict);
    if (!editor.press(key, time, log_)) {
        return steps;
    }
    showsSlip_ = isSlip(log().back().verdict);
    if (showsSlip_) {
        record_ = inCurrentWord ? Record::Corrected : record_;
        steps.emplace_back(
            Slipped{.word = inCurrentWord ? std::optional{place_.word} : std::nullopt,
                    .startsBurst = !afterSlip});
    }
    const std::size_t before = trail_.end();
    catchUpWith(editor, steps);
    if (trail_.end() == before) {
        steps.emplace_back(SideKeyTyped{});
    }
    return steps;
}

void Matcher::catchUpWith(const Editor& editor, Steps& steps) {
    while (!atEnd() && editor.at() >= static_cast<std::size_t>(place_.word)) {
        if (std::exchange(place_.gapOpen, false)) {
            trail_.pass({U' ', trail_.passed().back().word});
            steps.emplace_back(SpaceTyped{});
        }
        // A word with a wrong letter is not over until its space.
        const Editor::Word& word = editor.words()[static_cast<std::size_t>(place_.word)];
        const bool isOver = word.space || editor.isWhole(word);
        if (!isOver && place_.letter >= std::min(word.typed.size(), word.text.size() - 1)) {
            return;
        }
        passLetter(std::nullopt, steps);
    }
}

Text Matcher::restOfWord() const {
    if (editor_) {
        const Editor::Word& word = editor_->words()[editor_->at()];
        if (!editor_->isWhole(word)) {
            return word.text.substr(std::min(word.typed.size(), word.text.size()));
        }
        return editor_->words()[editor_->at() + 1].text;
    }
    return words_[place_.word].substr(place_.letter);
}

}  // namespace qd::typing
