#include "run/choices.hpp"

#include <algorithm>
#include <utility>

namespace qd::run {
namespace {

constexpr Points kPairPoints{150};
constexpr Points kDarePoints{800};
constexpr Points kPointsABankedRing{40};
/// So that banking does not leave him one crash from a lost life.
constexpr Rings kRingsKept{10};
constexpr double kFastDare = 1.1;
/// A `fast` dare is lost once the player is this far behind.
constexpr Seconds kHopelessTime{1.2};
constexpr Chars kHopelessText{4.0};

}  // namespace

void Choices::takeDare(WordNumber fork, WordNumber current, CharRate usual, Seconds clock) {
    fork_ = fork;
    dare_ = run_.course[fork].plan.dare;
    prize_ = run_.course[fork].plan.prize;
    target_ = usual * kFastDare;
    inForce_ = false;
    if (current > fork) {
        bringIntoForce(clock);
    }
    run_.course.takeFork(fork, run_.world, true);
    run_.events.emplace_back(ForkTaken{});
    run_.events.emplace_back(DareBegan{*dare_});
}

void Choices::onSlip() {
    if (isInForce(Dare::Clean)) {
        endDare(false);
    }
}

bool Choices::onWord(const typing::WordTyped& word, CharRate usual, Seconds clock) {
    const PlannedWord& plan = run_.course[word.word].plan;
    if (plan.pair) {
        settlePair(*plan.pair, word, usual);
    }
    if (dare_ && word.word == fork_) {
        bringIntoForce(clock);
    }
    if (!dare_ || plan.mark != Mark::ForkCloses) {
        return false;
    }
    const bool won = dare_ != Dare::Fast || lead(clock) >= 0s;
    endDare(won);
    return won;
}

void Choices::payDare(CharRate usual) {
    run_.tally.award(ScoreSource::Choices, kDarePoints);
    pay(prize_, usual);
}

void Choices::step(Seconds clock) {
    if (isInForce(Dare::Fast) && -lead(clock) > std::max(kHopelessTime, kHopelessText / target_)) {
        endDare(false);
    }
}

void Choices::bringIntoForce(Seconds clock) {
    inForce_ = true;
    began_ = clock;
    typed_ = {};
}

void Choices::endDare(bool won) {
    if (!dare_) {
        return;
    }
    run_.events.emplace_back(DareEnded{*std::exchange(dare_, std::nullopt), won});
    if (!won) {
        run_.course.takeFork(fork_, run_.world, false);
        run_.tally.loseCombo();
        // He may be half way through a smash, and must not land in the low road's twin of it.
        run_.world.demolish(
            [hero = run_.world.player.distance(), this](const world::Obstacle& twin) {
                return twin.route == world::Route::Low && run_.world.player.action().strikes &&
                       twin.distance < run_.world.player.body().move.to &&
                       twin.distance > hero - twin.spec->length;
            },
            run_.events);
    }
}

void Choices::settlePair(const Pair& pair, const typing::WordTyped& word, CharRate usual) {
    const bool tookUpper = word.text == pair.upper;
    const bool isAtBank = pair.prize.kind == Prize::Kind::Carry;
    const bool won = tookUpper && (word.clean || isAtBank);
    run_.events.emplace_back(PairTaken{toUtf8(pair.lower), toUtf8(pair.upper), tookUpper, won});
    if (won) {
        run_.tally.award(ScoreSource::Choices, kPairPoints * (isAtBank ? 0 : 1));
        pay(pair.prize, usual);
    } else if (tookUpper) {
        run_.tally.loseCombo();
    } else if (isAtBank) {
        bankRings();
    }
}

void Choices::bankRings() {
    Tally& tally = run_.tally;
    // Rings that super form is waiting for are left alone.
    const Rings kept = tally.emeralds >= kAllEmeralds - 2 ? Tally::kRingsForSuper : kRingsKept;
    const Rings banked = std::max(Rings{}, tally.rings - kept);
    tally.rings -= banked;
    run_.events.emplace_back(
        RingsBanked{banked, tally.award(ScoreSource::Choices, kPointsABankedRing * banked.value)});
    tally.carries = 0;
}

void Choices::pay(Prize prize, CharRate usual) {
    const Vec2 place = run_.world.placeOf(run_.world.player.shoulder(), run_.world.heroRoute());
    switch (prize.kind) {
        case Prize::Kind::Rings:
            run_.tally.payRings(Prize::kRings, place, run_.events);
            break;
        case Prize::Kind::Fuel:
            run_.arsenal.addFuel(Arsenal::kTank);
            break;
        case Prize::Kind::PowerUp:
            run_.arsenal.take({prize.powerUp, place}, usual, run_.tally, run_.events);
            break;
        case Prize::Kind::Carry:
            ++run_.tally.carries;
            break;
    }
}

}  // namespace qd::run
