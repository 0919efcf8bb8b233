#include "typing/matcher.hpp"

#include <algorithm>

namespace qd {
namespace {

/// Keys that must match the text beyond a slip before it is forgiven.
constexpr std::size_t kKeysToForgive = 3;

bool isSpace(char32_t key) {
    return plainKey(key) == U' ';
}

}  // namespace

Steps Matcher::press(char32_t key, Millis time) {
    Steps steps;
    if (atEnd() || isControl(key)) {
        return steps;
    }
    composeWithLastSlip(key);
    const Keystroke stroke{.time = time, .typed = key, .wanted = wanted()};
    if (pressBetweenWords(stroke, steps) || pressSideWord(stroke, steps) ||
        carryOnFromSideWord(stroke, steps)) {
        showsSlip_ = showsSlip_ && steps.empty();
        return steps;
    }
    slip(stroke, steps);
    return steps;
}

void Matcher::backspace() {
    showsSlip_ = false;
    slips_.clear();
    if (!detour_.empty()) {
        detour_.clear();
        offers_.leave();
    }
}

std::vector<LiveOffer> Matcher::liveOffers() const {
    if (atEnd() || (place_.letter > 0 && !offers_.begun())) {
        return {};
    }
    return offers_.live(words_[place_.word]);
}

// Some input methods send a letter and then its accent. The letter was no slip after all.
void Matcher::composeWithLastSlip(char32_t& key) {
    if (!isCombining(key) || !showsSlip_) {
        return;
    }
    const Text composed = toText(toUtf8(Text{log_.back().typed, key}));
    if (composed.size() == 1) {
        key = composed.front();
        log_.pop_back();
        slips_.clear();
        const bool slipped = std::ranges::any_of(std::span{log_}.subspan(wordLogged_),
                                                 [](Keystroke one) { return isSlip(one.verdict); });
        record_ = slipped ? record_ : Record::Clean;
    }
}

bool Matcher::pressBetweenWords(Keystroke key, Steps& steps) {
    if (!isSpace(key.typed) || place_.letter > 0 || offers_.begun()) {
        return false;
    }
    if (place_.gapOpen) {
        takeSpace(key, afterSideWord_ ? Verdict::Earned : gapVerdict_, steps);
    } else if (afterSideWord_) {
        log_.push_back({key.time, key.typed, U' ', Verdict::Earned});
        steps.emplace_back(SideKeyTyped{.fresh = true});
    }
    afterSideWord_ = false;
    return true;
}

bool Matcher::pressSideWord(Keystroke key, Steps& steps) {
    if (place_.letter > 0 && !offers_.begun()) {
        return false;
    }
    const auto progress = offers_.press(key.typed, words_[place_.word]);
    if (!progress) {
        return false;
    }
    if (detour_.empty() && rules_.accepts(key.typed, wanted())) {
        takeLetter(key, Verdict::Pending, steps);
        return true;
    }
    afterSideWord_ = progress->finished.has_value();
    slips_.clear();
    detour_.push_back(log_.size());
    log_.push_back({key.time, key.typed, key.typed, Verdict::Spare});
    steps.emplace_back(SideKeyTyped{.fresh = progress->fresh});
    if (progress->finished) {
        for (const std::size_t logged : std::exchange(detour_, {})) {
            log_[logged].verdict = Verdict::Earned;
        }
        settlePending(Verdict::Earned);
        const Chars rewound{static_cast<double>(std::exchange(place_.letter, 0))};
        caret_ -= rewound;
        steps.emplace_back(SideWordTyped{.offer = *progress->finished,
                                         .text = Text{offers_.textOf(*progress->finished)},
                                         .rewound = rewound});
    }
    return true;
}

// The ribbon's own next letter. In a side word, the last few keys may have been meant for the
// ribbon already: with `sun` on the ribbon, `boosun` leaves `boost` at the `u`.
bool Matcher::carryOnFromSideWord(Keystroke key, Steps& steps) {
    const TextView rest = TextView{words_[place_.word]}.substr(place_.letter);
    for (std::size_t shared = std::min(detour_.size(), rest.size() - 1) + 1; shared-- > 0;) {
        const std::vector logged(detour_.end() - static_cast<std::ptrdiff_t>(shared),
                                 detour_.end());
        const bool matches =
            rules_.accepts(key.typed, rest[shared]) &&
            std::equal(logged.begin(), logged.end(), rest.begin(), [&](auto at, char32_t letter) {
                return rules_.accepts(log_[at].typed, letter);
            });
        if (matches) {
            detour_.clear();
            offers_.leave();
            for (const std::size_t at : logged) {
                log_[at].verdict = Verdict::Pending;
                passLetter(steps);
            }
            takeLetter(key, Verdict::Pending, steps);
            return true;
        }
    }
    return false;
}

void Matcher::slip(Keystroke key, Steps& steps) {
    Slipped slipped{.startsBurst = log_.empty() || !isSlip(log_.back().verdict)};
    key.verdict = Verdict::Wrong;
    // A stray key after a word's last letter, or in a side word, does not spoil the ribbon's word.
    if (!place_.gapOpen && detour_.empty()) {
        slipped.word = place_.word;
        record_ = std::max(record_, Record::Corrected);
    }
    if (rules_.forgive && detour_.empty()) {
        std::erase_if(slips_,
                      [&](const Slip& old) { return log_.size() - old.logged > kKeysToForgive; });
        slips_.push_back({.logged = log_.size(), .place = place_});
    }
    log_.push_back(key);

    for (const Slip earlier : slips_) {
        const std::size_t since = log_.size() - earlier.logged;
        if (since >= kKeysToForgive && since <= kKeysToForgive + 1 &&
            continues(afterLetter(earlier.place), std::span{log_}.last(kKeysToForgive))) {
            forgive(earlier, since == kKeysToForgive, steps);
            return;
        }
    }
    showsSlip_ = true;
    steps.emplace_back(slipped);
}

// Plays the keys since the slip again, as if its letter had been typed. With `quick fox`, the keys
// `quack ` replaced the `i`, and `quck ` skipped it; either way the first of them is the one error.
void Matcher::forgive(const Slip& slip, bool skipped, Steps& steps) {
    const KeyLog keys(log_.begin() + static_cast<std::ptrdiff_t>(slip.logged), log_.end());
    log_.resize(slip.logged);
    caret_ -= Chars{static_cast<double>(place_.letter - slip.place.letter)};
    place_.letter = slip.place.letter;
    record_ = Record::Forgiven;
    showsSlip_ = false;
    offers_.leave();
    if (skipped) {
        steps.emplace_back(CharSkipped{});
        passLetter(steps);
    }
    for (const Keystroke& key : keys) {
        const bool isError = &key == keys.data();
        if (isSpace(key.typed) && (skipped || !isError)) {
            takeSpace(key, isError ? Verdict::Forgiven : gapVerdict_, steps);
        } else {
            takeLetter(key, isError ? Verdict::Forgiven : Verdict::Pending, steps);
        }
    }
}

bool Matcher::continues(Place place, std::span<const Keystroke> keys) const {
    for (const Keystroke& key : keys) {
        if (!words_.has(place.word)) {
            return false;
        }
        if (place.gapOpen && isSpace(key.typed)) {
            place.gapOpen = false;
        } else if (rules_.accepts(key.typed, words_[place.word][place.letter])) {
            place = afterLetter(place);
        } else {
            return false;
        }
    }
    return true;
}

Matcher::Place Matcher::afterLetter(Place place) const {
    if (place.letter + 1 < words_[place.word].size()) {
        return {.word = place.word, .letter = place.letter + 1};
    }
    return {.word = place.word + 1, .gapOpen = true};
}

void Matcher::takeSpace(Keystroke key, Verdict verdict, Steps& steps) {
    log_.push_back({key.time, key.typed, U' ', verdict});
    place_.gapOpen = false;
    caret_ += Chars{1.0};
    slips_.clear();
    steps.emplace_back(SpaceTyped{});
}

void Matcher::takeLetter(Keystroke key, Verdict verdict, Steps& steps) {
    log_.push_back({key.time, key.typed, wanted(), verdict});
    passLetter(steps);
}

void Matcher::passLetter(Steps& steps) {
    afterSideWord_ = false;
    if (place_.gapOpen) {
        caret_ += Chars{1.0};
        steps.emplace_back(CharSkipped{});
    }
    const Place passed = std::exchange(place_, afterLetter(place_));
    caret_ += Chars{1.0};
    steps.emplace_back(LetterTyped{passed.word, passed.letter, place_.gapOpen});
    if (!place_.gapOpen) {
        return;
    }
    gapVerdict_ = record_ == Record::Forgiven ? Verdict::Unearned : Verdict::Earned;
    settlePending(gapVerdict_);
    finished_ = words_[passed.word];
    steps.emplace_back(WordTyped{passed.word, finished_, isClean()});
    words_.dropFirst();
    record_ = Record::Clean;
    slips_.clear();
    offers_.leave();
}

void Matcher::settlePending(Verdict verdict) {
    for (Keystroke& key : std::span{log_}.subspan(wordLogged_)) {
        key.verdict = key.verdict == Verdict::Pending ? verdict : key.verdict;
    }
    wordLogged_ = log_.size();
}

}  // namespace qd
