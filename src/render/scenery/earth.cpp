#include "render/scenery/earth.hpp"

#include <algorithm>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/scenery/cell_random.hpp"
#include "render/scenery/strip.hpp"

namespace qd::render {
namespace {

constexpr double kEarthColumn = 88.0;
/// The earth starts this far down, where the lip hides its coarse outline.
constexpr double kUnderTheLip = 7.0;
constexpr double kStrataToDarkness = 7.5;
constexpr double kGirdersToDarkness = 3.0;
constexpr double kStrataWavelength = 130.0;
/// Darker than this, strata are too alike to show jagged edges.
constexpr double kSmoothedStrata = 0.35;
/// How much of a pattern's contrast goes at top speed.
constexpr double kMostEarthBlur = 0.55;
constexpr double kGirderWidth = 10.0;
constexpr double kRoadThickness = 28.0;

double darknessDepth(const EarthLook& earth) {
    return earth.thickness.value *
           (earth.pattern == EarthPattern::Strata ? kStrataToDarkness : kGirdersToDarkness);
}

Colour toneOf(const EarthLook& earth, Cell stratum) {
    const auto count = static_cast<Cell>(earth.tones.size());
    return earth.tones[static_cast<std::size_t>((stratum % count + count) % count)];
}

/// A dim girder shows no jagged edge, so it is spared the triangles that smooth one.
void paintGirder(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, bool smooth) {
    if (smooth) {
        strokeLine(canvas, from, to, kGirderWidth, colour);
    } else if (from != to) {
        const Vec2 side = normalOf(to - from) * (kGirderWidth / 2.0 / length(to - from));
        canvas.quad(from + side, to + side, to - side, from - side, colour);
    }
}

/// An upright line through a bank. Depths count down from the bank's top.
struct Core {
    Vec2 top;
    /// Where the pattern ends.
    double depth{};
};

class BankPainter {
public:
    BankPainter(const GroundBrush& brush, const Bank& bank)
        : brush_{brush}, bank_{bank}, earth_{brush.look.earth} {}

    void paint() const {
        const double left = std::max(bank_.left, brush_.view.left - kEarthColumn);
        const double right = std::min(bank_.right, brush_.view.right());
        for (Cell cell = cellAt(left, kEarthColumn); startOf(cell, kEarthColumn) < right; ++cell) {
            paintColumn(coreAt(startOf(cell, kEarthColumn)),
                        coreAt(startOf(cell + 1, kEarthColumn)));
        }
        if (earth_.pattern == EarthPattern::Girders && (isWall() || !bank_.underside)) {
            paintGirders();
        }
        paintBuried();
    }

private:
    bool isWall() const { return bank_.shade > 0.0; }

    Core coreAt(double x) const {
        x = std::clamp(x, bank_.left, bank_.right);
        const double top = brush_.plan.levelAt(x, bank_.height);
        return {{x, top},
                bank_.underside ? brush_.plan.levelAt(x, *bank_.underside) - top + kUnderTheLip
                                : darknessDepth(earth_)};
    }

    /// The ground darkens downwards, slowly at first. A tunnel's wall is darkest under its roof.
    double shadeAt(double depth) const {
        if (bank_.underside) {
            const bool isLit = earth_.pattern == EarthPattern::Girders;
            return bank_.shade * mix(1.35, isLit ? 0.0 : 0.85, depth / kTunnelHeadroom);
        }
        const double share = std::clamp(depth / darknessDepth(earth_), 0.0, 1.0);
        return share * (0.45 + 0.55 * share);
    }

    Corner cornerAt(const Core& core, double depth, Colour tone) const {
        depth = std::max(std::min(depth, core.depth), kUnderTheLip);
        return {core.top + Vec2{0.0, depth}, mix(tone, earth_.deep, shadeAt(depth))};
    }

    Colour blurred(Colour tone) const {
        return mix(tone, earthColour(earth_, 0.0), brush_.blur * kMostEarthBlur);
    }

    double slantAt(double x) const { return x * std::tan(earth_.slant.value); }

    double stratumDepth(Cell stratum, double x) const {
        const double phase = x / kStrataWavelength + static_cast<double>(stratum) * 0.5;
        const double wander = 0.6 * std::sin(phase) + 0.4 * std::sin(phase * 0.37);
        const double place =
            static_cast<double>(stratum) + CellRandom{stratum, 0}.between(-0.24, 0.24);
        return place * earth_.thickness.value + slantAt(x) + wander * earth_.wave.value;
    }

    void paintColumn(const Core& left, const Core& right) const {
        if (earth_.pattern == EarthPattern::Strata) {
            paintStrata(left, right);
        } else {
            const Colour tone = isWall() ? earth_.tones.back() : earth_.tones.front();
            brush_.canvas.quad(cornerAt(left, 0.0, tone), cornerAt(right, 0.0, tone),
                               cornerAt(right, right.depth, tone),
                               cornerAt(left, left.depth, tone));
        }
        if (!bank_.underside) {
            const Vec2 from = left.top + Vec2{0.0, left.depth};
            const Vec2 to = right.top + Vec2{0.0, right.depth};
            const double bottom = std::max({brush_.view.bottom() + kEarthColumn, from.y, to.y});
            brush_.canvas.quad(from, to, {to.x, bottom}, {from.x, bottom}, earth_.deep);
        }
    }

    void paintStrata(const Core& left, const Core& right) const {
        const auto depthsOf = [&](Cell stratum) {
            return Vec2{stratumDepth(stratum, left.top.x), stratumDepth(stratum, right.top.x)};
        };
        const auto band = [&](Vec2 from, Colour fromTone, Vec2 to, Colour toTone) {
            brush_.canvas.quad(cornerAt(left, from.x, fromTone), cornerAt(right, from.y, fromTone),
                               cornerAt(right, to.y, toTone), cornerAt(left, to.x, toTone));
        };
        const Vec2 seam = Vec2{1.4, 1.4} * brush_.canvas.pixel();
        Cell stratum = cellAt(-slantAt(left.top.x), earth_.thickness.value) - 3;
        for (Vec2 top = depthsOf(stratum); top.x < left.depth || top.y < right.depth; ++stratum) {
            const Vec2 bottom = depthsOf(stratum + 1);
            const Colour tone = blurred(toneOf(earth_, stratum));
            if (shadeAt(top.x) < kSmoothedStrata) {
                band(top, blurred(toneOf(earth_, stratum - 1)), top + seam, tone);
                top += seam;
            }
            band(top, tone, bottom, tone);
            top = bottom;
        }
    }

    /// Tiers of zigzags, each on a beam.
    void paintGirders() const {
        const double bay = earth_.thickness.value * 0.85;
        const double left = std::max(bank_.left, brush_.view.left - bay);
        const double right = std::min(bank_.right, brush_.view.right() + bay);
        for (Cell cell = cellAt(left, bay); startOf(cell, bay) < right; ++cell) {
            const Core from = coreAt(startOf(cell, bay));
            const Core to = coreAt(startOf(cell + 1, bay));
            for (int tier = 0; tier < (isWall() ? 1 : 2); ++tier) {
                const double top =
                    (isWall() ? kUnderTheLip : kRoadThickness) + tier * earth_.thickness.value;
                const double foot = top + earth_.thickness.value;
                const Colour tone = blurred(earth_.tones.back());
                const Colour colour = mix(tone, earth_.deep, tier == 0 ? 0.0 : 0.6);
                const auto beam = [&](double fromDepth, double toDepth) {
                    paintGirder(brush_.canvas, cornerAt(from, fromDepth, tone).place,
                                cornerAt(to, toDepth, tone).place, colour, tier == 0);
                };
                const bool falls = (cell + tier) % 2 == 0;
                beam(falls ? top : foot, falls ? foot : top);
                beam(foot, foot);
            }
        }
    }

    void paintBuried() const {
        constexpr double kMargin = 36.0;
        const Scatter& buried = earth_.buried;
        if (buried.sprites.empty()) {
            return;
        }
        const Row row{buried.spacing.value, static_cast<Cell>(bank_.height)};
        row.forEach(std::max(bank_.left + kMargin, brush_.view.left - kMargin),
                    std::min(bank_.right - kMargin, brush_.view.right() + kMargin),
                    [&](double x, CellRandom& random) {
                        const Core core = coreAt(x);
                        const double depth = random.between(54.0, core.depth * 0.7);
                        const double opacity = (1.0 - shadeAt(depth)) * (1.0 - brush_.blur * 0.7);
                        const double scale = buried.scale * random.between(0.75, 1.1);
                        const Radians angle = degrees(random.between(-35.0, 35.0));
                        brush_.canvas.sprite(
                            brush_.sprite(random.pick(buried.sprites)),
                            Transform::at(core.top + Vec2{0.0, depth}, scale, angle),
                            {.tint = palette::kWhite.faded(opacity)});
                    });
    }

    const GroundBrush& brush_;
    const Bank& bank_;
    const EarthLook& earth_;
};

}  // namespace

void paintEarth(const GroundBrush& brush, const Bank& bank) {
    BankPainter{brush, bank}.paint();
}

Colour earthColour(const EarthLook& earth, double shade) {
    return mix(mix(toneOf(earth, 0), toneOf(earth, 1), 0.5), earth.deep, shade);
}

void paintEarthEdge(const GroundBrush& brush, Vec2 from, double fromShade, Vec2 to,
                    double toShade) {
    const EarthLook& earth = brush.look.earth;
    const bool isRock = earth.pattern == EarthPattern::Strata;
    const auto tint = [&](double shade) {
        return mix(isRock ? earth.tones.front() : palette::kWhite, earth.deep,
                   shade * (isRock ? 0.9 : 0.4));
    };
    paintBeam(brush.canvas, brush.sprite(isRock ? "cliff"sv : brush.look.track.post),
              {from, tint(fromShade)}, {to, tint(toShade)});
}

void paintCliff(const GroundBrush& brush, double x, CliffSide facing) {
    constexpr double kLength = 256.0;
    const double top = brush.plan.levelAt(x) + 14.0;
    const auto shade = [&](double y) {
        return std::min((y - top) / darknessDepth(brush.look.earth), 1.0);
    };
    for (int piece = 0; top + piece * kLength < brush.view.bottom(); ++piece) {
        double from = top + piece * kLength;
        double to = from + kLength;
        if (facing == CliffSide::Left) {
            std::swap(from, to);
        }
        paintEarthEdge(brush, {x, from}, shade(from), {x, to}, shade(to));
    }
}

}  // namespace qd::render
