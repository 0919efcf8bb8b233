#include "game/adventure/mission_table.hpp"

#include <algorithm>
#include <array>

namespace qd::game {
namespace {

using run::Feat;

// The missions' texts name these two.
/// A boss's health follows the player's speed, so this takes its rule, and no wpm.
constexpr Seconds kQuickFight{25.0};
/// The clock of a 30 s sprint.
constexpr Seconds kShortestJudgedRun{30.0};

constexpr MissionSpan kOneRun = MissionSpan::OneRun;
constexpr MissionSpan kAllRuns = MissionSpan::AllRuns;

template <Feat Counted>
int feat(const Deeds& deeds, const MissionSpec& /*mission*/) {
    return deeds.feats[Counted];
}

int cleanWins(const Deeds& deeds, const MissionSpec& mission) {
    return static_cast<int>(std::ranges::count_if(
        deeds.feats.bossWins(),
        [&](const run::BossWin& win) { return win.boss == mission.needs.boss && win.clean; }));
}

int quickWins(const Deeds& deeds, const MissionSpec& mission) {
    return static_cast<int>(
        std::ranges::count_if(deeds.feats.bossWins(), [&](const run::BossWin& win) {
            return win.boss == mission.needs.boss && win.took <= kQuickFight;
        }));
}

int weakKeyRight(const Deeds& deeds, const MissionSpec& /*mission*/) {
    return deeds.weakKey.right();
}

int weakKeyQuick(const Deeds& deeds, const MissionSpec& /*mission*/) {
    return deeds.weakKey.quick();
}

int weakKeyStreak(const Deeds& deeds, const MissionSpec& /*mission*/) {
    return deeds.weakKey.longestStreak();
}

/// All zero for a run that is still going, or too short to judge.
Figures judgedFigures(const Deeds& deeds) {
    const Figures figures = deeds.figures.value_or(Figures{});
    return figures.clock >= kShortestJudgedRun ? figures : Figures{};
}

int accuracyOfRun(const Deeds& deeds, const MissionSpec& /*mission*/) {
    return static_cast<int>(judgedFigures(deeds).accuracy.value);
}

int flawlessRun(const Deeds& deeds, const MissionSpec& /*mission*/) {
    const Figures figures = judgedFigures(deeds);
    return figures.keys > 0 && figures.errors == 0 ? 1 : 0;
}

/// In percent.
int shareOfUsualSpeed(const Deeds& deeds, const MissionSpec& /*mission*/) {
    return deeds.usualSpeed
               ? static_cast<int>(100.0 * (judgedFigures(deeds).wpm / *deeds.usualSpeed))
               : 0;
}

// clang-format off
constexpr std::array kMissionSpecs{
    MissionSpec{{"first-words"},
                pluralMessage("Type {count} word", "Type {count} words"),
                "icon-quill", feat<Feat::Words>, 30, kAllRuns, {5}},
    MissionSpec{{"first-rings"},
                pluralMessage("Collect {count} ring", "Collect {count} rings"),
                "icon-rings", feat<Feat::Rings>, 50, kAllRuns, {5}},
    MissionSpec{{"streak-5"},
                pluralMessage("{count} clean word in a row", "{count} clean words in a row"),
                "badge-clean", feat<Feat::Streak>, 5, kOneRun, {5}},
    MissionSpec{{"first-jumps"},
                pluralMessage("Jump {count} time", "Jump {count} times"),
                "badge-jump", feat<Feat::Jumps>, 10, kAllRuns, {5}},
    MissionSpec{{"first-perfects"},
                pluralMessage("Type {count} perfect", "Type {count} perfects"),
                "icon-star", feat<Feat::Perfects>, 10, kAllRuns, {10}},
    MissionSpec{{"first-boss"}, message("Beat a boss"),
                "badge-boss", feat<Feat::BossesBeaten>, 1, kOneRun, {15},
                {.boss = KindName{"driller"}}},
    MissionSpec{{"first-robots"},
                pluralMessage("Shoot {count} robot", "Shoot {count} robots"),
                "badge-shoot", feat<Feat::Robots>, 5, kAllRuns, {10}},
    MissionSpec{{"chain-3"},
                pluralMessage("{count} perfect in a row", "{count} perfects in a row"),
                "icon-star", feat<Feat::PerfectChain>, 3, kOneRun, {10}},
    MissionSpec{{"hold-40"},
                pluralMessage("Hold {count} ring at once", "Hold {count} rings at once"),
                "icon-rings", feat<Feat::RingsHeld>, 40, kOneRun, {10}},
    MissionSpec{{"combo-3"}, message("Reach a ×{count} combo"),
                "icon-flame", feat<Feat::Combo>, 3, kOneRun, {10}},
    MissionSpec{{"safe-45"}, message("Run {count} s with no crash"),
                "icon-shield", feat<Feat::SafeSeconds>, 45, kOneRun, {15}},
    MissionSpec{{"checkpoints"},
                pluralMessage("Pass {count} checkpoint", "Pass {count} checkpoints"),
                "badge-carry", feat<Feat::Checkpoints>, 3, kAllRuns, {10}},
    MissionSpec{{"first-rush"}, message("Clear a rush with no crash"),
                "icon-flame", feat<Feat::RushesCleared>, 1, kOneRun, {10}},
    MissionSpec{{"right-95"}, message("Run 30 s or more, {count}% right"),
                "badge-clean", accuracyOfRun, 95, kOneRun, {20}},
    MissionSpec{{"first-smashes"},
                pluralMessage("Smash {count} thing", "Smash {count} things"),
                "badge-smash", feat<Feat::Smashes>, 8, kAllRuns, {15}},
    MissionSpec{{"rings-500"},
                pluralMessage("Collect {count} ring", "Collect {count} rings"),
                "icon-rings", feat<Feat::Rings>, 500, kAllRuns, {20}},
    MissionSpec{{"weak-key"},
                pluralMessage("Get your weak key, {key}, right {count} time",
                              "Get your weak key, {key}, right {count} times"),
                "icon-check", weakKeyRight, 10, kAllRuns, {15}, {.weakKey = true}},
    MissionSpec{{"faster-3"}, message("Run at {count}% of your usual speed"),
                "badge-fast", shareOfUsualSpeed, 103, kOneRun, {25}, {.usualSpeed = true}},
    MissionSpec{{"first-rolls"},
                pluralMessage("Roll {count} time", "Roll {count} times"),
                "badge-roll", feat<Feat::Rolls>, 5, kAllRuns, {15}},
    MissionSpec{{"streak-15"},
                pluralMessage("{count} clean word in a row", "{count} clean words in a row"),
                "badge-clean", feat<Feat::Streak>, 15, kOneRun, {20}},
    MissionSpec{{"first-boost"}, message("Fill the tank and boost"),
                "badge-boost", feat<Feat::Boosts>, 1, kOneRun, {15}},
    MissionSpec{{"words-200"},
                pluralMessage("Type {count} word", "Type {count} words"),
                "icon-quill", feat<Feat::Words>, 200, kAllRuns, {20}},
    MissionSpec{{"robots-30"},
                pluralMessage("Shoot {count} robot", "Shoot {count} robots"),
                "badge-shoot", feat<Feat::Robots>, 30, kAllRuns, {20}},
    MissionSpec{{"pip-perfects"},
                pluralMessage("Type {count} perfect as Pip", "Type {count} perfects as Pip"),
                "icon-star", feat<Feat::Perfects>, 25, kAllRuns, {25}, {.runner = Runner::Pip}},
    MissionSpec{{"first-card"}, message("Take a card from a boss"),
                "badge-card", feat<Feat::CardsTaken>, 1, kOneRun, {15}},
    MissionSpec{{"first-loops"},
                pluralMessage("Run round {count} loop", "Run round {count} loops"),
                "badge-loop", feat<Feat::Loops>, 3, kAllRuns, {20}},
    MissionSpec{{"perfects-50"},
                pluralMessage("Type {count} perfect", "Type {count} perfects"),
                "icon-star", feat<Feat::Perfects>, 50, kAllRuns, {20}},
    MissionSpec{{"first-pairs"},
                pluralMessage("Win {count} upper word", "Win {count} upper words"),
                "badge-pair", feat<Feat::PairsWon>, 3, kAllRuns, {10}},
    MissionSpec{{"first-powerups"},
                pluralMessage("Win {count} power-up", "Win {count} power-ups"),
                "icon-damage", feat<Feat::PowerUps>, 3, kAllRuns, {15}},
    MissionSpec{{"first-dare"}, message("Win a dare"),
                "badge-fork", feat<Feat::DaresWon>, 1, kOneRun, {15}},
    MissionSpec{{"quick-driller"}, message("Beat Driller within 25 s"),
                "badge-boss", quickWins, 1, kOneRun, {25}, {.boss = KindName{"driller"}}},
    MissionSpec{{"first-emeralds"},
                pluralMessage("Win {count} emerald", "Win {count} emeralds"),
                "badge-emerald", feat<Feat::Emeralds>, 5, kAllRuns, {20}},
    MissionSpec{{"close-calls"},
                pluralMessage("Scrape through {count} close call",
                              "Scrape through {count} close calls"),
                "icon-hourglass", feat<Feat::CloseCalls>, 3, kAllRuns, {20}},
    MissionSpec{{"first-bank"},
                pluralMessage("Bank {count} ring", "Bank {count} rings"),
                "badge-bank", feat<Feat::RingsBanked>, 50, kAllRuns, {20}},
    MissionSpec{{"clean-dare"}, message("Win a clean dare"),
                "badge-clean", feat<Feat::CleanDares>, 1, kOneRun, {20}},
    MissionSpec{{"long-words"},
                pluralMessage("Type {count} long word with no slip",
                              "Type {count} long words with no slip"),
                "icon-quill", feat<Feat::LongWords>, 10, kAllRuns, {25}},
    MissionSpec{{"clean-rush"}, message("Clear a rush with no slip"),
                "icon-flame", feat<Feat::CleanRushes>, 1, kOneRun, {25}},
    MissionSpec{{"combo-6"}, message("Reach a ×{count} combo"),
                "icon-flame", feat<Feat::Combo>, 6, kOneRun, {25}},
    MissionSpec{{"fog-dare"}, message("Win a fog dare"),
                "badge-fog", feat<Feat::FogDares>, 1, kOneRun, {25}},
    MissionSpec{{"first-rockets"},
                pluralMessage("Shoot down {count} rocket", "Shoot down {count} rockets"),
                "icon-homing", feat<Feat::Rockets>, 5, kAllRuns, {25}},
    MissionSpec{{"weak-key-quick"},
                pluralMessage("Beat your usual time on {key}, {count} time",
                              "Beat your usual time on {key}, {count} times"),
                "icon-hourglass", weakKeyQuick, 12, kAllRuns, {30}, {.weakKey = true}},
    MissionSpec{{"two-zones"},
                pluralMessage("Cross {count} zone in one run", "Cross {count} zones in one run"),
                "icon-crown", feat<Feat::Zones>, 2, kOneRun, {30}},
    MissionSpec{{"clean-crusher"}, message("Beat Crusher with no slip"),
                "badge-boss", cleanWins, 1, kOneRun, {35}, {.boss = KindName{"crusher"}}},
    MissionSpec{{"card-plays"},
                pluralMessage("Set off your cards {count} time",
                              "Set off your cards {count} times"),
                "badge-card", feat<Feat::CardsPlayed>, 40, kAllRuns, {25}},
    MissionSpec{{"fast-dare"}, message("Win a fast dare"),
                "badge-fast", feat<Feat::FastDares>, 1, kOneRun, {30}},
    MissionSpec{{"first-bomb"}, message("Set off a bomb"),
                "badge-bomb", feat<Feat::Bombs>, 1, kOneRun, {25}},
    MissionSpec{{"moss-rushes"},
                pluralMessage("Clear {count} rush as Moss", "Clear {count} rushes as Moss"),
                "icon-shield", feat<Feat::RushesCleared>, 5, kAllRuns, {30},
                {.runner = Runner::Moss}},
    MissionSpec{{"hold-100"},
                pluralMessage("Hold {count} ring at once", "Hold {count} rings at once"),
                "icon-rings", feat<Feat::RingsHeld>, 100, kOneRun, {30}},
    MissionSpec{{"first-super"}, message("Go supersonic"),
                "badge-super", feat<Feat::Supers>, 1, kOneRun, {35}},
    MissionSpec{{"quick-smudge"}, message("Beat Smudge within 25 s"),
                "badge-boss", quickWins, 1, kOneRun, {35}, {.boss = KindName{"smudge"}}},
    MissionSpec{{"chain-6"},
                pluralMessage("{count} perfect in a row", "{count} perfects in a row"),
                "icon-star", feat<Feat::PerfectChain>, 6, kOneRun, {30}},
    MissionSpec{{"right-98"}, message("Run 30 s or more, {count}% right"),
                "badge-clean", accuracyOfRun, 98, kOneRun, {35}},
    MissionSpec{{"carry-2"},
                pluralMessage("Carry your rings {count} time running",
                              "Carry your rings {count} times running"),
                "badge-carry", feat<Feat::Carries>, 2, kOneRun, {35}},
    MissionSpec{{"safe-120"}, message("Run {count} s with no crash"),
                "icon-shield", feat<Feat::SafeSeconds>, 120, kOneRun, {35}},
    MissionSpec{{"pairs-run"},
                pluralMessage("Win {count} upper word in one run",
                              "Win {count} upper words in one run"),
                "badge-pair", feat<Feat::PairsWon>, 6, kOneRun, {35}},
    MissionSpec{{"weak-key-streak"},
                pluralMessage("Get {key} right {count} time in a row",
                              "Get {key} right {count} times in a row"),
                "icon-check", weakKeyStreak, 6, kOneRun, {35}, {.weakKey = true}},
    MissionSpec{{"quick-frostwing"}, message("Beat Frostwing within 25 s"),
                "badge-boss", quickWins, 1, kOneRun, {40}, {.boss = KindName{"frostwing"}}},
    MissionSpec{{"words-1000"},
                pluralMessage("Type {count} word", "Type {count} words"),
                "icon-quill", feat<Feat::Words>, 1000, kAllRuns, {40}},
    MissionSpec{{"juno-robots"},
                pluralMessage("Shoot {count} robot as Juno", "Shoot {count} robots as Juno"),
                "badge-shoot", feat<Feat::Robots>, 25, kAllRuns, {40}, {.runner = Runner::Juno}},
    MissionSpec{{"three-cards"},
                pluralMessage("Take {count} card in one run", "Take {count} cards in one run"),
                "badge-card", feat<Feat::CardsTaken>, 3, kOneRun, {40}},
    MissionSpec{{"combo-8"}, message("Reach a ×{count} combo"),
                "icon-flame", feat<Feat::Combo>, 8, kOneRun, {40}},
    MissionSpec{{"clean-splitter"}, message("Beat Splitter with no slip"),
                "badge-boss", cleanWins, 1, kOneRun, {45}, {.boss = KindName{"splitter"}}},
    MissionSpec{{"faster-10"}, message("Run at {count}% of your usual speed"),
                "badge-fast", shareOfUsualSpeed, 110, kOneRun, {45}, {.usualSpeed = true}},
    MissionSpec{{"rushes-run"},
                pluralMessage("Clear {count} rush in one run",
                              "Clear {count} rushes in one run"),
                "icon-flame", feat<Feat::RushesCleared>, 4, kOneRun, {45}},
    MissionSpec{{"dares-run"},
                pluralMessage("Win {count} dare in one run", "Win {count} dares in one run"),
                "badge-fork", feat<Feat::DaresWon>, 2, kOneRun, {45}},
    MissionSpec{{"chain-10"},
                pluralMessage("{count} perfect in a row", "{count} perfects in a row"),
                "icon-star", feat<Feat::PerfectChain>, 10, kOneRun, {50}},
    MissionSpec{{"streak-50"},
                pluralMessage("{count} clean word in a row", "{count} clean words in a row"),
                "badge-clean", feat<Feat::Streak>, 50, kOneRun, {50}},
    MissionSpec{{"three-bosses"},
                pluralMessage("Beat {count} boss in one run", "Beat {count} bosses in one run"),
                "badge-boss", feat<Feat::BossesBeaten>, 3, kOneRun, {50}},
    MissionSpec{{"right-100"}, message("Run 30 s or more with no slip"),
                "icon-crown", flawlessRun, 1, kOneRun, {50}},
    MissionSpec{{"clean-baron"}, message("Beat Baron Blot with no slip"),
                "badge-boss", cleanWins, 1, kOneRun, {60}, {.boss = KindName{"baron"}}},
};
// clang-format on

}  // namespace

std::span<const MissionSpec> missionSpecs() {
    return kMissionSpecs;
}

}  // namespace qd::game
