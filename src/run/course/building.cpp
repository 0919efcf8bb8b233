// The part of `Course` that turns the stretches into tiles and things.

#include <algorithm>
#include <cmath>
#include <utility>

#include "run/course/course.hpp"
#include "run/course/triple_loop.hpp"

namespace qd::run {
namespace {

/// Beside an obstacle, the ground is straight for this far.
constexpr Px kFooting = 40_px;
constexpr Px kFinishRun = 320_px;
constexpr double kDownhillGain = 0.45;

bool needsOpenGround(const PlannedWord& word) {
    return word.mark != Mark::None || hasTripleLoop(word) ||
           (word.obstacle != nullptr && word.obstacle->shapesTrack());
}

}  // namespace

bool Course::needsLevelGround(const PlannedWord& word) {
    return word.mark == Mark::ForkOpens || word.action().ground == world::Ground::Looped;
}

Px Course::approachOf(const PlannedWord& word) {
    if (hasTripleLoop(word)) {
        return TripleLoop::kLength;
    }
    return needsLevelGround(word) ? Terrain::kLevelling : 0_px;
}

void Course::build(world::World& world, WordNumber atLeast, bool textEnds) {
    const double heroX = world.track.placeOf(world.player.body().spot).x;
    const auto inSight = [&] { return world.track.endPoint().x < heroX + sightline().value; };
    const auto isFinish = [](const world::Landmark& landmark) {
        return landmark.kind == world::LandmarkKind::Finish;
    };
    while (words_.has(unbuilt_) && (unbuilt_ < atLeast || inSight())) {
        const Px gate = words_[unbuilt_].takeOff - approachOf(words_[unbuilt_].plan);
        extend(world, std::min(gate, frontier_ + Terrain::kTile), gate);
        if (frontier_ >= gate) {
            std::erase_if(world.landmarks, isFinish);
            buildWord(world, unbuilt_);
        }
    }
    if (textEnds && !words_.has(unbuilt_)) {
        if (std::ranges::none_of(world.landmarks, isFinish)) {
            world.landmarks.push_back(
                {world::LandmarkKind::Finish,
                 std::max(clearFrom_, std::prev(words_.end())->takeOff) + kFinishRun});
        }
        while (inSight()) {
            frontier_ += Terrain::kTile;
            terrain_.level(world.track, frontier_);
        }
    }
}

void Course::extend(world::World& world, Px until, Px gate) {
    const ActPart* part = words_[unbuilt_].plan.part;
    terrain_.insistOn(part != nullptr && part->terrain ? &*part->terrain : nullptr);
    if (inFork_) {
        terrain_.level(world.track, until);
    } else {
        const auto open = std::ranges::find_if(words_, [&](const Stretch& stretch) {
            return stretch.takeOff >= gate && needsOpenGround(stretch.plan);
        });
        terrain_.follow(world.track, until,
                        open == words_.end() ? kFarAhead : open->takeOff - approachOf(open->plan));
    }
    frontier_ = std::max(frontier_, until);
    if (words_[unbuilt_].end > ringsFrom_) {
        rings_.scatter(world, clearFrom_, gate, frontier_, cruise(), inFork_);
    }
}

void Course::buildWord(world::World& world, WordNumber word) {
    Stretch& stretch = words_[word];
    if (stretch.plan.zone != terrain_.zone()) {
        terrain_.enter(rulesFor(stretch.plan), stretch.plan.zone);
    }
    if (needsLevelGround(stretch.plan)) {
        terrain_.level(world.track, stretch.takeOff);
    }
    if (stretch.plan.obstacle != nullptr) {
        buildObstacle(world, word);
    } else if (stretch.plan.mark != Mark::None) {
        buildMark(world, stretch);
    } else if (stretch.plan.enemy != nullptr) {
        buildEnemy(world, word);
    } else if (hasTripleLoop(stretch.plan)) {
        buildTripleLoop(world, stretch);
    }
    if (stretch.plan.needsRoom()) {
        clearFrom_ = roomAfter(stretch);
    }
    ++unbuilt_;
    frontier_ = std::max(frontier_, world.track.end());
    downhill_ = 1.0 + kDownhillGain * std::sin(terrain_.slopeAhead().value);
    placeStretches();
}

void Course::buildMark(world::World& world, const Stretch& stretch) {
    const Px at = stretch.takeOff;
    if (stretch.plan.mark == Mark::Checkpoint) {
        world.landmarks.push_back({world::LandmarkKind::Checkpoint, at});
    } else if (stretch.plan.mark == Mark::ForkOpens) {
        inFork_ = true;
        world.fork = {.from = at, .to = kFarAhead, .taken = stretch.forkTaken};
        world.landmarks.push_back({world::LandmarkKind::Signpost, at - kFooting});
    } else if (std::exchange(inFork_, false)) {
        world.fork->to = at + world::Fork::kRamp;
        terrain_.level(world.track, world.fork->to);
    }
}

void Course::buildObstacle(world::World& world, WordNumber word) {
    Stretch& stretch = words_[word];
    const world::ObstacleSpec& spec = *stretch.plan.obstacle;
    const world::Crossing crossing = crossingOf(stretch);
    stretch.move = crossing.move;
    world::Obstacle obstacle{.spec = &spec,
                             .word = word,
                             .distance = crossing.obstacle,
                             .landed = spec.origin == world::Origin::Boss ? 0.0 : 1.0};
    world.obstacles.push_back(obstacle);
    if (inFork_) {
        obstacle.route = world::Route::High;
        world.obstacles.push_back(obstacle);
    }

    const world::Box box = obstacle.hitbox();
    world::Track& track = world.track;
    if (const auto launcher = spec.clearedBy->launcher) {
        world.landmarks.push_back({*launcher, stretch.takeOff});
    }
    if (spec.clearedBy->ground == world::Ground::Looped) {
        terrain_.level(track, stretch.move.peak);
        terrain_.loop(track, rulesFor(stretch.plan).loopRadius);
        terrain_.level(track, stretch.move.to + kRunUp);
    } else if (spec.clearedBy->ground == world::Ground::Straight) {
        terrain_.straight(track, stretch.move.to, Surface::Ground);
    } else if (spec.isSunken()) {
        terrain_.straight(track, box.back, Surface::Ground);
        terrain_.straight(track, box.front, Surface::Gap);
        terrain_.straight(track, box.front + kFooting, Surface::Ground);
    } else if (!inFork_) {
        terrain_.follow(track, box.back - kFooting, box.back);
        terrain_.straight(track, box.front + kFooting);
    }
    if (stretch.end > ringsFrom_) {
        RingPlacer::addAlong(world, stretch.move, inFork_);
    }
}

void Course::buildTripleLoop(world::World& world, const Stretch& stretch) {
    constexpr int kRingsALoop = 4;
    for (int loop = 0; loop < TripleLoop::kLoops; ++loop) {
        const Px entry = TripleLoop::entryOf(loop, stretch.takeOff);
        terrain_.level(world.track, entry);
        terrain_.loop(world.track, TripleLoop::kRadius);
        for (int ring = 1; ring <= kRingsALoop && stretch.end > ringsFrom_; ++ring) {
            world.pickups.push_back(
                {.spot = {entry + TripleLoop::kRound * (ring / (kRingsALoop + 1.0)), 30_px}});
        }
    }
    terrain_.level(world.track, stretch.takeOff);
    clearFrom_ = stretch.takeOff;
}

void Course::buildEnemy(world::World& world, WordNumber word) {
    const Stretch& stretch = words_[word];
    world::Enemy& enemy = world.battle.place(*stretch.plan.enemy, word, stretch.takeOff);
    if (stretch.plan.boss != nullptr) {
        // It appears as the boss, keeping its station, passes over its post.
        enemy.spot = enemy.lastSpot =
            enemy.post = {stretch.takeOff + kRunUp * 1.5, world::Boss::kStation.height};
        enemy.sight = world::Boss::kStation.distance;
    }
}

}  // namespace qd::run
