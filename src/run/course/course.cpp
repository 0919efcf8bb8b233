#include "run/course/course.hpp"

#include <algorithm>
#include <cmath>

#include "run/course/triple_loop.hpp"

namespace qd::run {
namespace {

constexpr Px kLeadIn = 1500_px;
constexpr Px kLevelStart = 200_px;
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
/// Each word on the way up to a Prism door, so that it is seen for a while before its puzzle.
constexpr Px kStepToDoor = 230_px;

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

}  // namespace qd::run
