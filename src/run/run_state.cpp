#include "run/run_state.hpp"

#include <utility>

namespace qd::run {
namespace {

constexpr std::size_t kWordsAhead = 10;
/// Words with no hazard at the start, and on a first run, where they set the pace.
constexpr int kOpeningWords = 3;
constexpr int kFirstRunOpeningWords = 5;
/// The daily course is planned for this typist, whoever runs it.
constexpr Wpm kDailyTypist = 45_wpm;
/// At 12 wpm, the rest are won before the word that is planned now is typed.
constexpr int kEmeraldsNearSuper = 4;
/// In multiples of the player's speed. Without it, shields and super form can come fast enough to
/// keep a very quick typist going for ever.
constexpr double kOutOfReach = 3.0;

}  // namespace

RunState::RunState(RunSetup chosen, Events& sink)
    : setup{std::move(chosen)},
      events{sink},
      mode{setup.rules},
      random{setup.seed},
      matcher{setup.typing},
      pace{setup},
      stride{pace.suits()},
      planner{setup, random.split(),
              pace.isSet() && !setup.rules.sameForEveryone ? kOpeningWords : kFirstRunOpeningWords},
      course{setup, random.split(), pace.suits()},
      world{course.restart(0_px, setup.firstZone, WordNumber{}, Chars{})} {
    layAhead();
}

void RunState::layAhead() {
    planner.keepJumpsComing(tally.emeralds >= kEmeraldsNearSuper && !setup.rules.sameForEveryone);
    const auto wantsWords = [this] {
        return !planner.exhausted() &&
               (course.needsWords() || course.words().pastLast() < matcher.current() + kWordsAhead);
    };
    do {
        while (wantsWords()) {
            const CharRate fixed =
                setup.rules.sameForEveryone ? toCharRate(kDailyTypist) : pace.suits();
            PlannedWord word = planner.next(adapts() ? stride.usualRate() : fixed);
            bossIsSpent = bossIsSpent && word.boss != nullptr;
            if (bossIsSpent) {
                word.obstacle = nullptr;
                word.enemy = nullptr;
            }
            matcher.append(word.text);
            course.append(std::move(word));
        }
        // An enemy must be there to be shot at from its word's first letter.
        const bool fights = !matcher.atEnd() && stretch(matcher.current()).plan.enemy != nullptr;
        course.build(world, matcher.current() + (fights ? 1 : 0), planner.exhausted());
    } while (wantsWords());
}

void RunState::arm(WordNumber word, const world::Move& move) {
    Stretch& armed = stretch(word);
    armed.cue = Cue::Armed;
    armed.armedAt = runningTime;
    armed.move = move;
}

void RunState::callOff(WordNumber word) {
    Stretch& freed = stretch(word);
    freed.cue = Cue::None;
    freed.plan.obstacle = nullptr;
    freed.plan.enemy = nullptr;
    world.demolish([word](const world::Obstacle& obstacle) { return obstacle.word == word; },
                   events);
    std::erase_if(world.battle.enemies(),
                  [word](const world::Enemy& enemy) { return enemy.word == word; });
}

void RunState::gainRings(Rings gained, Vec2 place) {
    events.emplace_back(RingTaken{place});
    tally.addRings(gained * (arsenal.isBoosting() ? 2 : 1), hasLives(), events);
}

void RunState::gainPowerUp(PowerUp kind, Vec2 place) {
    events.emplace_back(PowerUpTaken{kind, place});
    if (kind == PowerUp::Shield && arsenal.has(kind) && tally.lives < Tally::kStartingLives) {
        tally.gainLife(events);
    }
    arsenal.grant(kind, pace.suits());
}

bool RunState::isOutpaced(Seconds clock) const {
    const CharRate typing = std::max(pace.suits(), matcher.advanced() / std::max(clock, kTick));
    return hasLives() && pace.now() > typing * kOutOfReach;
}

Vec2 RunState::placeOver(WordNumber word, Px height) const {
    return world.placeOf({stretch(word).takeOff, height}, world.heroRoute());
}

}  // namespace qd::run
