// The part of `Matcher` that deals with wrong keys.
#include <algorithm>

#include "typing/matching/matcher.hpp"

namespace qd::typing {
namespace {

/// Keys that must match the text beyond a slip before it is forgiven.
constexpr std::size_t kKeysToForgive = 3;

}  // namespace

// No keyboard has every character, so there has to be a way past any of them.
Steps Matcher::enter(Millis time) {
    if (editor_) {
        return press(U' ', time);
    }
    Steps steps;
    if (!atEnd() && !welcomesSpace() && detour_.empty()) {
        if (const auto stray = std::exchange(stray_, {})) {
            slip({.time = time, .typed = *stray, .wanted = wanted()}, steps);
        }
        if (!forgiveToWordEnd(steps) && showsSlip_) {
            forgive({.logged = log_.size() - 1, .place = place_}, Fault::Replaced, steps);
        }
    }
    if (welcomesSpace() && !offers_.begun()) {
        pressOne(U' ', time, steps);
    }
    return steps;
}

// Some input methods send a letter and then its accent. The letter was no slip after all.
void Matcher::composeWithLastSlip(char32_t& key) {
    if (!isCombining(key) || !showsSlip_) {
        return;
    }
    const Text composed = toText(toUtf8(Text{log().back().typed, key}));
    if (composed.size() == 1) {
        key = composed.front();
        forgetSlipsFrom(log_.size() - 1);
    }
}

void Matcher::forgetSlipsFrom(std::size_t logged) {
    forgetKeysFrom(logged);
    slips_.clear();
    showsSlip_ = false;
    const bool slipped = std::ranges::any_of(std::span{log()}.subspan(wordLogged_),
                                             [](Keystroke one) { return isSlip(one.verdict); });
    record_ = slipped ? record_ : Record::Clean;
}

// A layout has signs where another has letters, so after a stray letter those stray too.
bool Matcher::isStray(char32_t key) const {
    if (!restingFrom_ || !isLetter(key)) {
        return restingFrom_ && stray_;
    }
    const Text text = upcoming();
    const auto letter = std::ranges::find_if(text, isLetter);
    return letter != text.end() && scriptOf(*letter) != scriptOf(key);
}

// So did the signs just before it.
void Matcher::noteStray(char32_t key) {
    stray_ = key;
    std::size_t signs = log_.size();
    while (signs > restingFrom_ && log_[signs - 1].verdict == Verdict::Wrong &&
           !isLetter(log_[signs - 1].typed)) {
        --signs;
    }
    forgetSlipsFrom(signs);
}

std::vector<Text> Matcher::textsMeant() const {
    std::vector<Text> texts{takenBack() + upcoming()};
    // The space may have been left out as well.
    if (texts.front().find(U' ') <= 1) {
        texts.push_back(texts.front().substr(1));
    }
    // A spare letter on the end of the last word can pass for the first of this one.
    if (const auto& passed = trail_.passed();
        place_.letter == 1 && passed.size() > 1 && !passed[passed.size() - 2].logged) {
        texts.push_back(Text{U' ', passed.back().character} + upcoming());
    }
    for (const LiveOffer& offer : offers_.begun() ? liveOffers() : std::vector<LiveOffer>{}) {
        texts.emplace_back(offer.text.substr(offer.typed));
    }
    return texts;
}

void Matcher::slip(Keystroke key, Steps& steps) {
    Slipped slipped{.startsBurst = log().empty() || !isSlip(log().back().verdict)};
    const Text behind = takenBack();
    key.verdict = Verdict::Wrong;
    key.wanted = behind.empty() ? key.wanted : behind.front();
    // A key outside the ribbon's word, as after its last letter or in a side word, spoils nothing.
    if (!place_.gapOpen && detour_.empty() && behind.size() <= place_.letter) {
        slipped.word = place_.word;
        record_ = std::max(record_, Record::Corrected);
    }
    if (rules_.forgive && detour_.empty()) {
        std::erase_if(slips_,
                      [&](const Slip& old) { return log_.size() - old.logged > kKeysToForgive; });
        slips_.push_back({.logged = log_.size(), .place = place_});
    }
    hold({.logged = log_.add(key), .from = trail_.place(), .meant = textsMeant()});
    trail_.stumble();
    stray_.reset();

    for (const Slip earlier : slips_) {
        const std::size_t since = log_.size() - earlier.logged;
        if (since >= kKeysToForgive && since <= kKeysToForgive + 1 &&
            continues(afterLetter(earlier.place), std::span{log()}.last(kKeysToForgive))) {
            forgive(earlier, since == kKeysToForgive ? Fault::Skipped : Fault::Replaced, steps);
            return;
        }
    }
    showsSlip_ = true;
    steps.emplace_back(slipped);
}

// For a player who thinks that the word is done, when too few keys follow to show that they are.
bool Matcher::forgiveToWordEnd(Steps& steps) {
    for (const Slip earlier : slips_) {
        const std::size_t since = log_.size() - earlier.logged;
        const std::size_t beyond = words_[place_.word].size() - earlier.place.letter - 1;
        if ((since == beyond || since == beyond + 1) &&
            continues(afterLetter(earlier.place), std::span{log()}.last(beyond))) {
            forgive(earlier, since == beyond ? Fault::Skipped : Fault::Replaced, steps);
            return true;
        }
    }
    return false;
}

// Plays the keys since the slip again, as if its letter had been typed. With `quick fox`, the keys
// `quack ` replaced the `i`, and `quck ` skipped it; either way the first of them is the one error.
void Matcher::forgive(Slip slip, Fault fault, Steps& steps) {
    const KeyLog keys(log().begin() + static_cast<std::ptrdiff_t>(slip.logged), log().end());
    const auto held = std::ranges::find(held_, slip.logged, &HeldKey::logged);
    std::vector<Text> meant = held == held_.end() ? std::vector<Text>{} : held->meant;
    forgetKeysFrom(slip.logged);
    std::size_t paid = place_.letter - slip.place.letter;
    trail_.unpass(paid);
    place_.letter = slip.place.letter;
    record_ = Record::Forgiven;
    showsSlip_ = false;
    slips_.clear();
    offers_.leave();
    std::size_t from = trail_.end();
    if (fault == Fault::Skipped) {
        steps.emplace_back(CharSkipped{});
        passLetter(std::nullopt, steps);
    }
    for (const Keystroke& key : keys) {
        const bool isError = &key == keys.data();
        if (isSpace(key.typed) && (fault == Fault::Skipped || !isError)) {
            takeSpace(key, isError ? Verdict::Forgiven : gapVerdict_, steps);
        } else {
            takeLetter(key, isError ? Verdict::Forgiven : Verdict::Pending, steps);
        }
        hold({.logged = log_.size() - 1,
              .from = std::exchange(from, trail_.end()),
              .meant = std::exchange(meant, {})});
    }
    // Some of the keys may have moved the caret by chance, and those letters have fired already.
    std::erase_if(steps, [&paid](const Step& step) {
        const bool again = paid > 0 && std::holds_alternative<LetterTyped>(step);
        paid -= again ? 1 : 0;
        return again;
    });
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

void Matcher::forgetKeysFrom(std::size_t logged) {
    log_.forgetFrom(logged);
    std::erase_if(held_, [logged](const HeldKey& key) { return key.logged >= logged; });
}

}  // namespace qd::typing
