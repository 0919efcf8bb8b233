#include "screens/stage/flourish.hpp"

#include <algorithm>
#include <utility>

namespace qd::screens::stage {
namespace {

constexpr Speed kGravityASecond{2600.0};
constexpr Seconds kHopTrickTime{0.32};
/// It lands him as the trick ends.
constexpr Speed kTrickHop = kGravityASecond * (kHopTrickTime.count() / 2.0);
constexpr double kRampKick = 0.45;
constexpr Speed kHardestKick{380.0};
/// A real move brings him down this quickly, so that it is seen where it happens.
constexpr Seconds kSettling{0.04};
/// The part of an arc that a trick takes.
constexpr double kTrickFrom = 0.1;
constexpr double kTrickTo = 0.9;

}  // namespace

void Flourish::update(const run::Run& run, Px ramp) {
    followTrick(run);
    followHeight(run.state().world, ramp);
}

void Flourish::followTrick(const run::Run& run) {
    const run::RunState state = run.state();
    const WordNumber last = std::exchange(word_, state.matcher.current());
    if (last != word_ && state.course.words().has(last) && state.course[last].grade) {
        const run::Stretch& stretch = state.course[last];
        owesTrick_ = stretch.grade == Grade::Perfect && !stretch.plan.action().soars;
    }
    const bool free = state.world.player.isBetweenMoves();
    if (trick_) {
        *trick_ += kTick;
    }
    if (!free || trick_ > kHopTrickTime) {
        trick_.reset();
    }
    if (free && !state.course.firstWith(run::Cue::Armed) && std::exchange(owesTrick_, false)) {
        trick_ = 0s;
        rising_ = kTrickHop;
    }
}

void Flourish::followHeight(const world::World& world, Px ramp) {
    const Px sunk = std::exchange(lift_, world.lift) - world.lift;
    const bool wasDropped = world.fork && !world.fork->taken && sunk > 0_px;
    // The rules put him on the low road at once. The picture lets him drop.
    height_ += wasDropped ? sunk : 0_px;
    if (std::exchange(onRamp_, ramp > 0_px) && !onRamp_) {
        rising_ = std::clamp(world.player.body().speed * kRampKick, Speed{}, kHardestKick);
    }
    rising_ -= kGravityASecond * kTick.count();
    height_ += rising_ * kTick;
    falls_ = falls_ || wasDropped;
    const world::PlayerAction& action = world.player.action();
    if (!world.player.isBetweenMoves() && !(falls_ && (action.soars || action.stuns))) {
        height_ = mix(height_, 0_px, kTick / kSettling);
    }
    if (height_ <= ramp) {
        height_ = ramp;
        rising_ = {};
        falls_ = wasDropped;
    }
}

void Flourish::dress(const run::Run& run, HeroView& hero) const {
    const world::Player& player = run.state().world.player;
    const world::Move& move = player.body().move;
    const bool free = player.isBetweenMoves();
    hero.falls = falls_ && !player.action().stuns;
    hero.scrapes = !free && move.grade == Grade::Close;
    hero.trick = trick_ ? std::optional{*trick_ / kHopTrickTime} : std::nullopt;
    if (player.action().soars && move.grade == Grade::Perfect && move.slowRise == 0s) {
        const double share = (player.distance() - move.along(kTrickFrom)) /
                             (move.along(kTrickTo) - move.along(kTrickFrom));
        hero.trick = share > 0.0 && share < 1.0 ? std::optional{share} : std::nullopt;
    }
    if (hero.falls) {
        hero.pose = Pose::Stumble;
        hero.trick.reset();
    } else if (free && !onRamp_ && height_ > 0_px && !player.body().stumbling) {
        hero.pose = rising_ > Speed{} ? Pose::Jump : Pose::Fall;
    }
}

}  // namespace qd::screens::stage
