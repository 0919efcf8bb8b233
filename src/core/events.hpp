#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/adventure_kinds.hpp"
#include "core/geometry.hpp"
#include "core/kinds.hpp"
#include "core/summary.hpp"

// Moments, as opposed to state. The rules report them; sound, particles and the event file follow.
// Every `place` is in the world.
namespace qd {

struct ScreenShown {
    std::string name;
};
struct ZoneEntered {
    std::string name;
};

struct KeyRight {};
struct KeyWrong {};
struct WordDone {
    std::string text;
    std::optional<ActionKind> action;
    bool clean{};
    /// Clean words in a row, this one included.
    int streak{};
    /// For a hazard's word, with the perfect ones in a row.
    std::optional<Grade> grade;
    int chain{};
};
struct ComboRose {
    int tier{};
};
/// What remains to be typed of each live word, the ribbon's first.
struct PromptsChanged {
    std::vector<std::string> choices;
};

struct ActionBegan {
    ActionKind kind{};
    Vec2 place;
};
struct Landed {
    Vec2 place;
};
struct Crashed {
    Vec2 place;
    Rings scattered;
    bool shielded{};
};
struct ObstacleBroken {
    KindName kind;
    Vec2 place;
};
struct LifeLost {};
struct LifeGained {};
struct CheckpointPassed {
    Vec2 place;
};
struct ForkTaken {};
struct RingTaken {
    Vec2 place;
};
struct EmeraldWon {
    Vec2 place;
    int held{};
};
struct EmeraldMissed {};
struct SuperBegan {
    Vec2 place;
};
struct SuperEnded {};

struct ShotFired {
    /// The hero's: quill, quill-heavy, quill-pierce, missile, wave. Enemies': sting, rocket, orb.
    KindName kind;
    Vec2 place;
};
struct EnemyHit {
    Vec2 place;
};
struct Exploded {
    Vec2 place;
    Px radius;
};
/// Comes with an `Exploded`.
struct EnemyDestroyed {
    KindName kind;
    Vec2 place;
    Points points;
};
struct PowerUpTaken {
    PowerUp kind{};
    Vec2 place;
};
struct BoostBegan {};
struct BombBlown {};
struct BossArrived {
    KindName kind;
};
struct BossPhaseBegan {
    KindName kind;
};
struct BossFled {
    KindName kind;
};
struct BossDefeated {
    KindName kind;
};

struct RushWarned {};
struct RushBegan {};
struct RushEnded {
    /// With no crash, which pays.
    bool cleared{};
    Points points;
};
struct PairTaken {
    std::string lower;
    std::string upper;
    bool tookUpper{};
    /// The upper word was typed without a slip.
    bool won{};
};
struct RingsBanked {
    Rings rings;
    Points points;
};
struct DareBegan {
    Dare kind{};
};
struct DareEnded {
    Dare kind{};
    bool won{};
};
struct CardsOffered {
    std::vector<KindName> choices;
};
struct CardTaken {
    KindName card;
};
/// A card that is held has just had its effect.
struct CardPlayed {
    KindName card;
};
struct BestScorePassed {};
/// A set piece has been played well, which counts towards its act's goal, or badly.
struct SetPiecePlayed {
    SetPiece kind{};
    bool won{};
    Vec2 place;
};
struct MissionDone {
    KindName mission;
    /// As the player reads it.
    std::u32string text;
};
struct MedalWon {
    Medal kind{};
};
struct Unlocked {
    KindName name;
};
struct LessonBegan {
    /// Every character that is unlocked.
    std::string keys;
};
struct QuestionAsked {
    std::string word;
    /// Empty unless another column asks it.
    std::string clue;
};
/// A first try.
struct AnswerGiven {
    std::string word;
    std::string typed;
    bool right{};
};
struct RoomOpened {
    /// As a guest types it.
    std::string address;
    int port{};
    std::string code;
};
struct RaceEnded {
    struct Entry {
        std::string name;
        Wpm wpm;
        /// Over the line, or else at the race's end.
        Seconds time{};
        bool finished{};
        bool left{};
    };
    /// The player's, from 1. Zero for someone who watched.
    int place{};
    /// In finishing order.
    std::vector<Entry> runners;
};
struct PrismSolved {};
struct RunEnded {
    Summary summary;
};

/// A still screen has changed, although there was no input.
struct ViewChanged {};

/// The player has asked for this to be put on the clipboard.
struct CopyText {
    std::string text;
};

/// The player has asked to see this in the system's file manager.
struct OpenFolder {
    std::string path;
};

enum class Tempo : std::uint8_t { Usual, Slow };
struct Phrase {
    std::string text;
    /// A code such as `de` or `en-GB`.
    std::string language;
    /// A sound file that is played in place of the system's voice, or empty.
    std::string recording;
    Tempo tempo = Tempo::Usual;

    bool operator==(const Phrase&) const = default;
};
/// Cuts off whatever is being said, and says these in turn.
struct Speak {
    std::vector<Phrase> phrases;
    /// Likely to be asked for next, so they are made ready.
    std::vector<Phrase> coming;
};
/// What has become of the latest `Speak`.
enum class Voicing : std::uint8_t { Quiet, Speaking, NoVoice, NoDevice };

/// A moment in a menu, a race or a Prism stage that is only heard.
enum class Chime : std::uint8_t {
    MenuMove,
    MenuChoose,
    MenuBack,
    Refuse,
    Record,
    Count,
    Go,
    Overtake,
    Overtaken,
    Cheer,
    MirrorPlace,
    MirrorTurn,
    MirrorTake,
    BeamFire,
    BeamBounce,
    BeamFail
};

using Event =
    std::variant<ScreenShown, ZoneEntered, KeyRight, KeyWrong, WordDone, ComboRose, PromptsChanged,
                 ActionBegan, Landed, Crashed, ObstacleBroken, LifeLost, LifeGained,
                 CheckpointPassed, ForkTaken, RingTaken, EmeraldWon, EmeraldMissed, SuperBegan,
                 SuperEnded, ShotFired, EnemyHit, Exploded, EnemyDestroyed, PowerUpTaken,
                 BoostBegan, BombBlown, BossArrived, BossDefeated, PrismSolved, RunEnded, Chime,
                 BossPhaseBegan, BossFled, RushWarned, RushBegan, RushEnded, PairTaken, RingsBanked,
                 DareBegan, DareEnded, CardsOffered, CardTaken, CardPlayed, BestScorePassed,
                 CopyText, SetPiecePlayed, MissionDone, MedalWon, Unlocked, LessonBegan,
                 QuestionAsked, AnswerGiven, OpenFolder, Speak, RoomOpened, RaceEnded, ViewChanged>;
using Events = std::vector<Event>;

}  // namespace qd
