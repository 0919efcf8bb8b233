#pragma once

#include <algorithm>
#include <array>

#include "core/kinds.hpp"
#include "core/language/translation.hpp"

namespace qd::run {

enum class Trigger : std::uint8_t {
    Never,
    Held,
    Word,
    Slip,
    Crash,
    RushBegan,
    RushCleared,
    DareWon
};

/// All but `Any` are about a finished word.
enum class Condition : std::uint8_t {
    Any,
    Clean,
    /// Seven letters or more, and three or fewer.
    Long,
    ShortAndClean,
    /// It has a doubled letter, or the gold one.
    Doubled,
    Gold,
    Ornate,
    Even,
    Rested,
    /// Clean, after one that was not.
    Recovered,
    /// Each fifteenth clean word in a row.
    LongStreak,
    Perfect,
    PerfectKill,
    /// The third perfect in a row, or later.
    LongChain,
    Close,
    InRush,
};

/// Where it has a number, that is the rule's `amount`.
enum class Effect : std::uint8_t {
    // While the card is held.
    Multiply,
    /// This much more for each 50 rings.
    MultiplyByRings,
    ScalePace,
    ScaleBank,
    ScaleRush,
    ExtraPick,
    Ornament,
    Veil,
    // At a moment.
    /// All that the moment pays.
    MultiplyWord,
    /// A missile, worth so many letters.
    Strike,
    PayRings,
    PullRings,
    AddFuel,
    GiveBomb,
    GiveShield,
    RefillBank,
    RaiseCombo,
    /// Undoes the slip or the crash, so many times a zone.
    Forgive,
};

struct CardRule {
    Trigger trigger = Trigger::Never;
    Condition condition = Condition::Any;
    Effect effect{};
    double amount = 1.0;
};

struct CardSpec {
    /// Its name in events. Its sprite is `card-NAME`.
    KindName name;
    /// What players call it, and type to take it.
    Message word;
    CardFamily family{};
    Message text;
    std::array<CardRule, 2> rules;
};

inline constexpr std::array kCardSpecs{
    CardSpec{.name = {"longshot"},
             .word = message("typed card", "longshot"),
             .family = CardFamily::Power,
             .text = message("Words of 7+ letters fire a missile and score triple"),
             .rules = {{{Trigger::Word, Condition::Long, Effect::Strike, 30.0},
                        {Trigger::Word, Condition::Long, Effect::MultiplyWord, 3.0}}}},
    CardSpec{.name = {"echo"},
             .word = message("typed card", "echo"),
             .family = CardFamily::Power,
             .text = message("A doubled letter fires a missile"),
             .rules = {{{Trigger::Word, Condition::Doubled, Effect::Strike, 10.0}}}},
    CardSpec{.name = {"chain"},
             .word = message("typed card", "chain"),
             .family = CardFamily::Power,
             .text = message("A perfect kill wounds the next enemy"),
             .rules = {{{Trigger::Word, Condition::PerfectKill, Effect::Strike, 14.0}}}},
    CardSpec{.name = {"volley"},
             .word = message("typed card", "volley"),
             .family = CardFamily::Power,
             .text = message("Fifteen clean words in a row give a bomb"),
             .rules = {{{Trigger::Word, Condition::LongStreak, Effect::GiveBomb},
                        {Trigger::Word, Condition::LongStreak, Effect::Strike, 20.0}}}},
    CardSpec{.name = {"sniper"},
             .word = message("typed card", "sniper"),
             .family = CardFamily::Power,
             .text = message("From the third perfect in a row, each strikes hard"),
             .rules = {{{Trigger::Word, Condition::LongChain, Effect::Strike, 20.0}}}},
    CardSpec{.name = {"spark"},
             .word = message("typed card", "spark"),
             .family = CardFamily::Power,
             .text = message("Perfect words fill the fuel gauge"),
             .rules = {{{Trigger::Word, Condition::Perfect, Effect::AddFuel, 0.12}}}},
    CardSpec{.name = {"magnet"},
             .word = message("typed card", "magnet"),
             .family = CardFamily::Riches,
             .text = message("A clean word pulls in every ring, and finds one more"),
             .rules = {{{Trigger::Word, Condition::Clean, Effect::PullRings},
                        {Trigger::Word, Condition::Clean, Effect::PayRings, 1.0}}}},
    CardSpec{.name = {"hoard"},
             .word = message("typed card", "hoard"),
             .family = CardFamily::Riches,
             .text = message("Each 50 rings that you hold raise the score by a fifth"),
             .rules = {{{Trigger::Held, Condition::Any, Effect::MultiplyByRings, 0.2}}}},
    CardSpec{.name = {"lucky"},
             .word = message("typed card", "lucky"),
             .family = CardFamily::Riches,
             .text = message("One letter is gold, and pays whenever you type it"),
             .rules = {{{Trigger::Word, Condition::Gold, Effect::PayRings, 3.0},
                        {Trigger::Word, Condition::Gold, Effect::MultiplyWord, 2.0}}}},
    CardSpec{.name = {"harvest"},
             .word = message("typed card", "harvest"),
             .family = CardFamily::Riches,
             .text = message("Words of a rush pay a ring, and a rush with no crash 40"),
             .rules = {{{Trigger::RushCleared, Condition::Any, Effect::PayRings, 40.0},
                        {Trigger::Word, Condition::InRush, Effect::PayRings, 1.0}}}},
    CardSpec{.name = {"crumbs"},
             .word = message("typed card", "crumbs"),
             .family = CardFamily::Riches,
             .text = message("Clean words of up to 3 letters pay rings"),
             .rules = {{{Trigger::Word, Condition::ShortAndClean, Effect::PayRings, 3.0}}}},
    CardSpec{.name = {"jackpot"},
             .word = message("typed card", "jackpot"),
             .family = CardFamily::Riches,
             .text = message("A dare that you win pays ten times"),
             .rules = {{{Trigger::DareWon, Condition::Any, Effect::MultiplyWord, 10.0}}}},
    CardSpec{.name = {"metronome"},
             .word = message("typed card", "metronome"),
             .family = CardFamily::Flow,
             .text = message("A word typed to an even beat refills your time"),
             .rules = {{{Trigger::Word, Condition::Even, Effect::RefillBank}}}},
    CardSpec{.name = {"anchor"},
             .word = message("typed card", "anchor"),
             .family = CardFamily::Flow,
             .text = message("The first three slips of a zone are free"),
             .rules = {{{Trigger::Slip, Condition::Any, Effect::Forgive, 3.0}}}},
    CardSpec{.name = {"breath"},
             .word = message("typed card", "breath"),
             .family = CardFamily::Flow,
             .text = message("Once a zone, a crash becomes a close call"),
             .rules = {{{Trigger::Crash, Condition::Any, Effect::Forgive, 1.0}}}},
    CardSpec{.name = {"rebound"},
             .word = message("typed card", "rebound"),
             .family = CardFamily::Flow,
             .text = message("A clean word after a slip wins the combo back, and scores triple"),
             .rules = {{{Trigger::Word, Condition::Recovered, Effect::RaiseCombo},
                        {Trigger::Word, Condition::Recovered, Effect::MultiplyWord, 3.0}}}},
    CardSpec{.name = {"shell"},
             .word = message("typed card", "shell"),
             .family = CardFamily::Flow,
             .text = message("Every rush begins with a shield"),
             .rules = {{{Trigger::RushBegan, Condition::Any, Effect::GiveShield}}}},
    CardSpec{.name = {"nap"},
             .word = message("typed card", "nap"),
             .family = CardFamily::Flow,
             .text = message("A word after a rest scores ten times"),
             .rules = {{{Trigger::Word, Condition::Rested, Effect::MultiplyWord, 10.0},
                        {Trigger::Word, Condition::Rested, Effect::RefillBank}}}},
    CardSpec{.name = {"glass"},
             .word = message("typed card", "glass"),
             .family = CardFamily::Risk,
             .text = message("Double score. A slip costs 5 rings"),
             .rules = {{{Trigger::Held, Condition::Any, Effect::Multiply, 2.0},
                        {Trigger::Slip, Condition::Any, Effect::PayRings, -5.0}}}},
    CardSpec{.name = {"overdrive"},
             .word = message("typed card", "overdrive"),
             .family = CardFamily::Risk,
             .text = message("Pace +15%, and two cards from every boss"),
             .rules = {{{Trigger::Held, Condition::Any, Effect::ScalePace, 1.15},
                        {Trigger::Held, Condition::Any, Effect::ExtraPick}}}},
    CardSpec{.name = {"crown"},
             .word = message("typed card", "crown"),
             .family = CardFamily::Risk,
             .text = message("Capitals and stops join the text, for triple score"),
             .rules = {{{Trigger::Held, Condition::Any, Effect::Ornament},
                        {Trigger::Word, Condition::Ornate, Effect::MultiplyWord, 3.0}}}},
    CardSpec{.name = {"edge"},
             .word = message("typed card", "edge"),
             .family = CardFamily::Risk,
             .text = message("Less time in hand. Close calls score eight times"),
             .rules = {{{Trigger::Held, Condition::Any, Effect::ScaleBank, 0.8},
                        {Trigger::Word, Condition::Close, Effect::MultiplyWord, 8.0}}}},
    CardSpec{.name = {"storm"},
             .word = message("typed card", "storm"),
             .family = CardFamily::Risk,
             .text = message("Rushes are half as long again, and score triple"),
             .rules = {{{Trigger::Held, Condition::Any, Effect::ScaleRush, 1.5},
                        {Trigger::Word, Condition::InRush, Effect::MultiplyWord, 3.0}}}},
    CardSpec{.name = {"mist"},
             .word = message("typed card", "mist"),
             .family = CardFamily::Risk,
             .text = message("You see only one word ahead. Half as much score again"),
             .rules = {{{Trigger::Held, Condition::Any, Effect::Veil},
                        {Trigger::Held, Condition::Any, Effect::Multiply, 1.5}}}},
};

/// There must be one of that name.
constexpr const CardSpec& cardCalled(KindName name) {
    return *std::ranges::find(kCardSpecs, name, &CardSpec::name);
}

}  // namespace qd::run
