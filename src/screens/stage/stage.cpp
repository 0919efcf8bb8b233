#include "screens/stage/stage.hpp"

#include <algorithm>
#include <utility>

#include "screens/stage/chase.hpp"
#include "screens/stage/collision.hpp"
#include "screens/stage/coming.hpp"
#include "screens/stage/things.hpp"

namespace qd::screens::stage {
namespace {

constexpr Seconds kZoneBlendTime{1.4};
constexpr Seconds kRushLag{0.3};
constexpr Seconds kGhostLag{0.5};
constexpr Speed kVisibleCreep{4.0};
constexpr Speed kSlopeSprint{700.0};
/// The ghost is shown nearer than it is, so that a close race stays on screen.
constexpr Px kGhostPerChar = 45_px;
constexpr Px kGhostRange = 1300_px;

template <typename T>
void moveTo(Motion<T>& motion, T next, bool cut = false) {
    motion = {cut ? next : motion.current, next};
}

/// Unless he `curlsUp`, he runs down steep slopes, where a ball would be small and hard to read.
Pose shownPose(const run::Run& run, bool curlsUp) {
    const world::Player& player = run.state().world.player;
    if (run.ending() == run::Ending::OutOfLives) {
        return Pose::Hurt;
    }
    if (!curlsUp && player.pose() == Pose::Ball && player.isBetweenMoves()) {
        return player.body().speed < kSlopeSprint ? Pose::Run : Pose::Sprint;
    }
    const bool slow = player.pose() == Pose::Walk || player.pose() == Pose::Idle;
    if (run.ending() == run::Ending::FinishLine && slow && !run.isRunningIn()) {
        return Pose::Cheer;
    }
    // Creeping up to a slow typist's hazard, he would seem to slide.
    const bool creeps = run.phase() == run::Phase::Running && player.body().speed > kVisibleCreep;
    return slow && creeps ? Pose::Walk : player.pose();
}

/// Where the ghost is above the track: it makes the same moves as the hero.
Px ghostHeight(const run::RunState& run, Px distance) {
    Px height;
    for (const run::Stretch& stretch : run.course.words()) {
        height = std::max(
            height, stretch.plan.obstacle != nullptr ? stretch.move.heightAt(distance) : 0_px);
    }
    return height;
}

}  // namespace

Stage::Stage(const Context& context, const run::Run& run) : context_{context}, run_{run} {
    view_.zone = view_.lastZone = run.zone();
    const auto& act = run.state().setup.act;
    for (const SetPiece kind : act ? act->setPieces() : std::vector<SetPiece>{}) {
        if (auto picture = makePicture(kind)) {
            setPieces_.push_back(std::move(picture));
        }
    }
    view_.hero.runner = run.state().setup.runner;
    view_.hero.trail = run.state().setup.trail;
    lookAhead();
    update();
}

void Stage::update() {
    const bool cut = std::exchange(respawns_, run_.respawns()) != run_.respawns();
    if (cut) {
        camera_.cut();
        wayside_ = {};
        flourish_ = {};
        view_.chaser.reset();
    }
    camera_.follow(run_.state(), context_.windowSize, context_.settings.reducedMotion);
    view_.camera = camera_.view();
    moveTo(view_.time, view_.time.current + kTick);
    view_.zoneBlend = std::min(1.0, view_.zoneBlend + kTick / kZoneBlendTime);
    if (view_.zone != run_.zone()) {
        view_.lastZone = std::exchange(view_.zone, run_.zone());
        view_.zoneBlend = 0.0;
        lookAhead();
    }
    wayside_.update(run_.state(), view_.time.current, context_.settings.reducedMotion);
    bossDress_.update(run_.state(), view_.time.current);
    followChaser(run_, view_.chaser);
    followHero(cut);
    followGhost();
    visitor_.update(run_, cut);
    for (const auto& picture : setPieces_) {
        picture->update(run_, moment(cut));
    }
}

SetPiecePicture::Moment Stage::moment(bool cut) const {
    return {view_.time, context_.settings.reducedMotion, context_.settings.groundCollision, cut};
}

void Stage::hold() {
    const auto stop = [](auto&... motions) { ((motions.previous = motions.current), ...); };
    stop(view_.camera.centre, view_.camera.zoom, view_.camera.roll, view_.camera.tilt, view_.time,
         view_.hero.place, view_.hero.slope);
    if (view_.chaser) {
        stop(view_.chaser->gap);
    }
    view_.ghost.reset();
}

void Stage::describe(Scene& scene) const {
    scene.stage = view_;
    camera_.fit(scene.stage->camera, context_.windowSize);
    scene.cut += static_cast<std::uint32_t>(respawns_);
    scene.coming.insert(scene.coming.end(), coming_.begin(), coming_.end());
    describeCourse(run_, scene);
    bossDress_.describe(run_.state(), scene);
    wayside_.describe(run_.state().world, view_.time, scene);
    visitor_.describe(view_, context_.settings.reducedMotion, scene);
    for (const auto& picture : setPieces_) {
        picture->describe(run_, moment(false), scene);
    }
    if (context_.settings.groundCollision) {
        scene.collision = describeCollision(run_.state().world);
    }
}

void Stage::lookAhead() {
    view_.nextZone = zoneAfter(run_.state().setup, view_.zone);
    view_.isAct = run_.state().setup.act != nullptr;
    coming_ = comingArt(run_.state().setup, view_.zone);
}

void Stage::followHero(bool cut) {
    const run::RunState& run = run_.state();
    const world::World& world = run.world;
    const world::Body& body = world.player.body();
    const Px distance = world.player.distance();
    HeroView& hero = view_.hero;
    Radians slope = world.track.footingAt(distance).slope;
    if (world.heroRoute() == world::Route::High) {
        slope -= angleOf(
            {16.0,
             (world.fork->liftAt(distance + 8_px) - world.fork->liftAt(distance - 8_px)).value});
    }
    flourish_.update(run_, wayside_.rampAt(distance));
    // The overlay shows him just as the rules have him.
    const bool exact = context_.settings.groundCollision;
    const Px flourish = exact || context_.settings.reducedMotion ? 0_px : flourish_.height();
    moveTo(hero.place, world.placeOf({distance, body.spot.height + world.lift + flourish}), cut);
    moveTo(hero.slope, slope, cut);
    hero.height = world.track.tileAt(distance).surface == Surface::Gap
                      ? std::nullopt
                      : std::optional{body.spot.height + flourish};
    hero.speed = run_.phase() == run::Phase::Waiting ? Speed{} : body.speed;
    hero.pose = shownPose(run_, exact || run.setup.rules.classic);
    flourish_.dress(run_, hero);
    if (exact || context_.settings.reducedMotion) {
        hero.trick.reset();
        hero.pose = hero.falls ? hero.pose : shownPose(run_, exact || run.setup.rules.classic);
    }
    hero.super = run_.superForm().isOn();
    hero.shielded = run.arsenal.has(PowerUp::Shield);
    const double abovePace = smoothStep((run.stride.recentRate() / run.pace.now() - 1.3) / 0.6);
    const bool chased = run.rush.stage() == run::Rush::Stage::On;
    const double rush = hero.super || chased || run.arsenal.isBoosting() ? 1.0 : abovePace * 0.7;
    hero.rush =
        mix(hero.rush, hero.speed > run.course.cruise() * (chased ? 0.1 : 0.45) ? rush : 0.0,
            kTick / kRushLag);
}

void Stage::followGhost() {
    const run::RunState& run = run_.state();
    const run::Ghost& ghost = run.setup.ghost;
    if (ghost.empty() || run_.clock() > ghost.back()) {
        ghostLead_.reset();
        view_.ghost.reset();
        return;
    }
    const auto reached =
        std::ranges::lower_bound(ghost, run_.clock(), std::less<Seconds>{}) - ghost.begin();
    ghostLead_ = run.matcher.advanced() - Chars{static_cast<double>(reached)};
    ghostOffset_ = mix(ghostOffset_, kGhostPerChar * -ghostLead_->value, kTick / kGhostLag);
    if (ghostOffset_ > kGhostRange || ghostOffset_ < -kGhostRange) {
        view_.ghost.reset();
        return;
    }
    const Px distance = run.world.player.distance() + ghostOffset_;
    const Px height = ghostHeight(run, distance);
    const bool appears = !view_.ghost;
    HeroView& view = appears ? view_.ghost.emplace() : *view_.ghost;
    view.runner = run.setup.runner;
    moveTo(view.place, run.world.placeOf({distance, height}), appears);
    moveTo(view.slope, run.world.track.footingAt(distance).slope, appears);
    view.speed = run_.phase() == run::Phase::Waiting ? Speed{} : run.course.cruise();
    view.pose = height > 0_px ? Pose::Jump : Pose::Run;
    view.pose = run_.phase() == run::Phase::Waiting ? Pose::Idle : view.pose;
}

}  // namespace qd::screens::stage
