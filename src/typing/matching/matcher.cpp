#include "typing/matching/matcher.hpp"

#include <algorithm>

namespace qd::typing {
namespace {

/// In characters: enough to judge the keys that run on from a slip.
constexpr std::size_t kLookAhead = 24;
constexpr std::size_t kMostHeldKeys = 128;

}  // namespace

Steps Matcher::press(char32_t key, Millis time) {
    Steps steps;
    if (atEnd() || isControl(key)) {
        return steps;
    }
    if (editor_) {
        return pressFreely(*editor_, key, time);
    }
    composeWithLastSlip(key);
    pickFromPair(key, steps);
    const Text keys = keysIn(key);
    for (const char32_t each : keys) {
        pressOne(each, time, steps);
    }
    // One Backspace takes back what one key typed.
    for (std::size_t extra = 1; extra < keys.size() && held_.size() > 1; ++extra) {
        held_.pop_back();
    }
    return steps;
}

std::vector<LiveOffer> Matcher::liveOffers() const {
    if (atEnd() || (place_.letter > 0 && !offers_.begun())) {
        return {};
    }
    return offers_.live(words_[place_.word]);
}

Text Matcher::upcoming() const {
    Text text = (place_.gapOpen ? U" " : U"") + words_[place_.word].substr(place_.letter);
    for (WordNumber word = place_.word + 1; words_.has(word) && text.size() < kLookAhead; ++word) {
        text += U' ' + words_[word];
    }
    return text;
}

// A key that is mending the last word, or going on with a side word, picks nothing.
void Matcher::pickFromPair(char32_t key, Steps& steps) {
    const TextView other = otherOf(place_.word);
    if (!other.empty() && !offers_.begun() && takenBack().size() <= 1 &&
        rules_.accepts(key, other.front()) && !rules_.accepts(key, wanted())) {
        std::swap(words_[place_.word], others_[place_.word]);
        slips_.clear();
        steps.emplace_back(PairSwapped{place_.word, words_[place_.word]});
    }
}

// A key for `…` types all three of the full stops that the ribbon has for it.
Text Matcher::keysIn(char32_t key) const {
    Text spelling = rules_.spelling(key);
    if (spelling == Text{key}) {
        return spelling;
    }
    for (const Text& ahead : {takenBack() + upcoming(), upcoming()}) {
        const TextView text = TextView{ahead}.substr(ahead.starts_with(U' ') ? 1 : 0);
        if (rules_.starts(spelling, text) && rules_.spelling(text.front()).size() == 1 &&
            (spelling.size() > 1 || !rules_.accepts(key, text.front()))) {
            return spelling;
        }
    }
    return {key};
}

void Matcher::pressOne(char32_t key, Millis time, Steps& steps) {
    if (atEnd() || (isSpace(key) && rules_.forgive && !words_.has(place_.word + 1) &&
                    forgiveToWordEnd(steps))) {
        return;
    }
    const Keystroke stroke{.time = time,
                           .typed = key,
                           .wanted = wanted(),
                           .amends = std::exchange(afterBackspace_, false)};
    const std::size_t from = trail_.place();
    const std::size_t logged = log_.size();
    const std::optional<char32_t> restOfLetter = restOfLetter_;
    const std::size_t stepsBefore = steps.size();
    if (pressRightKey(stroke, steps)) {
        const bool omitsSpace = trail_.isGap(from) && !isSpace(key);
        hold({.logged = log_.size() > logged ? std::optional{logged} : std::nullopt,
              .from = from + (omitsSpace ? 1 : 0)});
        if (steps.size() > stepsBefore) {
            showsSlip_ = false;
            restingFrom_ = isSpace(key) ? restingFrom_ : std::nullopt;
            stray_.reset();
        }
    } else if (isStray(key)) {
        noteStray(key);
        return;
    } else {
        slip(stroke, steps);
    }
    held_.back().restOfLetter = restOfLetter;
    trail_.dropCaughtUp();
}

bool Matcher::pressRightKey(Keystroke key, Steps& steps) {
    if (const auto rest = std::exchange(restOfLetter_, {}); rest && lowerCase(key.typed) == *rest) {
        log_.add({key.time, key.typed, key.typed, Verdict::Spare});
        steps.emplace_back(SideKeyTyped{.fresh = trail_.place() == trail_.end()});
        return true;
    }
    // A key that could be either moves the caret, so that nobody who carries on is kept waiting.
    const std::optional<char32_t> again = trail_.retype(key.typed);
    const bool moves = isSpace(key.typed) ? place_.gapOpen : rules_.accepts(key.typed, wanted());
    if (again && !moves) {
        expectRestOf(*again, key.typed);
        retype(key, steps);
        return true;
    }
    if (!pressBetweenWords(key, steps) && !pressSideWord(key, steps) &&
        !carryOnFromSideWord(key, steps) && !resumeSideWord(key, steps)) {
        return false;
    }
    if (!again) {
        trail_.carryOn();
    }
    left_.reset();
    return true;
}

bool Matcher::pressBetweenWords(Keystroke key, Steps& steps) {
    if (!isSpace(key.typed) || place_.letter > 0 || offers_.begun()) {
        return false;
    }
    if (place_.gapOpen) {
        takeSpace(key, afterSideWord_ ? Verdict::Earned : gapVerdict_, steps);
    } else if (afterSideWord_) {
        log_.add({key.time, key.typed, U' ', Verdict::Earned});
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
    expectRestOf(progress->letter, key.typed);
    detour_.push_back(log_.add({key.time, key.typed, key.typed, Verdict::Spare, key.amends}));
    steps.emplace_back(SideKeyTyped{.fresh = progress->fresh});
    if (progress->finished) {
        for (const std::size_t logged : std::exchange(detour_, {})) {
            log_.rejudge(logged, Verdict::Earned);
        }
        settlePending(Verdict::Earned);
        const std::size_t rewound = std::exchange(place_.letter, 0);
        trail_.unpass(rewound);
        held_.clear();
        steps.emplace_back(SideWordTyped{.offer = *progress->finished,
                                         .text = Text{offers_.textOf(*progress->finished)},
                                         .rewound = {static_cast<double>(rewound)}});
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
                log_.rejudge(at, Verdict::Pending);
                passLetter(at, steps);
            }
            takeLetter(key, Verdict::Pending, steps);
            return true;
        }
    }
    return false;
}

void Matcher::expectRestOf(char32_t letter, char32_t key) {
    const Text spelling = lowerCase(rules_.spelling(letter));
    const bool begun = spelling.size() > 1 && spelling.front() == lowerCase(key);
    restOfLetter_ = begun ? std::optional{spelling.back()} : std::nullopt;
}

Matcher::Place Matcher::afterLetter(Place place) const {
    if (place.letter + 1 < words_[place.word].size()) {
        return {.word = place.word, .letter = place.letter + 1};
    }
    return {.word = place.word + 1, .gapOpen = true};
}

void Matcher::takeSpace(Keystroke key, Verdict verdict, Steps& steps) {
    const std::size_t logged = log_.add({key.time, key.typed, U' ', verdict, key.amends});
    trail_.pass({U' ', trail_.passed().back().word, logged, !isSlip(verdict)});
    place_.gapOpen = false;
    slips_.clear();
    steps.emplace_back(SpaceTyped{});
}

void Matcher::takeLetter(Keystroke key, Verdict verdict, Steps& steps) {
    expectRestOf(wanted(), key.typed);
    passLetter(log_.add({key.time, key.typed, wanted(), verdict, key.amends}), steps);
}

void Matcher::passLetter(std::optional<std::size_t> logged, Steps& steps) {
    afterSideWord_ = false;
    if (place_.gapOpen) {
        trail_.pass({U' ', trail_.passed().back().word});
        steps.emplace_back(CharSkipped{});
    }
    trail_.pass({wanted(), place_.word, logged, logged && !isSlip(log_[*logged].verdict)});
    const Place passed = std::exchange(place_, afterLetter(place_));
    steps.emplace_back(LetterTyped{passed.word, passed.letter, place_.gapOpen});
    if (!place_.gapOpen) {
        return;
    }
    gapVerdict_ = record_ == Record::Forgiven ? Verdict::Unearned : Verdict::Earned;
    settlePending(gapVerdict_);
    passed_.push_back({words_[passed.word], others_[passed.word].size(), log_.size(),
                       record_ == Record::Forgiven});
    steps.emplace_back(WordTyped{passed.word, words_[passed.word], isClean()});
    words_.dropFirst();
    others_.dropFirst();
    record_ = Record::Clean;
    slips_.clear();
    offers_.leave();
}

void Matcher::settlePending(Verdict verdict) {
    for (; wordLogged_ < log_.size(); ++wordLogged_) {
        if (log_[wordLogged_].verdict == Verdict::Pending) {
            log_.rejudge(wordLogged_, verdict);
        }
    }
}

void Matcher::hold(HeldKey key) {
    held_.push_back(std::move(key));
    if (held_.size() > kMostHeldKeys) {
        held_.pop_front();
    }
}

}  // namespace qd::typing
