#include "screens/map/island.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/language/translation.hpp"
#include "screens/charts/rewards.hpp"
#include "screens/map/route.hpp"

namespace qd::screens::map {
namespace {

constexpr Rect kDrawing{14.0, 12.0, 956.0, 572.0};
constexpr double kHorizon = 201.0;
/// A smaller island has no lettering.
constexpr double kSmallestLettered = 0.7;
/// The road from here on is a trail of puffs through the air.
constexpr std::size_t kLastStopOnLand = 19;

struct Region {
    std::string_view zone;
    Vec2 plate;
    Colour colour;
};

constexpr std::array kRegions{
    Region{"sunny-coast", {284.0, 564.0}, palette::kLime},
    Region{"sunset-canyon", {716.0, 564.0}, rgb(0xFFC46B)},
    Region{"inkwell-marsh", {864.0, 232.0}, rgb(0x6FF0D0)},
    Region{"avalanche-peak", {122.0, 142.0}, rgb(0xC6E6FF)},
    Region{"neon-city", {492.0, 78.0}, rgb(0xFF8FD8)},
    Region{"cloud-foundry", {730.0, 28.0}, palette::kGold},
};
static_assert(kRegions.size() * kStopsInZone == kStops);

struct Blot {
    Vec2 place;
    double scale{};
    /// On a wall, and not the ground.
    bool drips = false;
};

constexpr std::array<Blot, kStops> kBlots{{
    {{100, 486}, 0.36},       {{222, 396}, 0.4},       {{320, 514}, 0.42},
    {{440, 404}, 0.45},       {{580, 386}, 0.5, true}, {{700, 412}, 0.6},
    {{690, 522}, 0.4},        {{782, 428}, 0.6},       {{790, 362}, 0.45},
    {{700, 288}, 0.62},       {{598, 362}, 0.5},       {{556, 286}, 0.4},
    {{370, 300}, 0.7},        {{132, 346}, 0.62},      {{160, 236}, 0.55, true},
    {{232, 200}, 0.85, true}, {{420, 160}, 0.4, true}, {{470, 272}, 0.5},
    {{562, 160}, 0.4, true},  {{492, 148}, 0.6, true}, {{732, 120}, 0.32},
    {{762, 86}, 0.36, true},  {{880, 120}, 0.3},       {{848, 100}, 0.55, true},
}};

constexpr std::array kWaves{Vec2{28, 548},  Vec2{40, 236},   Vec2{712, 216},  Vec2{962, 286},
                            Vec2{960, 556}, Vec2{22, 300},   Vec2{110, 584},  Vec2{480, 590},
                            Vec2{-50, 430}, Vec2{1040, 380}, Vec2{1090, 520}, Vec2{-90, 280}};

void strokeRoad(Widgets& widgets, const Framing& framing, std::size_t stop, bool isOpen) {
    std::vector<Vec2> points = roadBetween(stop, stop + 1);
    std::ranges::transform(points, points.begin(), framing);
    if (stop >= kLastStopOnLand) {
        for (std::size_t index = 1; index < points.size(); ++index) {
            widgets.emplace_back(
                Disc{points[index], 3.0 * framing.scale, isOpen ? rgb(0xF0A020) : rgb(0x6A6E92)});
        }
    } else if (isOpen) {
        widgets.emplace_back(Line{points, rgb(0xA8642C), 16.0 * framing.scale});
        widgets.emplace_back(Line{points, rgb(0xFFF3D6), 11.0 * framing.scale});
        widgets.emplace_back(Line{points, rgb(0xF0B03C), 2.5 * framing.scale, true});
    } else {
        widgets.emplace_back(Line{points, rgb(0x5A5E80).faded(0.55), 13.0 * framing.scale});
        widgets.emplace_back(Line{points, rgb(0xDADDEC), 8.0 * framing.scale});
    }
}

const char* spriteOf(const Stop& stop) {
    if (stop.isFinished()) {
        return "map-stop-cleared";
    }
    if (!stop.isOpen) {
        return "map-stop-locked";
    }
    return stop.boss.empty() ? "map-stop-open" : "map-stop-boss";
}

void describeMedalsUnder(Widgets& widgets, Vec2 place, double scale, const Stop& stop) {
    constexpr double kPitch = 21.0;
    widgets.emplace_back(
        Panel{.area = {place.x - 34.0 * scale, place.y + 20.0 * scale, 68.0 * scale, 25.0 * scale},
              .fill = palette::kOutline,
              .radius = 12.0 * scale});
    for (std::size_t index = 0; index < stop.medals.size(); ++index) {
        widgets.emplace_back(Icon{
            charts::medalSprite(static_cast<Medal>(index), stop.medals.at(index)),
            place + Vec2{kPitch * (static_cast<double>(index) - 1.0), 32.5} * scale, 0.66 * scale});
    }
}

/// It gives way to the runner, and once it is beaten to a flag.
void describeBoss(Widgets& widgets, Vec2 place, double scale, const Stop& stop, bool isTaken) {
    if (stop.isFinished()) {
        widgets.emplace_back(Icon{"checkpoint-lit", place + Vec2{22.0, -2.0} * scale, 0.5 * scale});
        return;
    }
    const Vec2 offset = isTaken ? Vec2{42.0, -70.0} : Vec2{0.0, -22.0};
    widgets.emplace_back(charts::bossIcon(stop.boss, place + offset * scale, 62.0 * scale,
                                          stop.isOpen ? palette::kWhite : rgb(0x9A94B8)));
}

}  // namespace

Framing Framing::within(Rect area) {
    const double scale =
        std::max(0.1, std::min(area.width / kDrawing.width, area.height / kDrawing.height));
    return {area.centre() - kDrawing.centre() * scale, scale};
}

std::string_view regionOf(std::size_t stop) {
    return kRegions.at(stop / kStopsInZone).zone;
}

void describeSea(Widgets& widgets, const Framing& framing, Vec2 windowSize, Seconds age) {
    const Vec2 corner = kPage.centre() - windowSize / 2.0;
    const double right = corner.x + windowSize.x;
    const double horizon = framing({0.0, kHorizon}).y;
    widgets.emplace_back(Wash{rgb(0x94F8FF), rgb(0x1874CC)});
    widgets.emplace_back(Polygon{{corner, {right, corner.y}, {right, horizon}, {corner.x, horizon}},
                                 rgb(0x3C96F0),
                                 rgb(0xD4F6FF)});
    const auto sway = [age](double phase) { return std::sin(age / 1400ms + phase); };
    for (const Disc& cloud : {Disc{{60.0, 200.0}, 1.1}, Disc{{576.0, 48.0}, 0.6},
                              Disc{{350.0, 122.0}, 0.55}, Disc{{1080.0, 120.0}, 0.8}}) {
        widgets.emplace_back(Icon{"map-cloud",
                                  framing(cloud.centre + Vec2{5.0 * sway(cloud.centre.x), 0.0}),
                                  cloud.radius * framing.scale});
    }
    widgets.emplace_back(Icon{"map-shallows", framing.origin, framing.scale});
    for (const Vec2 wave : kWaves) {
        widgets.emplace_back(Icon{.sprite = "map-wave",
                                  .place = framing(wave + Vec2{4.0 * sway(wave.y), 0.0}),
                                  .scale = framing.scale,
                                  .tint = palette::kWhite.faded(0.45 + 0.2 * sway(wave.x))});
    }
    widgets.emplace_back(
        Icon{"map-boat", framing({36.0, 372.0}), framing.scale, degrees(5.0 * sway(0.0))});
}

void describeLand(Widgets& widgets, const Framing& framing, const std::vector<double>& grey) {
    // The later zones lie further back.
    for (std::size_t zone = kRegions.size(); zone-- > 0;) {
        // The first zone is never locked.
        const double share = zone > 0 && zone < grey.size() ? grey[zone] : 0.0;
        const std::string sprite = fmt::format("map-{}", kRegions.at(zone).zone);
        if (share < 1.0) {
            widgets.emplace_back(Icon{sprite, framing.origin, framing.scale});
        }
        if (share > 0.0) {
            widgets.emplace_back(Icon{.sprite = sprite + "-locked",
                                      .place = framing.origin,
                                      .scale = framing.scale,
                                      .tint = palette::kWhite.faded(share)});
        }
    }
}

void describeBlot(Widgets& widgets, const Framing& framing, std::size_t stop, double size) {
    if (const Blot& blot = kBlots.at(stop); size > 0.0) {
        widgets.emplace_back(Icon{blot.drips ? "map-drip" : "map-blot", framing(blot.place),
                                  blot.scale * size * framing.scale});
    }
}

void describeStops(Widgets& widgets, const Framing& framing, const std::vector<Stop>& stops,
                   std::size_t taken) {
    const double scale = framing.scale;
    for (std::size_t index = 1; index < stops.size(); ++index) {
        strokeRoad(widgets, framing, index - 1, stops[index - 1].isOpen && stops[index].isOpen);
    }
    widgets.emplace_back(Icon{"map-bridge", framing({488.0, 458.0}), scale});
    widgets.emplace_back(Icon{"map-halo", framing(placeOfStop(taken)), scale});
    // The later stops lie further back.
    for (std::size_t index = stops.size(); index-- > 0;) {
        const Stop& stop = stops[index];
        const Vec2 place = framing(placeOfStop(index));
        widgets.emplace_back(Icon{spriteOf(stop), place, scale});
        if (stop.isFinished()) {
            describeMedalsUnder(widgets, place, scale, stop);
        }
        if (!stop.boss.empty()) {
            describeBoss(widgets, place, scale, stop, index == taken);
        }
        const bool isBare = stop.boss.empty() || stop.isFinished();
        if (isBare && index != taken && scale >= kSmallestLettered) {
            widgets.emplace_back(Label{stop.name, place, (stop.isOpen ? 17.0 : 14.5) * scale,
                                       stop.isOpen ? palette::kPanel : rgb(0x4A4E78), Face::Display,
                                       Align::Centre, 34.0 * scale});
        }
    }
}

void drawPlate(ui::Page& page, const Framing& framing, std::size_t zone, const Text& title,
               bool isOpen) {
    const double scale = framing.scale;
    if (scale < kSmallestLettered) {
        return;
    }
    const Region& region = kRegions.at(zone);
    const Text words = inCapitals(title);
    const double size = (isOpen ? 17.0 : 15.0) * scale;
    const double width = std::min(page.typeface().width(words, Face::Display, size), 160.0 * scale);
    const double lock = isOpen ? 0.0 : 22.0 * scale;
    const Vec2 centre = framing(region.plate);
    const Rect plate =
        grownBy({centre.x - (width + lock) / 2.0, centre.y, width + lock, 0.0}, 13.0 * scale);
    page.widgets.emplace_back(
        Panel{.area = plate, .fill = palette::kPanel, .radius = 3.0, .slanted = true});
    if (!isOpen) {
        page.widgets.emplace_back(
            Icon{"map-padlock", {plate.left + 18.0 * scale, centre.y - scale}, scale});
    }
    page.widgets.emplace_back(Label{words, centre + Vec2{lock / 2.0, 0.0}, size,
                                    isOpen ? region.colour : rgb(0xC9D0EE), Face::Display,
                                    Align::Centre, width});
}

void drawHeading(ui::Page& page, const Framing& framing, int medals, int allMedals) {
    const double scale = framing.scale;
    if (scale < kSmallestLettered) {
        return;
    }
    const Vec2 corner = framing({22.0, 18.0});
    page.widgets.emplace_back(Panel{.area = {corner.x, corner.y, 384.0 * scale, 56.0 * scale},
                                    .fill = palette::kPanel,
                                    .radius = 5.0,
                                    .slanted = true});
    page.widgets.emplace_back(Label{tr("ADVENTURE"), framing({44.0, 46.0}), 36.0 * scale,
                                    palette::kWhite, Face::Display, Align::Left, 218.0 * scale});
    page.widgets.emplace_back(Icon{"medal-finish", framing({290.0, 46.0}), 0.9 * scale});
    page.widgets.emplace_back(Label{toText(fmt::format("{}/{}", medals, allMedals)),
                                    framing({311.0, 46.0}), 25.0 * scale, palette::kGold,
                                    Face::Display, Align::Left, 78.0 * scale});
}

}  // namespace qd::screens::map
