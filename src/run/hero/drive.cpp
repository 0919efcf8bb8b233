#include "run/hero/drive.hpp"

#include <algorithm>

namespace qd::run {
namespace {

constexpr Chars kBehindCaret{0.5};
/// From arming an action to its start, at most.
constexpr Seconds kHurryTime{0.22};
/// From a missed deadline to the hazard, and the furthest that one lies beyond take-off.
constexpr Seconds kLungeTime{0.17};
constexpr Px kLongestLunge = 290_px;
constexpr Px kShortestLunge = 120_px;
constexpr Px kPastTheLine = 160_px;
constexpr Seconds kVictoryRun{0.3};

/// The speed that gets him to every armed take-off point in time.
Speed hurryFor(const RunState& run) {
    Speed needed;
    for (const Stretch& stretch : run.course.words()) {
        if (stretch.cue == Cue::Waiting) {
            break;
        }
        if (stretch.cue == Cue::Armed) {
            const Seconds left = std::max(kTick, stretch.armedAt + kHurryTime - run.runningTime);
            // A pixel over, so that rounding never leaves him short of the point.
            needed =
                std::max(needed, (stretch.takeOff + 1_px - run.world.player.distance()) / left);
        }
    }
    return needed;
}

std::optional<Stride::Barrier> barrierFor(const RunState& run, const DriveOrders& orders) {
    const Px hero = run.world.player.distance();
    if (const auto word = run.course.firstWith(Cue::Waiting)) {
        const Stretch& next = run.stretch(*word);
        return Stride::Barrier{next.takeOff - hero,
                               run.hasDeadlines()
                                   ? std::optional{std::max(kTick, run.pace.until(next.end))}
                                   : std::nullopt};
    }
    const auto finish =
        std::ranges::find(run.world.landmarks, world::LandmarkKind::Finish, &world::Landmark::kind);
    if (finish == run.world.landmarks.end()) {
        return std::nullopt;
    }
    return Stride::Barrier{.away = finish->distance +
                                   (orders.finishing ? kPastTheLine : -kPastTheLine) - hero};
}

void chooseSpeed(RunState& run, const DriveOrders& orders) {
    world::Player& player = run.world.player;
    const Chars followed = run.matcher.caret() - kBehindCaret;
    const auto barrier = barrierFor(run, orders);
    Speed wanted = run.stride.step({.toCaret = run.course.distanceOf(followed) - player.distance(),
                                    .perChar = run.course.scaleAt(followed),
                                    .cruise = run.course.cruise(),
                                    .slope = run.world.track.tileAt(player.distance()).firstSlope,
                                    .barrier = barrier},
                                   player.body().speed);
    Speed needed = hurryFor(run);
    if (orders.missed) {
        const Stretch& missed = run.stretch(*orders.missed);
        const Px lunge =
            std::clamp(missed.move.peak - missed.takeOff, kShortestLunge, kLongestLunge);
        needed = (lunge + std::max(0_px, missed.takeOff - player.distance())) / kLungeTime;
    } else if (barrier && orders.finishing) {
        wanted = std::max(0_px, barrier->away) / kVictoryRun;
    } else if (barrier && barrier->due && !orders.markerRests && !player.action().stuns) {
        needed = std::max(needed, barrier->away / *barrier->due);
    }
    player.setSpeed(wanted, needed);
}

Stretch* nextTakeOff(RunState& run, const DriveOrders& orders) {
    auto& words = run.course.words();
    const auto next = std::ranges::find_if(
        words, [](const Stretch& stretch) { return stretch.cue != Cue::None; });
    if (next == words.end() || (orders.missed && &*next == &run.stretch(*orders.missed))) {
        return nullptr;
    }
    return &*next;
}

}  // namespace

world::Contacts driveHero(RunState& run, const DriveOrders& orders) {
    chooseSpeed(run, orders);
    world::World& world = run.world;
    world::Contacts contacts;
    Px way = world.player.body().speed * kTick;
    while (!contacts.crash) {
        Stretch* next = way < 0_px ? nullptr : nextTakeOff(run, orders);
        const Px toTakeOff =
            next == nullptr ? way : std::max(0_px, next->takeOff - world.player.distance());
        if (next == nullptr && orders.missed) {
            world.player.stumble();
        }
        world.moveHero(std::min(way, toTakeOff), contacts, run.events);
        if (next == nullptr || way < toTakeOff || next->cue != Cue::Armed) {
            break;
        }
        way -= toTakeOff;
        next->cue = Cue::None;
        world.beginMove(next->move, run.events);
    }
    return contacts;
}

}  // namespace qd::run
