#include "run/course/course.hpp"

#include <algorithm>
#include <cmath>

#include "run/course/triple_loop.hpp"

namespace qd::run {
namespace {

constexpr Px kLeadIn = 1500_px;
constexpr Px kLevelStart = 200_px;
/// The least ground between the end of one action and the next take-off.
constexpr Px kRunUp = 130_px;
constexpr Px kRushRunUp = 70_px;
/// A rush's words and arcs are laid for this share of the cruise, so that three hazards show at
/// once.
constexpr double kRushPacking = 0.55;
constexpr Seconds kRushSpan{0.33};
constexpr Px kShortestRushSpan = 330_px;
/// About how far behind the caret he runs.
constexpr Seconds kTrailing{0.04};
/// For typists of up to 60 wpm, and of 150.
constexpr Px kShortestReach = 860_px;
constexpr Px kLongestReach = 1060_px;
/// A hazard down a slope sinks behind the ribbon, so it must be this much nearer at the steepest.
constexpr double kDownhillReach = 0.72;
/// Beside an obstacle, the ground is straight for this far.
constexpr Px kFooting = 40_px;
constexpr Px kFinishRun = 320_px;
/// Each word on the way up to a Prism door, so that it is seen for a while before its puzzle.
constexpr Px kStepToDoor = 230_px;
constexpr Px kFarAhead{1e9};
constexpr double kDownhillGain = 0.45;

bool needsLevelGround(const PlannedWord& word) {
    return word.mark == Mark::ForkOpens || word.action().ground == world::Ground::Looped;
}

bool needsOpenGround(const PlannedWord& word) {
    return word.mark != Mark::None || hasTripleLoop(word) ||
           (word.obstacle != nullptr && word.obstacle->shapesTrack());
}

/// How far before its take-off point a word starts to shape the track.
Px approachOf(const PlannedWord& word) {
    if (hasTripleLoop(word)) {
        return TripleLoop::kLength;
    }
    return needsLevelGround(word) ? Terrain::kLevelling : 0_px;
}

}  // namespace

Speed cruiseFor(CharRate typing) {
    return Speed{1280.0} * std::pow(toWpm(typing) / 120_wpm, 0.64);
}

Course::Course(const RunSetup& setup, Seed seed, CharRate typing)
    : setup_{&setup},
      random_{seed},
      terrain_{random_.split(), setup.rules.classic ? std::optional{kSteepestSlope} : std::nullopt},
      rings_{random_.split()},
      typing_{typing} {}

world::World Course::restart(Px distance, ZoneId zone, WordNumber first, Chars caret) {
    while (words_.first() < first) {
        words_.dropFirst();
    }
    world::World world{.track = terrain_.start(distance + kLevelStart, kLeadIn + kLevelStart,
                                               setup_->zones.at(indexOf(zone)), zone),
                       .player = world::Player{distance}};
    unbuilt_ = first;
    ringsFrom_ = caret;
    // He follows a point just behind the caret, and that point is where he stands.
    originEnd_ = caret - Chars{0.5};
    origin_ = clearFrom_ = distance;
    frontier_ = world.track.end();
    inFork_ = false;
    rings_.resumeAt(frontier_);
    placeStretches();
    return world;
}

void Course::append(PlannedWord word) {
    const Chars start =
        words_.first() == words_.pastLast() ? Chars{} : std::prev(words_.end())->end + Chars{1.0};
    const Chars end = start + Chars{static_cast<double>(word.text.size())};
    const Cue cue = word.isHazard() ? Cue::Waiting : Cue::None;
    words_.append({.plan = std::move(word), .end = end, .cue = cue});
    placeStretches();
}

void Course::rescale(CharRate typing, double haste) {
    if (typing != typing_ || haste != haste_) {
        typing_ = typing;
        haste_ = haste;
        placeStretches();
    }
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

void Course::dropPassed(Px hero) {
    // The last word stays, to place the next one after.
    while (words_.first() + 1 < unbuilt_) {
        const Stretch& oldest = *words_.begin();
        if (!std::next(words_.begin())->typed || oldest.cue != Cue::None ||
            hero <= oldest.takeOff) {
            return;
        }
        originEnd_ = oldest.end;
        origin_ = oldest.takeOff;
        words_.dropFirst();
    }
}

void Course::callOff(WordNumber word, world::World& world, Events& events) {
    words_[word].cue = Cue::None;
    words_[word].plan.unbind();
    world.demolish([word](const world::Obstacle& obstacle) { return obstacle.word == word; },
                   events);
    std::erase_if(world.battle.enemies(),
                  [word](const world::Enemy& enemy) { return enemy.word == word; });
}

void Course::respell(WordNumber word, Text text) {
    const Chars longer{static_cast<double>(std::ssize(text) - std::ssize(words_[word].plan.text))};
    words_[word].plan.text = std::move(text);
    for (; words_.has(word); ++word) {
        words_[word].end += longer;
    }
    placeStretches();
}

void Course::takeFork(WordNumber word, world::World& world, bool taken) {
    if (words_.has(word)) {
        words_[word].forkTaken = taken;
    }
    if (isBuilt(word) && world.fork) {
        world.fork->taken = taken;
    }
}

void Course::withholdRings(world::World& world, Chars until) {
    ringsFrom_ = until;
    const Px end = distanceOf(until);
    std::erase_if(world.pickups,
                  [end](const world::Pickup& pickup) { return pickup.spot.distance < end; });
}

Px Course::distanceOf(Chars place) const {
    Chars start = originEnd_;
    Px from = origin_;
    for (const Stretch& stretch : words_) {
        if (place <= stretch.end) {
            return mix(from, stretch.takeOff, (place - start) / (stretch.end - start));
        }
        start = stretch.end;
        from = stretch.takeOff;
    }
    return from;
}

Px Course::sightline() const {
    return 1500_px + std::min(cruiseFor(typing_) * Seconds{0.5}, 650_px);
}

Px Course::reachOn(Radians slope) const {
    const double haste = smoothStep((cruiseFor(typing_) - Speed{800.0}) / Speed{700.0});
    return mix(kShortestReach, kLongestReach, haste) *
           mix(1.0, kDownhillReach, std::clamp(slope / kSteepestSlope, 0.0, 1.0));
}

Px Course::longestSpan(const Stretch& stretch) const {
    const PlannedWord& word = stretch.plan;
    if (word.setPiece() == SetPiece::Door && word.part->line.section == Section::Calm) {
        return kStepToDoor;
    }
    if (!word.isHazard()) {
        return hasTripleLoop(word) ? TripleLoop::kLength : kFarAhead;
    }
    const Px seen = reachOn(terrain_.slopeAhead()) - cruiseFor(typing_) * kTrailing;
    const Px span = word.enemy != nullptr
                        ? std::min(word.enemy->approach, seen - word.enemy->post.distance)
                        : seen - (crossingOf(stretch).obstacle - stretch.takeOff);
    const Px packed = word.rush ? std::max(kShortestRushSpan, cruise() * kRushSpan) : span;
    return std::max(kRunUp * 2.0, std::min(span, packed));
}

void Course::placeStretches() {
    const Px perChar = cruise() * (Chars{1.0} / typing_) * downhill_;
    const bool follows = unbuilt_ > words_.first();
    const auto firstUnbuilt = words_.begin() + (static_cast<std::ptrdiff_t>(unbuilt_) -
                                                static_cast<std::ptrdiff_t>(words_.first()));
    Chars lastEnd = follows ? std::prev(firstUnbuilt)->end : originEnd_;
    Px last = follows ? std::prev(firstUnbuilt)->takeOff : origin_;
    Px clear = clearFrom_;
    Px free = std::max(frontier_, rings_.end());
    for (Stretch& stretch : std::ranges::subrange{firstUnbuilt, words_.end()}) {
        const PlannedWord& word = stretch.plan;
        Px span = perChar * (stretch.end - lastEnd).value;
        // An action runs ahead of the typing, so part of its track is on top of the next word's.
        span = std::max(span, (span + clear - last) * 0.7);
        span = std::min(span, longestSpan(stretch));
        stretch.takeOff = std::max(last + span, free + approachOf(word));
        stretch.clearFrom = clear;
        if (hasTripleLoop(word)) {
            stretch.takeOff = std::max(stretch.takeOff, clear + TripleLoop::kLength);
            clear = stretch.takeOff;
        } else if (word.needsRoom()) {
            const Px runUp = word.rush ? kRushRunUp : kRunUp;
            stretch.takeOff = std::max(stretch.takeOff, clear + runUp + approachOf(word));
            clear = roomAfter(stretch);
        }
        lastEnd = stretch.end;
        last = free = stretch.takeOff;
    }
}

world::Crossing Course::crossingOf(const Stretch& stretch) const {
    const world::ObstacleSpec& spec = *stretch.plan.obstacle;
    const Speed speed = cruise() * (stretch.plan.rush ? kRushPacking : 1.0);
    return spec.clearedBy->cross(
        {stretch.takeOff, spec.length, spec.top, speed, rulesFor(stretch.plan).loopRadius});
}

Px Course::roomAfter(const Stretch& stretch) const {
    const PlannedWord& word = stretch.plan;
    if (word.obstacle != nullptr) {
        return crossingOf(stretch).move.to;
    }
    if (word.mark == Mark::None) {
        return world::kSpin.from(stretch.takeOff).to;
    }
    return stretch.takeOff + (word.mark == Mark::Checkpoint ? 0_px : world::Fork::kRamp);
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
