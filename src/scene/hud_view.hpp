#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/adventure_kinds.hpp"
#include "core/geometry.hpp"
#include "core/kinds.hpp"
#include "core/text/unicode.hpp"
#include "core/units.hpp"
#include "scene/race_view.hpp"

namespace qd {

/// What stands in a letter's place, under free errors.
enum class LetterMark : std::uint8_t { Right, Wrong, Missing };

struct RibbonWord {
    /// Hidden letters come as `·`.
    Text text;
    std::optional<Badge> badge;
    /// Pays an emerald if typed without a slip.
    bool emerald = false;
    /// What a set piece has hung on it, if anything. Its sprite is `token-NAME`.
    KindName token;
    /// The other word of a pair, which stands over `text` until one is picked.
    Text upper;
    /// The sprites of what each word pays, if anything.
    std::string prize;
    std::string upperPrize;
    /// A pair keeps this many letters of the ribbon whichever is picked, so that nothing moves.
    std::size_t room{};
    bool veiled = false;
    /// How long a boss's ink has covered the letters that are still to be typed.
    std::optional<Seconds> inkedFor;
    bool superPhrase = false;
    /// It belongs to a line of the story.
    bool told = false;
    bool crashed = false;
    /// Under free errors, one for each letter that the caret has passed. `text` then has the wrong
    /// letters in it.
    std::vector<LetterMark> marks;
    /// It was left with an error in it.
    bool wrong = false;

    std::size_t letters() const { return std::max(text.size(), room); }
};

/// A side word on offer.
struct OfferView {
    /// Tells it from the others for as long as it is on offer.
    std::size_t id{};
    Badge kind{};
    Text text;
    /// What it does, in a few words. A dare has its rule, its prize and its price.
    std::vector<Text> notes;
    std::size_t typed{};
    /// False while it waits: for the next word, or for the jump that the super phrase needs.
    bool live = true;
    /// The share of its time that is left, if it has a limit.
    std::optional<double> timeLeft;
    /// Of a boss's bodies, the one that is about to fire.
    bool charged = false;
};

/// The pace marker on its way to the next deadline.
struct FuseView {
    /// From the start of the current word. It is negative behind it.
    Chars burnt;
    /// The word at whose end it runs out, counted from the current one.
    std::size_t word{};
};

/// What has become of the run, which colours the whole ribbon.
enum class Mood : std::uint8_t { Live, Crashed, LifeLost, GameOver, Finished };

struct RibbonView {
    /// The word before the current one.
    Text finished;
    bool finishedWrong = false;
    /// The current word and those after it.
    std::vector<RibbonWord> words;
    /// Counts the run's words, so that a change shows when to slide.
    std::size_t wordNumber{};
    std::size_t typed{};
    /// How many characters before the caret Backspace has taken back, gaps included.
    std::size_t takenBack{};
    /// The last key was wrong.
    bool slipped = false;
    std::vector<OfferView> offers;
    /// A line of teaching or warning, or empty.
    Text hint;
    /// Explains something that has just come up, while there is no hint.
    Text tip;
    std::optional<FuseView> fuse;
    /// In lower case, while a card pays for it.
    std::optional<char32_t> goldLetter;
    Mood mood = Mood::Live;
    Seconds moodAge{};
};

/// The room for still lines of text, in page units from the window's top left corner.
struct LinesFrame {
    /// The rows share its height.
    Rect area;
    std::size_t rows{};
    /// Letters in a row.
    std::size_t columns{};
};

struct LineWord {
    RibbonWord word;
    std::size_t row{};
    std::size_t column{};
    /// Counted from the ribbon's current word. None for one before that.
    std::optional<std::size_t> ahead;
};

/// The ribbon's words as still lines, with those that have been typed.
struct LinesView {
    LinesFrame frame;
    std::vector<LineWord> words;
    /// The caret is before this letter of this one of `words`.
    std::size_t caretWord{};
    std::size_t caretLetter{};
    /// Counts the text's rows, so that a change shows when the caret has to jump.
    std::size_t caretRowNumber{};
};

struct PaceView {
    /// None until the first few words have set it.
    std::optional<Wpm> pace;
    /// Until the next deadline, and as a share of the bar. None where nothing can be missed.
    std::optional<Seconds> timeLeft;
    double barShare = 1.0;
    /// How far the player is ahead of the ghost.
    std::optional<Chars> ghostLead;
    /// The deadline is near.
    bool urgent = false;
};

struct PowerUpView {
    PowerUp kind{};
    double shareLeft = 1.0;
};

struct WeaponsView {
    /// 0 to 1, in a mode that has fuel. While boosting it shows what is left of the burn.
    std::optional<double> fuel;
    bool boosting = false;
    int quills{};
    int quiver{};
    std::vector<PowerUpView> powerUps;
};

struct BossBar {
    Text title;
    double health{};
    /// The share of the time left before it flees.
    double timeLeft{};
    Text rule;
};

struct RushView {
    /// False during its warning.
    bool begun = false;
    int passed{};
    int hazards{};
};

struct DareView {
    Badge badge{};
    Text rule;
    /// How far ahead of a `fast` dare's speed the player is.
    std::optional<Seconds> lead;
};

struct CardView {
    /// Its sprite is `card-NAME`.
    KindName name;
    CardFamily family{};
};

struct OfferedCard {
    CardView card;
    /// Its place in the offer, which it keeps when another is taken.
    std::size_t place{};
    Text word;
    std::size_t typed{};
    Text effect;
    /// False while the ribbon's word is too like it.
    bool live = true;
};

struct CardOfferView {
    Text title;
    Text detail;
    std::vector<OfferedCard> cards;
    std::size_t places{};
    double shareLeft{};
};

/// A zone's title card or a boss's tally. It passes while the run goes on.
struct Banner {
    Text title;
    Text detail;
    /// From 0, as it comes, to 1, when it has gone.
    double progress{};
};

/// A line of the story.
struct SpeechView {
    Speaker speaker{};
    Text name;
    Text says;
};

/// What wins an act's third medal, and how near it is.
struct GoalView {
    Text text;
    int done{};
    int count{};
};

struct HudView {
    RibbonView ribbon;
    PaceView pace;
    Rings rings;
    /// None in modes where none can be lost.
    std::optional<int> lives;
    /// Whose face is beside them.
    Runner runner{};
    /// None in modes without them.
    std::optional<int> emeralds;
    /// The share of super form that is left.
    std::optional<double> superLeft;
    Points score;
    int comboTier = 1;
    /// 0 to 1, towards the next tier.
    double comboProgress{};
    Wpm wpm;
    Percent accuracy;
    /// Until the bell of a timed run.
    std::optional<Seconds> bell;
    /// 0 to 1, towards a finish line.
    std::optional<double> progress;
    std::optional<WeaponsView> weapons;
    std::optional<BossBar> boss;
    std::optional<Banner> banner;
    std::optional<Points> bestScore;
    /// What carrying the rings multiplies the score by.
    double carry = 1.0;
    std::optional<RushView> rush;
    std::optional<DareView> dare;
    std::vector<CardView> heldCards;
    std::optional<CardOfferView> cardOffer;
    std::optional<SpeechView> speech;
    std::optional<GoalView> goal;
    std::optional<RaceView> race;
    /// They take the ribbon's place.
    std::optional<LinesView> lines;
    /// Nothing is shown but the lines.
    bool plain = false;
};

}  // namespace qd
