#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "core/unicode.hpp"
#include "core/units.hpp"
#include "core/word_number.hpp"
#include "typing/key_log.hpp"
#include "typing/side_offers.hpp"
#include "typing/typing_rules.hpp"

namespace qd {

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
/// A right key of a side word, or the space after one.
struct SideKeyTyped {
    /// Retyping part of an offer earns no more time.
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

/// What a key did, in order. A key that is ignored does nothing; a forgiving one does a lot.
using Step = std::variant<LetterTyped, SpaceTyped, WordTyped, CharSkipped, SideKeyTyped,
                          SideWordTyped, Slipped>;
using Steps = std::vector<Step>;

/// Matches keys against the ribbon's words and the side words, and keeps the keystroke log.
class Matcher {
public:
    explicit Matcher(TypingRules rules) : rules_{rules}, offers_{rules} {}

    void append(Text word) { words_.append(std::move(word)); }
    Steps press(char32_t key, Millis time);
    void backspace();

    /// The current word is the first.
    const ByWord<Text>& words() const { return words_; }
    WordNumber current() const { return place_.word; }
    /// The word before it, or none.
    const Text& finished() const { return finished_; }
    bool atEnd() const { return !words_.has(place_.word); }
    std::size_t typed() const { return place_.letter; }
    /// Characters passed, with one gap after each word.
    Chars caret() const { return caret_; }
    bool welcomesSpace() const { return place_.gapOpen || afterSideWord_; }
    bool isClean() const { return record_ == Record::Clean; }
    bool showsSlip() const { return showsSlip_; }
    const KeyLog& log() const { return log_; }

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

    char32_t wanted() const { return words_[place_.word][place_.letter]; }
    void composeWithLastSlip(char32_t& key);
    bool pressBetweenWords(Keystroke key, Steps& steps);
    bool pressSideWord(Keystroke key, Steps& steps);
    bool carryOnFromSideWord(Keystroke key, Steps& steps);
    void slip(Keystroke key, Steps& steps);
    void forgive(const Slip& slip, bool skipped, Steps& steps);
    bool continues(Place place, std::span<const Keystroke> keys) const;
    Place afterLetter(Place place) const;
    void takeSpace(Keystroke key, Verdict verdict, Steps& steps);
    void takeLetter(Keystroke key, Verdict verdict, Steps& steps);
    void passLetter(Steps& steps);
    void settlePending(Verdict verdict);

    TypingRules rules_;
    SideOffers offers_;
    ByWord<Text> words_;
    Text finished_;
    Place place_;
    Chars caret_;
    Record record_ = Record::Clean;
    /// What the space after the last word is worth.
    Verdict gapVerdict_ = Verdict::Earned;
    bool afterSideWord_ = false;
    bool showsSlip_ = false;
    KeyLog log_;
    /// Where in the log the current word's keys start.
    std::size_t wordLogged_{};
    /// Where in the log the keys are that went to a side word alone.
    std::vector<std::size_t> detour_;
    /// Wrong keys in this word that may yet be forgiven.
    std::vector<Slip> slips_;
};

}  // namespace qd
