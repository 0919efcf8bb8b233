#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "core/text/unicode.hpp"
#include "core/units.hpp"
#include "core/word_number.hpp"
#include "typing/matching/editor.hpp"
#include "typing/matching/logbook.hpp"
#include "typing/matching/side_offers.hpp"
#include "typing/matching/trail.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::typing {

struct LetterTyped {
    WordNumber word{};
    std::size_t letter{};
    bool last = false;
};
struct SpaceTyped {};
struct WordTyped {
    WordNumber word{};
    Text text;
    bool clean = false;
};
/// The caret passed a character with no key: an omitted space or a forgiven skip.
struct CharSkipped {};
/// A right key that does not move the caret: of a side word, the space after one, a letter that
/// is typed again, or the second `s` for an `ß`.
struct SideKeyTyped {
    /// Typing something again earns no more time.
    bool fresh = false;
};
struct SideWordTyped {
    Offer offer{};
    Text text;
    /// The letters that it shared with the ribbon's word, which starts again.
    Chars rewound;
};
struct Slipped {
    /// The word that is no longer clean, if the key fell in one.
    std::optional<WordNumber> word;
    bool startsBurst = false;
};

/// The first letter picked the other word of a pair, which now stands in the text.
struct PairSwapped {
    WordNumber word{};
    Text text;
};

/// What a key did, in order. A key that is ignored does nothing; a forgiving one does a lot.
using Step = std::variant<LetterTyped, SpaceTyped, WordTyped, CharSkipped, SideKeyTyped,
                          SideWordTyped, Slipped, PairSwapped>;
using Steps = std::vector<Step>;

/// A word that the caret has left behind.
struct PassedWord {
    Text text;
    /// The length of the word that it was picked over, if it was one of a pair.
    std::size_t otherLetters{};
    /// How many keys the log held after its last letter.
    std::size_t logged{};
    /// It has a forgiven slip that has not been put right.
    bool wrong = false;
};

/// Matches keys against the ribbon's words and the side words, and keeps the keystroke log.
class Matcher {
public:
    explicit Matcher(TypingRules rules) : rules_{rules}, offers_{rules}, trail_{rules} {
        if (rules.freeErrors) {
            editor_.emplace(rules);
        }
    }

    /// With `other`, which starts with another letter, the first key picks one of the two.
    void append(Text word, Text other = {}) {
        if (editor_) {
            editor_->append(word);
        }
        words_.append(std::move(word));
        others_.append(std::move(other));
    }
    Steps press(char32_t key, Millis time);
    /// The space after a word. After a slip, it first gives up the letter that was wanted.
    Steps enter(Millis time);
    void backspace();
    void takeBackWord();
    /// The run waits for a right key, as at its start. The layout may be another by then.
    void rest() { restingFrom_ = log_.size(); }

    /// The current word is the first.
    const ByWord<Text>& words() const { return words_; }
    /// The word that could still be typed in place of this one, or none.
    TextView otherOf(WordNumber word) const {
        return word == place_.word && place_.letter > 0 ? TextView{} : others_[word];
    }
    WordNumber current() const { return place_.word; }
    /// Every word before it.
    const std::deque<PassedWord>& passed() const { return passed_; }
    /// Null unless errors are free. It has the player's own caret, which may be behind this one.
    const Editor* editor() const { return editor_ ? &*editor_ : nullptr; }
    /// What is left of the word that the player is to type. Not at the end.
    Text restOfWord() const;
    bool atEnd() const { return !words_.has(place_.word); }
    std::size_t typed() const { return place_.letter; }
    /// Characters passed, with one gap after each word.
    Chars caret() const { return {static_cast<double>(trail_.end())}; }
    /// What Backspace has taken back, up to the caret. It may be typed again or left.
    Text takenBack() const { return trail_.takenBack(); }
    /// The next few words from the caret. Not at the end.
    Text upcoming() const;
    bool welcomesSpace() const { return place_.gapOpen || afterSideWord_; }
    bool isClean() const { return record_ == Record::Clean; }
    bool showsSlip() const { return showsSlip_; }
    /// The keys since the run began to wait were in another alphabet, and are not in the log.
    bool isInWrongLayout() const { return stray_.has_value(); }
    const KeyLog& log() const { return log_.keys(); }
    /// To the log, since the last call.
    KeyChanges takeKeyChanges() { return log_.takeChanges(); }
    /// How many keys of the log advanced the text.
    Chars advanced() const { return log_.advanced(); }

    SideOffers& offers() { return offers_; }
    const SideOffers& offers() const { return offers_; }
    std::vector<LiveOffer> liveOffers() const;

private:
    struct Place {
        WordNumber word{};
        std::size_t letter{};
        /// The space before this word has been neither typed nor skipped.
        bool gapOpen = false;
    };
    struct Slip {
        std::size_t logged{};
        Place place;
    };
    enum class Record : std::uint8_t { Clean, Corrected, Forgiven };
    /// What a slip did to the letter that was wanted.
    enum class Fault : std::uint8_t { Replaced, Skipped };
    /// A key as an editor would hold it, for Backspace to take back.
    struct HeldKey {
        /// None for a space that was ignored.
        std::optional<std::size_t> logged;
        /// The player's place on the trail before it.
        std::size_t from{};
        /// For a wrong key, each text that the player may have been typing from there.
        std::vector<Text> meant;
        /// What `restOfLetter_` was before it.
        std::optional<char32_t> restOfLetter;
    };
    /// A side word that Backspace left, and how many of its keys an editor would still hold.
    struct LeftWord {
        Text keys;
        std::vector<std::size_t> detour;
        std::size_t kept{};
    };

    char32_t wanted() const { return words_[place_.word][place_.letter]; }

    // Right keys, in matcher.cpp.
    void pickFromPair(char32_t key, Steps& steps);
    Text keysIn(char32_t key) const;
    void pressOne(char32_t key, Millis time, Steps& steps);
    bool pressRightKey(Keystroke key, Steps& steps);
    bool pressBetweenWords(Keystroke key, Steps& steps);
    bool pressSideWord(Keystroke key, Steps& steps);
    bool carryOnFromSideWord(Keystroke key, Steps& steps);
    void expectRestOf(char32_t letter, char32_t key);
    Place afterLetter(Place place) const;
    void takeSpace(Keystroke key, Verdict verdict, Steps& steps);
    void takeLetter(Keystroke key, Verdict verdict, Steps& steps);
    void passLetter(std::optional<std::size_t> logged, Steps& steps);
    void settlePending(Verdict verdict);
    void hold(HeldKey key);

    // Wrong keys, in slips.cpp.
    void composeWithLastSlip(char32_t& key);
    bool isStray(char32_t key) const;
    void noteStray(char32_t key);
    void forgetSlipsFrom(std::size_t logged);
    std::vector<Text> textsMeant() const;
    void slip(Keystroke key, Steps& steps);
    bool forgiveToWordEnd(Steps& steps);
    void forgive(Slip slip, Fault fault, Steps& steps);
    bool continues(Place place, std::span<const Keystroke> keys) const;
    void forgetKeysFrom(std::size_t logged);

    // Backspace, in corrections.cpp.
    char32_t typedBy(const HeldKey& key) const;
    bool ranOnFromASlip() const;
    void retype(Keystroke key, Steps& steps);
    void regrade(WordNumber word);
    bool resumeSideWord(Keystroke key, Steps& steps);

    // Free errors, in free_errors.cpp.
    Steps pressFreely(Editor& editor, char32_t key, Millis time);
    void catchUpWith(const Editor& editor, Steps& steps);

    TypingRules rules_;
    std::optional<Editor> editor_;
    SideOffers offers_;
    ByWord<Text> words_;
    ByWord<Text> others_;
    std::deque<PassedWord> passed_;
    Place place_;
    Trail trail_;
    Record record_ = Record::Clean;
    /// What the space after the last word is worth.
    Verdict gapVerdict_ = Verdict::Earned;
    bool afterSideWord_ = false;
    bool showsSlip_ = false;
    /// Where in the log the wait for a right key began, while it lasts.
    std::optional<std::size_t> restingFrom_ = 0;
    /// The latest key in another alphabet while resting.
    std::optional<char32_t> stray_;
    /// A key that may follow the last one and is then no slip: the second `s` for an `ß`.
    std::optional<char32_t> restOfLetter_;
    Logbook log_;
    /// Where in the log the current word's keys start.
    std::size_t wordLogged_{};
    /// Where in the log the keys are that went to a side word alone.
    std::vector<std::size_t> detour_;
    /// Wrong keys in this word that may yet be forgiven.
    std::vector<Slip> slips_;
    std::deque<HeldKey> held_;
    bool afterBackspace_ = false;
    std::optional<LeftWord> left_;
};

}  // namespace qd::typing
