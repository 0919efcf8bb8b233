#include "screens/stage/boss_dress.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "core/overloaded.hpp"
#include "screens/stage/motion.hpp"

namespace qd::screens::stage {
namespace {

/// From the middle of the body, in the order in which they stay on longest.
constexpr std::array<Vec2, 6> kPlatePlaces{
    {{8.0, -12.0}, {50.0, -12.0}, {-36.0, -12.0}, {50.0, 38.0}, {8.0, 38.0}, {-36.0, 38.0}}};
constexpr Seconds kPlateFall{0.6};
constexpr double kTagDrop = 92.0;
/// The Baron is larger than the bosses whose guards he borrows, and wears plates on his press.
constexpr double kBaronSize = 1.35;
constexpr Vec2 kBaronHull{-26.0, 60.0};

/// The Baron's hatch is a sprite of its own, so that it can open in any phase.
void openHatch(bool isBorrowed, Scene& scene) {
    ThingView& body = scene.fighters.front();
    body.glow = 1.0;
    if (isBorrowed) {
        scene.fighters.push_back({.name = "baron-hatch", .place = body.place, .angle = body.angle});
    } else {
        body.variant = "open";
    }
}

/// It swells over the hero's head as clean words load it, and shines until there is a slip.
void addFullStop(const run::ProseRule& prose, Scene& scene) {
    constexpr Vec2 kOverHisHead{6.0, -138.0};
    constexpr double kHalfGrownLoad = 7.0;
    if (prose.load() > 0.0) {
        scene.fighters.push_back(
            {.name = "full-stop",
             .place =
                 scene.stage->hero.place + rotated(kOverHisHead, scene.stage->camera.tilt.current),
             .scale = mix(0.3, 1.5, prose.load() / (prose.load() + kHalfGrownLoad)),
             .glow = prose.isClean() ? 1.0 : 0.0});
    }
}

void addShield(const run::IceShield& shield, const ThingView& body, Scene& scene) {
    if (shield.melted < 0.97) {
        scene.fighters.push_back({.name = "ice-shield",
                                  .place = body.place,
                                  .scale = mix(1.0, 0.62, shield.melted) * body.scale,
                                  .opacity = std::min(1.0, 1.6 * (1.0 - shield.melted))});
    }
}

/// It squirts at the ribbon as a word is begun, and hides in a cloud while one is unveiled.
void addInk(const run::Ink& ink, const ThingView& body, Scene& scene) {
    constexpr Vec2 kSpout{-88.0, 44.0};
    constexpr Vec2 kSquirtReach{-130.0, 130.0};
    constexpr Seconds kSquirtTime{0.3};
    scene.fighters.front().glow = ink.begunAt > 0s ? std::max(0.0, 1.0 - 2.0 * ink.murk) : 0.0;
    if (ink.murk > 0.03) {
        scene.fighters.push_back({.name = "ink-cloud",
                                  .place = body.place,
                                  .scale = mix(0.7, 1.0, ink.murk),
                                  .opacity = ink.murk});
    }
    if (const double flown = ink.sinceSquirt() / kSquirtTime; ink.begunAt > 0s && flown < 1.0) {
        scene.fighters.push_back(
            {.name = "ink-squirt",
             .place = body.place + rotated(kSpout + kSquirtReach * flown, body.angle),
             .angle = body.angle,
             .scale = mix(0.6, 1.2, flown),
             .opacity = std::min(1.0, 3.0 * (1.0 - flown))});
    }
}

void addTags(const run::RunState& run, const run::Swarm& swarm, Scene& scene) {
    const typing::Matcher& matcher = run.matcher;
    const auto live = matcher.offers().live(
        matcher.atEnd() ? TextView{} : TextView{matcher.words()[matcher.current()]});
    const std::vector<Text>& targets = run.boss.targets();
    for (std::size_t index = 0; index < targets.size(); ++index) {
        ThingView& body = scene.fighters.at(index);
        const auto offer =
            std::ranges::find(live, typing::kTargetOffers.at(index), &typing::LiveOffer::offer);
        const bool charged = index == swarm.charged;
        body.glow = charged ? 1.0 : 0.0;
        scene.stage->tags.push_back(
            {.text = targets[index],
             .typed = offer != live.end() ? offer->typed : 0,
             .place = body.place +
                      rotated({0.0, kTagDrop * body.scale}, scene.stage->camera.tilt.current),
             .charge = charged ? std::optional{1.0 - swarm.left / swarm.period} : std::nullopt});
    }
}

}  // namespace

void BossDress::update(const run::RunState& run, Seconds now) {
    const auto& guard = run.boss.guard();
    if (const auto* armour = guard ? std::get_if<run::Armour>(&guard->state()) : nullptr) {
        std::fill_n(wornAt_.begin(), std::min<std::ptrdiff_t>(armour->plates, std::ssize(wornAt_)),
                    now);
    }
}

void BossDress::describe(const run::RunState& run, Scene& scene) const {
    const auto& guard = run.boss.guard();
    if (!run.boss.isOn() || !guard) {
        return;
    }
    const auto& prose = run.boss.prose();
    ThingView body = scene.fighters.front();
    if (prose) {
        addFullStop(*prose, scene);
        body.scale *= kBaronSize;
    }
    ThingView hull = body;
    hull.place = body.place + rotated(prose ? kBaronHull : Vec2{}, body.angle);
    std::visit(Overloaded{[&](const run::Hatch& hatch) {
                              if (hatch.isOpen()) {
                                  openHatch(prose.has_value(), scene);
                              }
                          },
                          [&](const run::Armour& armour) { addPlates(armour, hull, scene); },
                          [&](const run::Ink& ink) { addInk(ink, body, scene); },
                          [&](const run::IceShield& shield) { addShield(shield, body, scene); },
                          [&](const run::Swarm& swarm) { addTags(run, swarm, scene); }},
               guard->state());
}

void BossDress::addPlates(const run::Armour& armour, const ThingView& body, Scene& scene) const {
    scene.fighters.front().glow = armour.plates == 0 ? 1.0 : 0.0;
    for (std::size_t index = 0; index < kMostPlates && std::cmp_less(index, armour.all); ++index) {
        const double fallen = (scene.stage->time.current - wornAt_.at(index)) / kPlateFall;
        if (fallen >= 1.0) {
            continue;
        }
        const Vec2 offset = kPlatePlaces.at(index) + Vec2{-70.0, 260.0 * fallen - 90.0} * fallen;
        // The next to go is cracked already.
        const bool whole = std::cmp_less(index + 1, armour.plates);
        scene.fighters.push_back({.name = "armour-plate",
                                  .variant = whole ? ""sv : "cracked"sv,
                                  .place = body.place + rotated(offset, body.angle),
                                  .angle = body.angle - degrees(140.0) * fallen,
                                  .scale = 0.86,
                                  .opacity = std::min(1.0, 3.0 * (1.0 - fallen)),
                                  .flash = body.flash * 0.5});
    }
}

}  // namespace qd::screens::stage
