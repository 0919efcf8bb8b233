// The part of `Matcher` that deals with Backspace.
#include <algorithm>
#include <ranges>

#include "typing/matching/matcher.hpp"

namespace qd::typing {
namespace {

/// Whether the last of `keys`, of which the first was a slip at the start of `text`, is right for
/// someone who has not noticed it. At `ople`, `ip` has replaced a letter and `pl` has skipped one.
bool runsOn(TextView keys, TextView text, TypingRules rules) {
    const auto types = [&](std::size_t key, std::size_t letter) {
        return letter < text.size() && rules.accepts(keys[key], text[letter]);
    };
    const std::size_t last = keys.size() - 1;
    const bool wasPutRight = types(1, 0) && !types(1, 1) && !types(0, 1);
    return (types(last, last) && !wasPutRight) || (types(0, 1) && types(last, last + 1));
}

}  // namespace

void Matcher::backspace() {
    showsSlip_ = false;
    if (editor_) {
        editor_->backspace(log_);
        return;
    }
    slips_.clear();
    restOfLetter_ = held_.empty() ? std::nullopt : held_.back().restOfLetter;
    if (held_.empty()) {
        return;
    }
    afterBackspace_ = true;
    const std::optional<std::size_t> logged = held_.back().logged;
    if (logged && isSlip(log_[*logged].verdict)) {
        if (ranOnFromASlip()) {
            log_.pardon(*logged);
        }
    } else if (!detour_.empty()) {
        left_ = {offers_.keys(), std::exchange(detour_, {}), offers_.keys().size() - 1};
        offers_.leave();
    } else if (left_ && left_->kept > place_.letter) {
        --left_->kept;
    }
    trail_.goBackTo(held_.back().from);
    held_.pop_back();
}

// As far as an editor would go, which is to a space that was typed. Spaces may be left out here, so
// it goes no further than the word before.
void Matcher::takeBackWord() {
    if (editor_) {
        showsSlip_ = false;
        editor_->takeBackWord(log_);
        return;
    }
    const auto isAtSpace = [this] { return isSpace(typedBy(held_.back())); };
    while (!held_.empty() && isAtSpace()) {
        backspace();
    }
    const std::size_t word = trail_.wordStartBefore(held_.empty() ? 0 : held_.back().from);
    const std::size_t limit = trail_.wordStartBefore(word == 0 ? 0 : word - 1);
    while (!held_.empty() && !isAtSpace() && held_.back().from >= limit) {
        backspace();
    }
    trail_.allowWordStart();
}

char32_t Matcher::typedBy(const HeldKey& key) const {
    return key.logged ? log_[*key.logged].typed : U' ';
}

// One typo is one error, however many keys were typed before it was noticed.
bool Matcher::ranOnFromASlip() const {
    Text keys;
    for (const HeldKey& key : held_ | std::views::reverse) {
        keys.insert(keys.begin(), typedBy(key));
        if (keys.size() > 1 && std::ranges::any_of(key.meant, [&](TextView text) {
                return runsOn(keys, text, rules_);
            })) {
            return true;
        }
    }
    return false;
}

// The key earns nothing, unless it is for a character that had no right key the first time.
void Matcher::retype(Keystroke key, Steps& steps) {
    const std::size_t logged = log_.add({key.time, key.typed, key.typed, Verdict::Spare, true});
    slips_.clear();
    steps.emplace_back(SideKeyTyped{});
    if (Trail::Passed* const mended = trail_.mended()) {
        if (const auto forgiven = std::exchange(mended->logged, logged)) {
            log_.takeOut(*forgiven);
        }
        mended->right = true;
        regrade(mended->word);
    }
}

// A word whose forgiven slips have all been put right is a right word.
void Matcher::regrade(WordNumber word) {
    auto characters = trail_.passed() | std::views::filter([word](const Trail::Passed& passed) {
                          return passed.word == word;
                      });
    const bool whole = std::ranges::all_of(characters, [](const Trail::Passed& passed) {
        return passed.right || passed.character == U' ';
    });
    Verdict verdict = whole ? Verdict::Earned : Verdict::Unearned;
    if (word == place_.word) {
        verdict = Verdict::Pending;
        record_ = whole ? Record::Corrected : record_;
    } else {
        passed_.at(static_cast<std::size_t>(word)).wrong = !whole;
        gapVerdict_ = word + 1 == place_.word ? verdict : gapVerdict_;
    }
    for (const Trail::Passed& passed : characters) {
        if (passed.right) {
            log_.rejudge(*passed.logged, verdict);
        }
    }
}

// Backspace leaves a side word, but whoever meant only to take a letter back can go on with it.
bool Matcher::resumeSideWord(Keystroke key, Steps& steps) {
    if (!left_ || offers_.begun()) {
        return false;
    }
    for (const std::size_t kept : {left_->kept, left_->keys.size()}) {
        offers_.resume(TextView{left_->keys}.substr(0, kept));
        detour_ = left_->detour;
        detour_.resize(detour_.size() - std::min(detour_.size(), left_->keys.size() - kept));
        if (pressSideWord(key, steps)) {
            return true;
        }
    }
    detour_.clear();
    offers_.leave();
    return false;
}

}  // namespace qd::typing
