#include "screens/prism/cavern.hpp"

#include <array>
#include <cmath>

#include "core/random.hpp"
#include "ui/layout/page.hpp"
#include "ui/parts.hpp"

// All but the glints are opaque, because blending is what costs in software.
namespace qd::screens::prism {
namespace {

constexpr Colour kCavernRoof = rgb(0x1B1248);
constexpr Colour kCavernDepths = rgb(0x17568F);
constexpr Colour kCavernRock = rgb(0x150F38);
constexpr Seed kCavernSeed{11};
constexpr int kCavernGlints = 36;

/// A six-sided crystal that shows a lit face and a shaded one.
void describeCrystal(Widgets& widgets, Vec2 foot, double height, Radians lean, Colour colour) {
    const auto at = [&](double across, double up) {
        return foot + rotated({across * height, -up * height}, lean);
    };
    const Colour shade = mix(colour, kCavernRoof, 0.45);
    widgets.emplace_back(Polygon{{at(-0.1, -0.1), at(-0.16, 0.76), at(0.0, 1.0), at(0.02, -0.1)},
                                 mix(colour, palette::kWhite, 0.2),
                                 shade});
    widgets.emplace_back(Polygon{{at(0.02, -0.1), at(0.0, 1.0), at(0.16, 0.76), at(0.1, -0.1)},
                                 mix(colour, shade, 0.6),
                                 mix(shade, kCavernRoof, 0.5)});
}

void describeCluster(Widgets& widgets, Vec2 foot, double height, Colour colour) {
    describeCrystal(widgets, foot, height * 0.62, degrees(-34.0), colour);
    describeCrystal(widgets, foot, height * 0.72, degrees(29.0), colour);
    describeCrystal(widgets, foot, height, degrees(-4.0), colour);
}

void describeStalactites(Widgets& widgets, Rect view, double longest, Colour colour,
                         Random& random) {
    for (double x = view.left - 40.0; x < view.right();) {
        const double width = random.between(50.0, 120.0);
        const Vec2 tip{x + width * 0.55, view.top + longest * random.between(0.3, 1.0)};
        widgets.emplace_back(Polygon{{{x, view.top}, {x + width, view.top}, tip}, colour, colour});
        x += width * 0.7;
    }
}

void describeCrystalBed(Widgets& widgets, Rect view, double tallest, double haze, Random& random) {
    constexpr std::array kColours{palette::kSky, palette::kLilac, palette::kTeal, palette::kPink};
    for (double x = view.left + 20.0; x < view.right() + 60.0;) {
        const double height = tallest * random.between(0.6, 1.0);
        describeCluster(widgets, {x, view.bottom()}, height,
                        mix(random.pick(kColours), rgb(0x233F8C), haze));
        x += height * 0.8;
    }
}

}  // namespace

void describeCavern(Widgets& widgets, Vec2 windowSize, Seconds time) {
    const Rect view = ui::windowAround(windowSize);
    Random random{kCavernSeed};
    widgets.emplace_back(Wash{.top = kCavernRoof, .bottom = kCavernDepths});
    describeStalactites(widgets, view, 250.0, rgb(0x2B2370), random);
    describeCrystalBed(widgets, view, 440.0, 0.72, random);
    describeStalactites(widgets, view, 100.0, kCavernRock, random);
    describeCrystalBed(widgets, view, 170.0, 0.25, random);
    for (int glint = 0; glint < kCavernGlints; ++glint) {
        const Vec2 place{random.between(view.left, view.right()),
                         random.between(view.top, view.bottom())};
        const double twinkle = std::sin(time.count() * random.between(0.8, 2.0) + glint);
        widgets.emplace_back(
            Disc{place, 2.0 + 0.8 * twinkle, palette::kSky.faded(0.5 + 0.4 * twinkle)});
    }
}

ui::Node sideColumn(ui::Node above, bool cheers, ui::Node onLedge) {
    const auto ledge = [](ui::Page& page, Rect area) {
        const Rect lip{area.left - 16.0, area.bottom() - 4.0, area.width + 32.0, 20.0};
        const double level = lip.centre().y;
        if (area.height > 100.0) {
            describeCluster(page.widgets, {lip.right() - 60.0, level}, 92.0, palette::kPink);
            describeCluster(page.widgets, {lip.left + 40.0, level}, 70.0, palette::kTeal);
        }
        page.widgets.emplace_back(Polygon{{{lip.left + 6.0, level},
                                           {lip.right() - 6.0, level},
                                           {lip.right() - 30.0, 720.0},
                                           {lip.centre().x - 10.0, 790.0},
                                           {lip.left + 20.0, 720.0}},
                                          rgb(0x372A7C),
                                          kCavernRock});
        page.widgets.emplace_back(
            Panel{.area = lip, .fill = rgb(0x7A68D8), .border = palette::kOutline, .radius = 10.0});
    };
    onLedge.box.height = {38.0};
    // Large text takes his place.
    return ui::column(
        {.width = {164.0, 148.0}}, std::move(above),
        ui::stack({.height = {408.0, -200.0}}, ui::picture({}, ledge), ui::portrait(cheers, 0.9)),
        ui::space({.height = {28.0}}), std::move(onLedge));
}

}  // namespace qd::screens::prism
