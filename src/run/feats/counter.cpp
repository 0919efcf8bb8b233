#include "run/feats/counter.hpp"

#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"
#include "core/text/unicode.hpp"

namespace qd::run {
namespace {

constexpr std::size_t kLettersOfLongWord = 7;
constexpr std::array kFeatsOfMoves{
    std::pair{ActionKind::Jump, Feat::Jumps}, std::pair{ActionKind::Roll, Feat::Rolls},
    std::pair{ActionKind::Smash, Feat::Smashes}, std::pair{ActionKind::Spring, Feat::Springs},
    std::pair{ActionKind::Loop, Feat::Loops}};

}  // namespace

void FeatCounter::count(std::span<const Event> events, const Tally& tally, Seconds clock) {
    if (ended_ || events.empty()) {
        return;
    }
    now_ = clock;
    for (const Event& event : events) {
        note(event);
    }
    raise(Feat::Rings, tally.ringsTaken.value);
    raise(Feat::RingsHeld, tally.rings.value);
    raise(Feat::Carries, tally.carries);
}

void FeatCounter::note(const Event& event) {
    std::visit(
        Overloaded{
            [this](const WordDone& word) { noteWord(word); },
            [this](const ActionBegan& move) { noteMove(move.kind); },
            [this](const DareEnded& dare) { noteDare(dare); },
            [this](const RushEnded& rush) { noteRush(rush); },
            [this](const BossDefeated& boss) { noteBoss(boss); },
            [this](const KeyWrong&) { rushIsClean_ = fightIsClean_ = false; },
            [this](const RushBegan&) { rushIsClean_ = true; },
            [this](const BossArrived&) {
                fightIsClean_ = true;
                bossArrived_ = now_;
            },
            [this](const Crashed&) { lastCrash_ = now_; },
            [this](const RunEnded&) { ended_ = true; },
            [this](const EnemyDestroyed& foe) {
                ++feats_[Feat::Robots];
                addIf(foe.kind == KindName{"rocket"}, Feat::Rockets);
            },
            [this](const ComboRose& combo) { raise(Feat::Combo, combo.tier); },
            [this](const PairTaken& pair) { addIf(pair.won, Feat::PairsWon); },
            [this](const SetPiecePlayed& piece) { addIf(piece.won, Feat::SetPieces); },
            [this](const RingsBanked& bank) { feats_[Feat::RingsBanked] += bank.rings.value; },
            [this](const CheckpointPassed&) { ++feats_[Feat::Checkpoints]; },
            [this](const ZoneEntered&) { ++feats_[Feat::Zones]; },
            [this](const EmeraldWon&) { ++feats_[Feat::Emeralds]; },
            [this](const SuperBegan&) { ++feats_[Feat::Supers]; },
            [this](const BoostBegan&) { ++feats_[Feat::Boosts]; },
            [this](const BombBlown&) { ++feats_[Feat::Bombs]; },
            [this](const PowerUpTaken&) { ++feats_[Feat::PowerUps]; },
            [this](const CardTaken&) { ++feats_[Feat::CardsTaken]; },
            [this](const CardPlayed&) { ++feats_[Feat::CardsPlayed]; },
            [](const auto&) {},
        },
        event);
}

void FeatCounter::noteWord(const WordDone& word) {
    ++feats_[Feat::Words];
    addIf(word.clean && toText(word.text).size() >= kLettersOfLongWord, Feat::LongWords);
    addIf(word.grade == Grade::Perfect, Feat::Perfects);
    addIf(word.grade == Grade::Close, Feat::CloseCalls);
    raise(Feat::PerfectChain, word.chain);
    raise(Feat::Streak, word.streak);
    raise(Feat::SafeSeconds, static_cast<int>((now_ - lastCrash_).count()));
}

void FeatCounter::noteMove(ActionKind move) {
    for (const auto& [kind, feat] : kFeatsOfMoves) {
        addIf(kind == move, feat);
    }
}

void FeatCounter::noteDare(const DareEnded& dare) {
    addIf(dare.won, Feat::DaresWon);
    addIf(dare.won && dare.kind == Dare::Clean, Feat::CleanDares);
    addIf(dare.won && dare.kind == Dare::Fast, Feat::FastDares);
    addIf(dare.won && dare.kind == Dare::Fog, Feat::FogDares);
}

void FeatCounter::noteRush(const RushEnded& rush) {
    addIf(rush.cleared, Feat::RushesCleared);
    addIf(rush.cleared && rushIsClean_, Feat::CleanRushes);
}

void FeatCounter::noteBoss(const BossDefeated& boss) {
    ++feats_[Feat::BossesBeaten];
    constexpr Seconds kQuickFight{30.0};
    addIf(fightIsClean_, Feat::CleanBosses);
    addIf(now_ - bossArrived_ <= kQuickFight, Feat::QuickBosses);
    feats_.add({boss.kind, fightIsClean_, now_ - bossArrived_});
}

void FeatCounter::raise(Feat feat, int reached) {
    feats_[feat] = std::max(feats_[feat], reached);
}

}  // namespace qd::run
