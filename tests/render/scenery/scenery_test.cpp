#include "render/scenery/scenery.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "core/random.hpp"
#include "media/pictures.hpp"
#include "render/image_of.hpp"

namespace qd::render {
namespace {

/// Two looks, which between them have every kind of layer and earth. Neither has any magenta.
std::vector<ZoneLook> testLooks() {
    const auto layer = [](LayerKind kind, double parallax, Px y, std::uint32_t colour) {
        return BackdropLayer{.kind = kind,
                             .parallax = parallax,
                             .y = y,
                             .height = 120_px,
                             .slope = degrees(kind == LayerKind::Hills ? 15.0 : 0.0),
                             .colour = rgb(colour),
                             .light = rgb(0xC0D0E0),
                             .accent = rgb(0xF0F0F0),
                             .haze = rgb(0x608090),
                             .scatter{.sprites{"sailboat"}}};
    };
    const ZoneLook day{
        .sky{rgb(0x2384EC), rgb(0x62C3FA), rgb(0xD4F6FF)},
        .layers{layer(LayerKind::Sun, 0.0, 150_px, 0xFFF9D6),
                layer(LayerKind::Clouds, 0.03, 200_px, 0xFFFFFF),
                layer(LayerKind::Mountains, 0.05, 335_px, 0x9CC8F0),
                layer(LayerKind::Sea, 0.1, 335_px, 0x43C0EE),
                layer(LayerKind::Hills, 0.3, 500_px, 0x8FDDA8),
                layer(LayerKind::Garland, 0.4, 120_px, 0x1B6C80)},
        .earth{.tones{rgb(0xEE9C4E), rgb(0xD2703A)}, .deep = rgb(0x5A2143), .slant = degrees(12)},
        .track{"coast-lip", "timber-bridge", "coast-deck", "coast-loop", "timber-post", "lantern"},
        .roadside{{.sprites{"palm", "bush"}}}};
    ZoneLook night = day;
    night.sky = {rgb(0x120C3C), rgb(0x25308A), rgb(0x4069A8)};
    night.layers = {layer(LayerKind::Stars, 0.0, 250_px, 0xFFFFFF),
                    layer(LayerKind::Mesas, 0.06, 400_px, 0xB27A66),
                    layer(LayerKind::Skyline, 0.2, 480_px, 0x33427A),
                    layer(LayerKind::Snow, 0.3, 0_px, 0xFFFFFF)};
    night.earth.pattern = EarthPattern::Girders;
    night.track.chaser = "avalanche";
    return {day, night};
}

/// Every surface in turn, in the first zone and then in the second.
std::vector<GroundTile> testCourse(Vec2 start) {
    std::vector<GroundTile> tiles;
    Radians slope;
    Px distance{start.x};
    for (const ZoneId zone : {ZoneId{0}, ZoneId{1}}) {
        const auto lay = [&](int count, Px step, double turn, Surface surface) {
            for (int tile = 0; tile < count; ++tile) {
                const Vec2 end = start + direction(slope + degrees(turn / 2.0)) * step.value;
                tiles.push_back({std::exchange(start, end), end, distance, surface, zone});
                distance += step;
                slope += degrees(turn);
            }
        };
        lay(15, 60_px, 3.0, Surface::Ground);
        lay(3, 60_px, 0.0, Surface::Gap);
        lay(5, 60_px, -3.0, Surface::Ground);
        lay(15, 60_px, -2.0, Surface::Tunnel);
        lay(12, 60_px, 0.0, Surface::Bridge);
        lay(6, 60_px, 0.0, Surface::Ground);
        lay(10, 30_px, -9.0, Surface::Loop);
        lay(20, 20_px, -9.0, Surface::Loop);
        lay(10, 30_px, -9.0, Surface::Loop);
        lay(8, 60_px, 0.0, Surface::Ground);
    }
    return tiles;
}

class ZonePicture : public testing::Test {
protected:
    sf::Image paint(Vec2 centre, sf::Vector2u size = {320, 180}, double zoom = 1.0,
                    Radians roll = {}) {
        const Vec2 pixels{1.0 * size.x, 1.0 * size.y};
        const double scale = std::min(pixels.x / 1280.0, pixels.y / 720.0);
        const double reach = length(pixels) / 2.0 / scale / zoom;
        ++scene.cut;
        canvas.begin(pixels);
        canvas.fill({0.0, 0.0, pixels.x, pixels.y}, rgb(0xFF00FF));
        scenery.paint(canvas, {.scene = scene,
                               .stage = stage,
                               .centre = centre,
                               .zoom = zoom,
                               .roll = roll,
                               .world = Transform::at(pixels / 2.0, scale * zoom, -roll) *
                                        Transform::at(centre * -1.0),
                               .visible{centre.x - reach, centre.y - reach, reach * 2, reach * 2},
                               .window = Transform::at({}, scale),
                               .windowSize = pixels / scale});
        return imageOf(canvas.drawing());
    }

    static int barePixels(const sf::Image& image) {
        int bare = 0;
        for (unsigned y = 0; y < image.getSize().y; ++y) {
            for (unsigned x = 0; x < image.getSize().x; ++x) {
                bare += media::pixelOf(image, x, y) == sf::Color::Magenta ? 1 : 0;
            }
        }
        return bare;
    }

    Atlas atlas{QUILLDASH_CHECKOUT "/assets/sprites"};
    Scenery scenery{atlas, testLooks()};
    Canvas canvas;
    Scene scene{.groundTiles = testCourse({})};
    StageView stage;
};

TEST_F(ZonePicture, HasNoHoleInAnyWindowAtAnyZoomRollOrChangeOfZoneEvenHoursAway) {
    constexpr std::array<std::array<unsigned, 2>, 3> kWindows{{{200, 150}, {320, 135}, {120, 200}}};
    Random random{Seed{8}};
    scene.groundTiles = testCourse({4e7, 3e7});
    for (std::size_t view = 0; view < 60; ++view) {
        const Vec2 centre =
            random.pick(scene.groundTiles).from + Vec2{0, random.between(-300, 200)};
        const auto [width, height] = kWindows.at(view / 20);
        stage.zone = random.chance(0.5) ? ZoneId{0} : ZoneId{1};
        stage.zoneBlend = std::min(random.between(0.0, 2.0), 1.0);
        const double zoom = random.between(0.7, 1.0);
        const Radians roll = degrees(random.chance(0.5) ? 0.0 : random.between(0.0, 360.0));

        EXPECT_EQ(barePixels(paint(centre, {width, height}, zoom, roll)), 0) << "view " << view;
    }
}

TEST_F(ZonePicture, OneZoneTurnsIntoTheNextWithoutAJump) {
    const Vec2 centre = scene.groundTiles.at(10).from - Vec2{0.0, 100.0};
    const sf::Image before = paint(centre);
    stage.zone = ZoneId{1};

    sf::Image last = before;
    double biggestStep = 0.0;
    for (int step = 0; step <= 40; ++step) {
        stage.zoneBlend = step / 40.0;
        const sf::Image next = paint(centre);
        biggestStep = std::max(biggestStep, difference(last, next));
        last = next;
    }

    stage.lastZone = stage.zone;
    EXPECT_EQ(difference(last, paint(centre)), 0.0);
    EXPECT_LT(biggestStep, difference(before, last) / 8.0);
}

TEST_F(ZonePicture, StaysTheSameWhenTilesOutOfSightComeAndGo) {
    const std::vector<GroundTile> whole = scene.groundTiles;
    for (const std::size_t middle : {20U, 30U, 124U, 134U}) {
        const Vec2 centre = whole.at(middle).from;
        scene.groundTiles = whole;
        const sf::Image expected = paint(centre);

        std::erase_if(scene.groundTiles, [&](const GroundTile& tile) {
            return tile.surface != Surface::Loop && std::abs(tile.from.x - centre.x) > 1000.0;
        });

        EXPECT_LT(difference(expected, paint(centre)), 0.01) << "tile " << middle;
    }
}

}  // namespace
}  // namespace qd::render
