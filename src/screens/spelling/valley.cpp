#include "screens/spelling/valley.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace qd::screens::spelling {
namespace {

struct Ridge {
    double foot{};
    double height{};
    double spacing{};
    /// Where one of its summits is.
    double summit{};
    double parallax{};
    Colour colour;
};

constexpr std::array kValleyRidges{Ridge{446.0, 54.0, 790.0, 543.0, 0.1, rgb(0xF3DDB6)},
                                   Ridge{502.0, 52.0, 1060.0, 398.0, 0.2, rgb(0xD5E2B0)},
                                   Ridge{620.0, 40.0, 935.0, 125.0, 0.35, rgb(0xB2D9A8)},
                                   Ridge{656.0, 10.0, 560.0, 425.0, 0.5, rgb(0xF2FBE8)},
                                   Ridge{660.0, 10.0, 560.0, 425.0, 0.5, rgb(0xA3E0E0)}};

/// Calls `draw` with each place in sight of something that repeats.
void repeatAcross(Rect seen, double first, double spacing, const auto& draw) {
    const auto from = static_cast<int>(std::floor((seen.left - first) / spacing));
    const auto to = static_cast<int>(std::ceil((seen.right() - first) / spacing));
    for (int index = from; index <= to; ++index) {
        draw(first + index * spacing);
    }
}

void fillArea(Widgets& widgets, std::vector<Vec2> corners, Colour colour) {
    widgets.emplace_back(Polygon{std::move(corners), colour, colour});
}

/// In slices, which reach down only until the next ridge hides them.
void drawRidge(Widgets& widgets, Rect seen, const Ridge& ridge, double bottom, double pan) {
    constexpr double kSlice = 40.0;
    const double summit = ridge.summit - pan * ridge.parallax;
    const auto topAt = [&](double x) {
        const double wave = std::cos(2.0 * std::numbers::pi * (x - summit) / ridge.spacing);
        return Vec2{x, ridge.foot - ridge.height * (1.0 + wave) / 2.0};
    };
    repeatAcross(seen, summit, kSlice, [&](double left) {
        // They overlap, so that no seam shows.
        const double right = left + kSlice + 2.0;
        fillArea(widgets, {topAt(left), topAt(right), {right, bottom}, {left, bottom}},
                 ridge.colour);
    });
}

}  // namespace

void drawValley(Widgets& widgets, Rect seen, double pan, Seconds time) {
    constexpr Colour kHorizon = rgb(0xFFF0CC);
    widgets.emplace_back(Wash{.top = rgb(0xFFC796), .bottom = rgb(0xFFFFE4)});
    constexpr Vec2 kSun{1180.0, 330.0};
    widgets.emplace_back(Disc{kSun, 104.0, kHorizon.faded(0.45)});
    widgets.emplace_back(Disc{kSun, 72.0, rgb(0xFFF9E0).faded(0.6)});
    widgets.emplace_back(Disc{kSun, 46.0, rgb(0xFFFDF0)});
    const double drift = 3.0 * time.count() + 0.05 * pan;
    for (const Vec2 cloud : {Vec2{70.0, 130.0}, Vec2{930.0, 402.0}, Vec2{1216.0, 110.0}}) {
        repeatAcross(seen, cloud.x - drift, 1700.0, [&](double x) {
            widgets.emplace_back(Icon{"bridge-cloud", {x, cloud.y}, cloud.x < 100.0 ? 1.0 : 0.83});
        });
    }
    for (std::size_t index = 0; index < kValleyRidges.size(); ++index) {
        const bool isLast = index + 1 == kValleyRidges.size();
        drawRidge(widgets, seen, kValleyRidges.at(index),
                  isLast ? seen.bottom() + 2.0 : kValleyRidges.at(index + 1).foot + 2.0, pan);
    }
    repeatAcross(seen, 210.0 - 0.35 * pan, 600.0, [&](double x) {
        widgets.emplace_back(Icon{"bridge-tree", {x, 626.0}, 0.9});
        widgets.emplace_back(Icon{"bridge-tree", {x + 40.0, 622.0}, 0.65});
    });
    for (const Vec2 ripple : {Vec2{240.0, 684.0}, Vec2{370.0, 702.0}, Vec2{490.0, 678.0}}) {
        repeatAcross(seen, ripple.x + 8.0 * time.count() - 0.5 * pan, 390.0, [&](double x) {
            widgets.emplace_back(
                Line{{{x, ripple.y}, {x + 60.0, ripple.y}}, palette::kWhite.faded(0.7), 3.0});
        });
    }
}

void drawBank(Widgets& widgets, Rect seen, Vec2 lip, double inland) {
    const double reach = 4.0 + (inland < 0.0 ? lip.x - seen.left : seen.right() - lip.x);
    if (reach < -120.0) {
        return;
    }
    const double far = std::max(reach, 40.0);
    const auto at = [&](double in, double down) { return lip + Vec2{in * inland, down}; };
    struct Stratum {
        /// Of its lower edge at the cliff's face.
        double in{};
        double down{};
        Colour colour;
    };
    const double deepest = std::max(seen.bottom() - lip.y, 200.0) + 40.0;
    const std::array strata{
        Stratum{6.0, 56.0, rgb(0xEE9C4E)},    Stratum{8.0, 74.0, rgb(0xF5B56A)},
        Stratum{12.0, 96.0, rgb(0xEE9C4E)},   Stratum{9.0, 122.0, rgb(0xE08544)},
        Stratum{-4.0, 154.0, rgb(0xEE9C4E)},  Stratum{-10.0, 168.0, rgb(0xF5B56A)},
        Stratum{-18.0, 192.0, rgb(0xEE9C4E)}, Stratum{-38.0, deepest, rgb(0xD2703A)}};
    constexpr double kDip = 22.0;
    std::vector<Vec2> face{at(10.0, 4.0)};
    double above = 4.0;
    for (const Stratum& stratum : strata) {
        fillArea(widgets,
                 {at(far, std::max(above - kDip, 4.0)), face.back(),
                  at(stratum.in, stratum.down + 1.0), at(far, stratum.down - kDip + 1.0)},
                 stratum.colour);
        face.push_back(at(stratum.in, stratum.down));
        above = stratum.down;
    }
    widgets.emplace_back(Line{std::move(face), palette::kOutline, 2.4});
    widgets.emplace_back(Icon{"pebbles", at(56.0, 70.0), 0.9});
    widgets.emplace_back(Icon{"shell", at(98.0, 126.0)});
    widgets.emplace_back(Icon{"ammonite", at(46.0, 188.0), 0.8});
    widgets.emplace_back(
        Icon{.sprite = "bush", .place = at(116.0, 3.0), .scale = 1.1, .mirrored = inland > 0.0});
    widgets.emplace_back(Icon{"daisy", at(56.0, 2.0)});

    const auto turf = [&](double depth, Colour colour) {
        constexpr double kTuft = 40.0;
        for (int tuft = 0; tuft * kTuft < far; ++tuft) {
            const double in = tuft * kTuft;
            fillArea(widgets,
                     {at(in, 0.0), at(in, depth), at(in + 9.0, depth + 5.0),
                      at(in + 20.0, depth + 7.0), at(in + 31.0, depth + 5.0),
                      at(in + kTuft + 1.0, depth), at(in + kTuft + 1.0, 0.0)},
                     colour);
        }
    };
    turf(17.0, rgb(0x24964C));
    turf(9.0, rgb(0x5CCB45));
    widgets.emplace_back(Line{{at(1.0, 3.0), at(far, 3.0)}, rgb(0xB8F25C), 5.0});
    widgets.emplace_back(Line{{at(0.0, 17.0), at(0.0, 0.0), at(far, 0.0)}, rgb(0x1B5A3E), 2.4});
}

}  // namespace qd::screens::spelling
