#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>

#include "render/drawing/shapes.hpp"
#include "render/scenery/layers/placed_layer.hpp"

namespace qd::render {
namespace {

/// The share of a layer's height, from its foot, that is lost in haze.
constexpr double kHazeHeight = 0.6;

/// One mountain or mesa. Its own units run from -1 to 1 across, and from 0 up to 1.
class Rock {
public:
    Rock(Canvas& canvas, const PlacedLayer& layer, double x, Vec2 size)
        : canvas_{canvas}, layer_{layer}, foot_{x, layer.y}, size_{size} {}

    bool isHidden() const {
        const double reach = std::abs(size_.x);
        return foot_.y - size_.y > layer_.occlusion.lowest(foot_.x - reach, foot_.x + reach);
    }

    /// The corners go clockwise, and the first can see all the others.
    void face(Colour colour, std::initializer_list<Vec2> outline) const {
        const std::span corners{outline};
        for (std::size_t index = 2; index < corners.size(); ++index) {
            canvas_.triangle(hazed(corners[0], colour), hazed(corners[index - 1], colour),
                             hazed(corners[index], colour));
        }
    }

    /// Smooths a line that has a face of this colour on its right hand.
    void edge(Colour colour, std::initializer_list<Vec2> line) const {
        const std::span points{line};
        for (std::size_t index = 1; index < points.size(); ++index) {
            const Corner from = hazed(points[index - 1], colour);
            const Corner to = hazed(points[index], colour);
            const Vec2 step = to.place - from.place;
            const Vec2 out = normalOf(step) * (canvas_.pixel() / length(step));
            canvas_.quad(from, to, {to.place + out, Colour{}}, {from.place + out, Colour{}});
        }
    }

private:
    Corner hazed(Vec2 at, Colour colour) const {
        const BackdropLayer& look = *layer_.look;
        const double height = at.y * size_.y;
        const double haze =
            look.haze == look.colour ? 0.0 : 1.0 - height / (look.height.value * kHazeHeight);
        return {foot_ + Vec2{at.x * size_.x, -height}, mix(colour, look.haze, haze)};
    }

    Canvas& canvas_;
    const PlacedLayer& layer_;
    Vec2 foot_;
    Vec2 size_;
};

void paintMountain(const Rock& rock, const BackdropLayer& look, CellRandom& random, bool snowy) {
    const Vec2 peak{0.0, 1.0};
    const Vec2 left{random.between(-0.46, -0.34), random.between(0.5, 0.6)};
    const Vec2 ledge = left + Vec2{-0.13, random.between(-0.06, 0.03)};
    const Vec2 right{random.between(0.36, 0.5), random.between(0.46, 0.56)};
    const Vec2 leftFoot{-1.0, 0.0};
    const Vec2 rightFoot{1.0, 0.0};
    const Vec2 high{random.between(-0.09, -0.03), 0.7};
    const Vec2 low{random.between(0.06, 0.16), random.between(0.36, 0.46)};
    const Vec2 foot{random.between(-0.22, -0.08), 0.0};
    rock.face(look.colour, {left, peak, high, low, foot, leftFoot, ledge});
    rock.face(look.light, {right, rightFoot, foot, low, high, peak});
    rock.edge(look.colour, {leftFoot, ledge, left, peak});
    rock.edge(look.light, {foot, low, high, peak, right, rightFoot});
    if (!snowy) {
        return;
    }
    const Vec2 capLeft = mix(peak, left, 0.72);
    const Vec2 capRight = mix(peak, right, 0.66);
    const Vec2 notchLeft{capLeft.x * 0.5, capLeft.y + 0.06};
    const Vec2 notchRight{capRight.x * 0.4, capRight.y + 0.07};
    const Vec2 tongue{high.x * 0.5, 0.62};
    rock.face(look.accent, {peak, capRight, notchRight, tongue, notchLeft, capLeft});
    rock.edge(look.accent, {peak, capRight, notchRight, tongue, notchLeft, capLeft, peak});
}

/// A cliff on a skirt of scree, with a harder cap and a sunlit side.
void paintMesa(const Rock& rock, const BackdropLayer& look, CellRandom& random) {
    const double scree = random.between(0.3, 0.42);
    const double step = random.between(0.7, 0.84);
    const Vec2 leftFoot{-1.0, 0.0};
    const Vec2 leftWaist{-0.56, scree};
    const Vec2 leftStep{-0.52, step};
    const Vec2 leftNook{random.between(-0.44, -0.26), step + 0.015};
    const Vec2 leftTop{leftNook.x + 0.03, 1.0};
    const Vec2 rightTop{0.4, 1.0};
    const Vec2 rightNook{0.44, step - 0.14};
    const Vec2 rightStep{0.52, step - 0.17};
    const Vec2 rightWaist{0.57, scree - 0.03};
    const Vec2 rightFoot{1.0, 0.0};
    const Vec2 turnTop{random.between(0.12, 0.24), 1.0};
    const Vec2 turnWaist{turnTop.x + 0.08, scree};
    const Vec2 turnFoot{turnTop.x + 0.3, 0.0};
    rock.face(look.colour,
              {turnWaist, turnFoot, leftFoot, leftWaist, leftStep, leftNook, leftTop, turnTop});
    rock.face(look.light, {turnWaist, turnTop, rightTop, rightNook, rightStep, rightWaist,
                           rightFoot, turnFoot});
    for (const double level : {scree + 0.06, mix(scree, step, 0.62), step + 0.07}) {
        const double from = level > step ? leftTop.x : leftStep.x;
        const double to = turnTop.x - random.between(0.0, 0.25);
        const double top = level + random.between(0.02, 0.04);
        rock.face(look.accent, {{from, top}, {to, top}, {to - 0.04, level}, {from, level}});
    }
    rock.edge(look.colour, {leftFoot, leftWaist, leftStep, leftNook, leftTop, turnTop});
    rock.edge(look.light, {turnFoot, turnWaist, turnTop, rightTop, rightNook, rightStep, rightWaist,
                           rightFoot});
}

void paintPlainBelow(Canvas& canvas, const PlacedLayer& layer) {
    fillVisible(canvas, layer.occlusion, layer.y, layer.look->haze, layer.view.bottom(),
                layer.look->haze);
}

}  // namespace

void paintMountains(Canvas& canvas, const PlacedLayer& layer) {
    const BackdropLayer& look = *layer.look;
    const double reach = std::max(look.height.value, look.spacing.value * 0.66);
    layer.forEachInView({look.spacing.value, layer.salt}, reach, [&](double x, CellRandom& random) {
        const double stature = random.between(0.55, 1.0);
        const Rock rock{canvas, layer, x,
                        Vec2{reach * random.between(0.8, 1.0), look.height.value} * stature};
        if (!rock.isHidden()) {
            paintMountain(rock, look, random, look.accent != look.colour && stature > 0.62);
        }
    });
    paintPlainBelow(canvas, layer);
}

void paintMesas(Canvas& canvas, const PlacedLayer& layer) {
    const BackdropLayer& look = *layer.look;
    const double reach = look.height.value * 0.8;
    layer.forEachInView({look.spacing.value, layer.salt}, reach, [&](double x, CellRandom& random) {
        const Vec2 size{reach * random.between(0.42, 1.0),
                        look.height.value * random.between(0.65, 1.0)};
        const Rock rock{canvas, layer, x, size};
        if (!rock.isHidden()) {
            paintMesa(rock, look, random);
        }
    });
    paintPlainBelow(canvas, layer);
}

}  // namespace qd::render
