#include "run/hero/drive.hpp"

#include <algorithm>

#include "world/finish_line.hpp"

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
Speed hurryFor(const world::World& world, const Course& course) {
    Speed needed;
    for (const Stretch& stretch : course.words()) {
        if (stretch.cue == Cue::Waiting) {
            break;
        }
        if (stretch.cue == Cue::Armed) {
            const Seconds left = std::max(kTick, stretch.armedAt + kHurryTime - world.time);
            // A pixel over, so that rounding never leaves him short of the point.
            needed = std::max(needed, (stretch.takeOff + 1_px - world.player.distance()) / left);
        }
    }
    return needed;
}

std::optional<Stride::Barrier> barrierFor(const world::World& world, const Course& course,
                                          const Pace& pace, const DriveOrders& orders) {
    const Px hero = world.player.distance();
    const auto stops = [](const Stretch& one) {
        return one.cue == Cue::Waiting || (one.bars && !one.typed);
    };
    if (const auto word = course.words().firstWhere(stops)) {
        const Stretch& next = course[*word];
        if (next.bars) {
            return Stride::Barrier{.away = next.takeOff - hero};
        }
        const Seconds due = std::max(kTick, pace.until(next.end));
        return Stride::Barrier{next.takeOff - hero,
                               orders.hasDeadlines ? std::optional{due} : std::nullopt};
    }
    const auto finish = finishLineOf(world);
    if (!finish) {
        return std::nullopt;
    }
    return Stride::Barrier{.away =
                               *finish + (orders.finishing ? kPastTheLine : -kPastTheLine) - hero};
}

Stretch* nextTakeOff(Course& course, std::optional<WordNumber> missed) {
    const auto next =
        course.words().firstWhere([](const Stretch& one) { return one.cue != Cue::None; });
    return next && next != missed ? &course[*next] : nullptr;
}

}  // namespace

void chooseSpeed(world::World& world, Stride& stride, const Course& course, const Pace& pace,
                 const DriveOrders& orders) {
    world::Player& player = world.player;
    const Chars followed = orders.caret - kBehindCaret;
    const auto barrier = barrierFor(world, course, pace, orders);
    Speed wanted = stride.step({.toCaret = course.distanceOf(followed) - player.distance(),
                                .perChar = course.scaleAt(followed),
                                .cruise = course.cruise(),
                                .slope = world.track.tileAt(player.distance()).firstSlope,
                                .barrier = barrier},
                               player.body().speed);
    Speed needed = hurryFor(world, course);
    if (orders.missed) {
        const Stretch& missed = course[*orders.missed];
        const Px lunge =
            std::clamp(missed.move.peak - missed.takeOff, kShortestLunge, kLongestLunge);
        needed = (lunge + std::max(0_px, missed.takeOff - player.distance())) / kLungeTime;
    } else if (barrier && orders.finishing) {
        wanted = std::max(0_px, barrier->away) / kVictoryRun;
        if (orders.runIn > 0s) {
            wanted = std::min(wanted, std::max(0_px, barrier->away - kPastTheLine) / orders.runIn);
        }
    } else if (barrier && barrier->due && !orders.markerRests && !player.action().stuns) {
        needed = std::max(needed, barrier->away / *barrier->due);
    }
    player.setSpeed(wanted, needed);
}

world::Contacts driveHero(world::World& world, Course& course, std::optional<WordNumber> missed,
                          Events& events) {
    world::Contacts contacts;
    Px way = world.player.body().speed * kTick;
    while (!contacts.crash) {
        Stretch* next = way < 0_px ? nullptr : nextTakeOff(course, missed);
        const Px toTakeOff =
            next == nullptr ? way : std::max(0_px, next->takeOff - world.player.distance());
        if (next == nullptr && missed) {
            world.player.stumble();
        }
        world.moveHero(std::min(way, toTakeOff), contacts, events);
        if (next == nullptr || way < toTakeOff || next->cue != Cue::Armed) {
            break;
        }
        way -= toTakeOff;
        next->cue = Cue::None;
        world.beginMove(next->move, events);
    }
    return contacts;
}

}  // namespace qd::run
