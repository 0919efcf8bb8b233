#include "render/scenery/roadside.hpp"

#include <array>
#include <cmath>

#include "render/scenery/cell_random.hpp"

namespace qd::render {
namespace {

/// Nothing grows this near a pit, a bridge, a tunnel or a loop.
constexpr double kRoadsideClearance = 70.0;
constexpr double kLoopClearance = 330.0;
constexpr double kChaserRetreat = 900.0;

struct Billow {
    /// From the hero, along the track and up from it.
    double behind{};
    double height{};
    double radius{};
};

/// From back to front.
constexpr std::array kBillows{
    Billow{560, 120, 110}, Billow{370, 130, 72}, Billow{590, -60, 110}, Billow{420, -20, 92},
    Billow{268, 96, 50},   Billow{296, -6, 64},  Billow{204, 56, 34},   Billow{208, -4, 40},
    Billow{154, 8, 25},    Billow{120, 4, 14},   Billow{196, 128, 11},  Billow{146, 68, 8},
};

double clearanceFrom(const GroundTile* neighbour) {
    if (neighbour == nullptr) {
        return 0.0;
    }
    return neighbour->surface == Surface::Loop ? kLoopClearance : kRoadsideClearance;
}

void plant(const GroundBrush& brush, const Scatter& row, const GroundTile& tile, Vec2 place,
           CellRandom& random) {
    const std::string& name = random.pick(row.sprites);
    const Sprite& sprite = brush.sprite(name);
    const double scale = row.scale * random.between(0.82, 1.15);
    // Squat things lie along the slope; tall ones grow straight up.
    const bool isSquat = sprite.bounds.width > sprite.bounds.height * 1.2;
    const Radians angle = isSquat ? angleOf(tile.to - tile.from) : brush.upright;
    const Transform facing = Transform::stretch(random.chance(0.4) ? -1.0 : 1.0, 1.0);
    const Transform placing = Transform::at(place, scale, angle) * facing;
    brush.canvas.sprite(sprite, placing);
    // A wide crown on a thin trunk is two sprites, which saves painting the air between them.
    if (const Animation* top = brush.atlas.find(name, "top")) {
        brush.canvas.sprite(top->frames.front(), placing);
    }
}

}  // namespace

void paintRoadside(const GroundBrush& brush, const GroundStretch& stretch) {
    if (stretch.surface() != Surface::Ground) {
        return;
    }
    const double left = stretch.from().x + clearanceFrom(stretch.before);
    const double right = stretch.to().x - clearanceFrom(stretch.after);
    Cell salt = 0;
    for (const Scatter& row : brush.look.roadside) {
        const Row places{row.spacing.value, ++salt};
        for (const GroundTile& tile : stretch.tiles) {
            const double start = tile.distance.value;
            const double span = length(tile.to - tile.from);
            places.forEach(start, start + span, [&](double distance, CellRandom& random) {
                const Vec2 place = mix(tile.from, tile.to, (distance - start) / span);
                if (place.x > left && place.x < right) {
                    plant(brush, row, tile, place, random);
                }
            });
        }
    }
}

void paintChaser(const GroundBrush& brush, double heroX, double presence, Seconds time) {
    if (brush.look.track.chaser.empty() || presence <= 0.0) {
        return;
    }
    const Sprite& sprite = brush.sprite(brush.look.track.chaser);
    const double front = heroX - kChaserRetreat * (1.0 - presence);
    const Vec2 start{front, brush.plan.levelAt(front)};
    const Vec2 uphill = Vec2{front - 300.0, brush.plan.levelAt(front - 300.0)} - start;
    const Vec2 back = uphill / length(uphill);
    for (const Billow& billow : kBillows) {
        const double phase = time.count() * 4.0 + billow.behind;
        const double x = front + back.x * billow.behind;
        const Vec2 place = Vec2{x, brush.plan.levelAt(x)} - normalOf(back) * billow.height +
                           direction({phase}) * 6.0;
        const double radius = billow.radius * (1.0 + 0.07 * std::sin(phase * 1.4)) * presence;
        brush.canvas.sprite(sprite, place, radius * 2.0 / sprite.bounds.width);
    }
}

}  // namespace qd::render
