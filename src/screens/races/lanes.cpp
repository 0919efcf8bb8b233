#include "screens/races/lanes.hpp"

#include <algorithm>
#include <cmath>

#include "screens/stage/grandstand.hpp"
#include "world/finish_line.hpp"

namespace qd::screens::races {
namespace {

using stage::rides::Sketch;

constexpr int kOtherLanes = 3;
constexpr Px kLaneWidth = 27_px;
constexpr Px kTrackWidth = kLaneWidth * (kOtherLanes + 0.5);
constexpr double kSmallerALane = 0.06;
constexpr std::size_t kMostOnStage = 6;
/// How far from the hero a second of lead puts a runner.
constexpr Speed kLeadScale{150.0};
/// They start staggered, so that all can be seen.
constexpr Px kStagger = 105_px;
constexpr Seconds kStaggerTime = 3s;
/// A longer lead is shown smaller, so that the runner stays in sight.
constexpr Px kReachAhead = 700_px;
constexpr Px kReachBehind = 440_px;
constexpr Seconds kClosingTime{0.6};
constexpr Seconds kStrideChange{0.15};
/// To put the hero near the middle, with room for those behind.
constexpr Vec2 kRaceFraming{170.0, 14.0};
constexpr double kNameHeight = 108.0;

void drawLine(Sketch& sketch, Px at) {
    constexpr int kSquares = 7;
    const Px side = kTrackWidth / kSquares;
    for (int row = 0; row < kSquares; ++row) {
        for (int column = 0; column < 3; ++column) {
            const Px from = at + 16_px * (column - 1.5);
            const Colour colour = (row + column) % 2 == 0 ? palette::kWhite : rgb(0x4A2A54);
            sketch.band({from, from + 16_px}, side * (row + 1), side * row, colour, colour);
        }
    }
}

void drawRacetrack(Sketch& sketch, std::optional<Px> finish) {
    sketch.on(RideLayer::BehindThings);
    const auto stand = [&](Px at) {
        if (sketch.span().contains(at)) {
            stage::drawGrandstand(sketch, at, {std::llround(at.value)}, kTrackWidth);
        }
    };
    stand(-400_px);
    stand(420_px);
    if (finish) {
        stand(*finish - 330_px);
        stand(*finish + 90_px);
    }
    const stage::rides::Span all = sketch.span();
    for (int lane = 0; lane <= kOtherLanes; ++lane) {
        const Colour sand = lane % 2 == 0 ? rgb(0xF5C67C) : rgb(0xFADB97);
        const Px top = kLaneWidth * (lane + 0.5);
        sketch.band(all, top, std::max(top - kLaneWidth, 0_px), sand, sand);
    }
    for (int lane = 0; lane < kOtherLanes; ++lane) {
        sketch.rail(all, kLaneWidth * (lane + 0.5), 2.5, rgb(0xFFF3D6));
    }
    drawLine(sketch, 250_px);
    if (finish) {
        drawLine(sketch, *finish);
    }
    sketch.rail(all, kTrackWidth + 2_px, 7.0, rgb(0xFFF3D6));
    sketch.rail(all, kTrackWidth + 6_px, 2.5, palette::kOutline);
}

}  // namespace

Lanes::Lanes(const Racing& racing) : racing_{racing}, own_{racing.start().own.value_or(0)} {
    int others = 0;
    for (const race::Racer& racer : racing.start().racers) {
        const bool isOwn = neighbours_.size() == own_;
        Neighbour& neighbour = neighbours_.emplace_back();
        neighbour.lane = isOwn ? 0 : 1 + others++ % kOtherLanes;
        neighbour.runner.view.runner = racer.runner;
    }
}

Px Lanes::distanceFor(std::size_t racer, const world::World& world) const {
    const race::RunningOrder& order = racing_.order();
    const Px hero = world.player.distance();
    const auto row = static_cast<double>(racer / (kOtherLanes + 1) % 2);
    const Px stagger = kStagger * (neighbours_[racer].lane * -1.0 + 1.5 * row) *
                       (1.0 - smoothStep(racing_.now() / kStaggerTime));
    const Px straight = kLeadScale * order.leadOf(racer, own_);
    const Px reach = straight > 0_px ? kReachAhead : kReachBehind;
    const Px lead = straight / std::hypot(1.0, straight / reach);
    const auto line = finishLineOf(world);
    if (!line) {
        return hero + lead + stagger;
    }
    if (order.isHome(racer)) {
        return *line + 250_px + 75_px * (6 - std::min(order.positionOf(racer), 6));
    }
    // Near the line, what each has left to run is what counts.
    const double ownLeft = 1.0 - order.shareOf(own_);
    const double left = 1.0 - order.shareOf(racer);
    const Px byLead = hero + lead + stagger;
    if (left < ownLeft) {
        return std::min(*line, std::max(byLead, mix(*line, hero, left / ownLeft)));
    }
    return std::min(byLead, *line - kLeadScale * (race::kRaceTime * left));
}

void Lanes::update(const run::Run& run) {
    const world::World& world = run.state().world;
    const bool runs = run.phase() != run::Phase::Waiting;
    pace_ = approach(pace_, runs ? world.player.body().speed : Speed{}, kTick, kClosingTime);
    for (std::size_t racer = 0; racer < neighbours_.size(); ++racer) {
        Neighbour& neighbour = neighbours_[racer];
        stage::OtherRunner& runner = neighbour.runner;
        const bool isHome = racing_.order().isHome(racer);
        const bool left = racing_.standings().places[racer].left;
        const Px wanted = distanceFor(racer, world);
        const Speed closing = (wanted - runner.distance()) / kClosingTime;
        const Speed speed =
            left ? Speed{} : std::max(Speed{}, closing + (isHome ? Speed{} : pace_));
        neighbour.speed = approach(neighbour.speed, speed, kTick, kStrideChange);
        runner.view.rush =
            approach(runner.view.rush, closing > Speed{90.0} && !isHome ? 0.8 : 0.0, kTick, 0.3s);
        runner.runTo(world, placed_ ? runner.distance() + neighbour.speed * kTick : wanted,
                     !placed_, kLaneWidth * neighbour.lane);
        if (isHome && (runner.view.pose == Pose::Idle || runner.view.pose == Pose::Walk)) {
            runner.view.pose = Pose::Cheer;
        }
    }
    placed_ = true;
}

std::vector<std::size_t> Lanes::shown(Px hero) const {
    std::vector<std::size_t> racers;
    // By the order of the race, which keeps still when two are side by side.
    const race::RunningOrder& order = racing_.order();
    std::ranges::copy_if(order.order(), std::back_inserter(racers), [&](std::size_t racer) {
        const bool isGone = racing_.standings().places[racer].left &&
                            neighbours_[racer].runner.distance() < hero - kReachBehind * 2.0;
        return racer != own_ && !isGone;
    });
    std::ranges::sort(racers, {}, [&](std::size_t racer) {
        return std::pair{std::abs(order.positionOf(racer) - order.positionOf(own_)), racer};
    });
    racers.resize(std::min(racers.size(), kMostOnStage));
    std::ranges::sort(
        racers, {}, [&](std::size_t racer) { return std::pair{-neighbours_[racer].lane, racer}; });
    return racers;
}

void Lanes::describe(const run::Run& run, const settings::Settings& settings, Scene& scene) const {
    const run::RunState state = run.state();
    const Px hero = state.world.player.distance();
    Sketch sketch{state,
                  {scene.stage->time, settings.reducedMotion, settings.groundCollision},
                  {Sketch::sightFrom(state), {hero, hero}, 1.0},
                  scene};
    sketch.frame(kRaceFraming);
    sketch.view().shelter = 1.0;
    drawRacetrack(sketch, finishLineOf(state.world));

    const auto name = [&](std::size_t racer, const Motion<Vec2>& feet, double scale) {
        const race::Racer& named = racing_.start().racers[racer];
        const Vec2 up{0.0, -kNameHeight};
        scene.coming.push_back({artOf(named.runner), nameOf(Pose::Run)});
        return RacerView{
            .id = racer,
            .scale = scale,
            .isGhost = named.isGhost,
            .name = racer == own_ ? tr("YOU") : upperCase(named.name),
            .colour = racing_.standings().places[racer].left ? palette::kMuted : colourOf(racer),
            .tag = {feet.previous + up, feet.current + up}};
    };
    for (const std::size_t racer : shown(hero)) {
        HeroView body = neighbours_[racer].runner.view;
        body.place = sketch.held(body.place);
        body.slope = sketch.held(body.slope);
        const double scale = 1.0 - kSmallerALane * neighbours_[racer].lane;
        sketch.view().racers.emplace_back(name(racer, body.place, scale)).body = body;
    }
    sketch.view().racers.push_back(name(own_, sketch.hero().place, 1.0));
}

}  // namespace qd::screens::races
