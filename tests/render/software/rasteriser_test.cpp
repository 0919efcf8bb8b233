#include <gtest/gtest.h>

#include <SFML/Graphics/RenderTexture.hpp>

#include "core/random.hpp"
#include "media/pictures.hpp"
#include "render/drawing/canvas.hpp"
#include "render/image_of.hpp"
#include "render/opengl/output.hpp"
#include "render/software/output.hpp"

namespace qd::render {
namespace {

/// Neither side is a whole number of bands or lanes.
constexpr Vec2 kFrame{203.0, 150.0};

class Raster : public testing::Test {
protected:
    void begin(Colour background, Vec2 size = kFrame) {
        canvas.begin(size);
        canvas.fill({0.0, 0.0, size.x, size.y}, background);
    }

    sf::Image image() const { return imageOf(canvas.drawing()); }

    /// In the frame or well outside it.
    Vec2 anywhere() { return {random.between(-100.0, 300.0), random.between(-100.0, 250.0)}; }

    Colour anyColour() {
        const Colour solid = rgb(static_cast<std::uint32_t>(random.below(0x1000000)));
        return random.chance(0.5) ? solid : solid.faded(random.between(0.0, 1.0));
    }

    /// Every kind of triangle that a canvas makes.
    void paintJumble() {
        begin(palette::kSky);
        for (int round = 0; round < 3; ++round) {
            const Vec2 place = anywhere();
            canvas.fill({place.x, place.y, 90.0, 70.0}, anyColour(), anyColour());
            canvas.quad(anywhere(), anywhere(), anywhere(), anywhere(), anyColour());
            canvas.triangle({anywhere(), anyColour()}, {anywhere(), anyColour()},
                            {anywhere(), anyColour()});
            canvas.sprite(atlas.sprite("crate"),
                          Transform::at(anywhere(), random.between(0.3, 3.0),
                                        degrees(random.between(0, 360))),
                          {.tint = random.chance(0.5) ? palette::kWhite : anyColour(),
                           .glows = random.chance(0.3)});
            const Sprite& ring = atlas.sprite("ring");
            canvas.warped(ring, ring.bounds,
                          {Corner{place, anyColour()}, Corner{place + Vec2{70, 9}, anyColour()},
                           Corner{place + Vec2{50, 60}, anyColour()},
                           Corner{place + Vec2{3, 50}, anyColour()}});
        }
    }

    /// How many pixels differ by more than `levels` in some colour.
    static int pixelsApart(const sf::Image& one, const sf::Image& other, int levels) {
        int apart = 0;
        for (unsigned y = 0; y < one.getSize().y; ++y) {
            for (unsigned x = 0; x < one.getSize().x; ++x) {
                const sf::Color a = media::pixelOf(one, x, y);
                const sf::Color b = media::pixelOf(other, x, y);
                const int most =
                    std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
                apart += most > levels ? 1 : 0;
            }
        }
        return apart;
    }

    Random random{Seed{3}};
    Atlas atlas{QUILLDASH_CHECKOUT "/assets/sprites"};
    Canvas canvas;
};

// A lost wake-up would leave a helper that can never be joined.
TEST_F(Raster, ItsHelpersStopHoweverSoonAfterAFrame) {
    for (int round = 0; round < 1000; ++round) {
        begin(palette::kWhite, {8.0 + round % 7 * 20.0, 1.0 + round % 5 * kBandRows});
        ASSERT_EQ(media::pixelOf(image(), 0, 0), sf::Color::White);
    }
}

TEST_F(Raster, AMeshPaintsEachPixelExactlyOnce) {
    const Colour veil = palette::kWhite.faded(0.5);
    begin(rgb(0x000000));
    canvas.fill({0.0, 0.0, kFrame.x, kFrame.y}, veil);
    const sf::Image once = image();
    ASSERT_EQ(media::pixelOf(once, 202, 149).g, 127);

    for (int mesh = 0; mesh < 20; ++mesh) {
        // Half of the meshes have their corners on the middles of pixels, where ties are.
        const auto nudge = [&] {
            const double by = random.between(-4.0, 4.0);
            return mesh % 2 == 0 ? by : std::round(by) + 0.5;
        };
        std::array<std::array<Vec2, 14>, 14> grid;
        for (std::size_t at = 0; at < grid.size() * grid.size(); ++at) {
            const auto along = [&](std::size_t step) {
                return 20.0 * static_cast<double>(step) - 20.0 + nudge();
            };
            grid.at(at / 14).at(at % 14) = {along(at % 14), along(at / 14)};
        }
        begin(rgb(0x000000));
        for (std::size_t y = 1; y < grid.size(); ++y) {
            for (std::size_t x = 1; x < grid.size(); ++x) {
                canvas.quad(grid[y - 1][x - 1], grid[y - 1][x], grid[y][x], grid[y][x - 1], veil);
            }
        }
        EXPECT_EQ(pixelsApart(image(), once, 0), 0) << "mesh " << mesh;
    }
}

TEST_F(Raster, AGradientAcrossTheWidestWindowStaysOnItsLine) {
    constexpr double kWidth = 7680.0;
    canvas.begin({kWidth, 1.0});
    canvas.quad({{0, 0}, rgb(0x00FF00)}, {{kWidth, 0}, rgb(0xFF0000)}, {{kWidth, 1}, rgb(0xFF0000)},
                {{0, 1}, rgb(0x00FF00)});
    const sf::Image row = image();
    for (unsigned x = 0; x < row.getSize().x; ++x) {
        ASSERT_NEAR(media::pixelOf(row, x, 0).r, 255.0 * x / kWidth, 1.6) << x;
        ASSERT_NEAR(media::pixelOf(row, x, 0).g, 255.0 - 255.0 * x / kWidth, 1.6) << x;
    }
}

TEST_F(Raster, LightOnWhiteStaysWhite) {
    begin(palette::kWhite);
    const sf::Image white = image();
    canvas.sprite(atlas.sprite("crate"), Vec2{100.0, 120.0}, 2.0, {.glows = true});
    EXPECT_EQ(pixelsApart(image(), white, 0), 0);
}

TEST_F(Raster, TexelsAskedForOutsideABitmapAreThoseAtItsEdge) {
    Bitmap bitmap{2, 2};
    std::ranges::fill(bitmap.change({0, 2}), 0xFF204060);
    begin(palette::kWhite);
    canvas.picture(bitmap, {-1e6, -1e6, 2e6, 2e6}, {0.0, 0.0, kFrame.x, kFrame.y}, {}, {});
    const sf::Image stretched = image();
    begin(rgb(0x204060));
    EXPECT_EQ(pixelsApart(stretched, image(), 0), 0);
}

TEST_F(Raster, AnotherBitmapAtTheSameAddressIsAChange) {
    Damage damage;
    Bitmap bitmap{8, 8};
    const auto changedRegions = [&] {
        begin(palette::kSky);
        canvas.picture(bitmap, {0.0, 0.0, 8.0, 8.0}, {40.0, 40.0, 8.0, 8.0}, {}, {});
        return damage.follow(canvas.drawing()).size();
    };
    EXPECT_EQ(changedRegions(), 5);
    EXPECT_EQ(changedRegions(), 0);
    bitmap = {8, 8};
    EXPECT_EQ(changedRegions(), 1);
}

/// These need a display.
class BothOutputs : public Raster {
protected:
    void SetUp() override { ASSERT_TRUE(media::resize(target_, {203, 150})); }

    sf::Image drawnBy(auto& output) {
        output.draw(canvas.drawing(), target_);
        target_.display();
        return target_.getTexture().copyToImage();
    }

    sf::Image changedBy(SoftwareOutput& output) {
        output.drawChanges(canvas.drawing(), target_);
        target_.display();
        return target_.getTexture().copyToImage();
    }

    OpenGlOutput openGl;
    SoftwareOutput software;

private:
    sf::RenderTexture target_;
};

TEST_F(BothOutputs, DrawTheSamePicture) {
    for (int jumble = 0; jumble < 60; ++jumble) {
        paintJumble();
        // OpenGL moves corners by up to 1/512 of a pixel, which can tip a few pixels on a side.
        EXPECT_LE(pixelsApart(drawnBy(openGl), drawnBy(software), 4), 6) << "jumble " << jumble;
    }
}

TEST_F(BothOutputs, SoftwaresChangesAloneGiveItsWholePicture) {
    for (int jumble = 0; jumble < 20; ++jumble) {
        paintJumble();
        const std::size_t kept = canvas.drawing().vertices.size();
        canvas.sprite(atlas.sprite("ring"), Vec2{40.0, 100.0});
        drawnBy(software);
        canvas.rewind(kept);
        canvas.sprite(atlas.sprite("crate"), anywhere());
        const sf::Image changed = changedBy(software);
        EXPECT_EQ(pixelsApart(changed, drawnBy(software), 2), 0) << "jumble " << jumble;
    }
}

TEST_F(BothOutputs, FollowABitmapThatChangesAndGrows) {
    Bitmap bitmap{8, 8};
    for (const Rows rows : {Rows{0, 2}, Rows{5, 7}, Rows{8, 12}, Rows{3, 4}}) {
        if (rows.bottom > bitmap.height()) {
            bitmap.setHeight(rows.bottom);
        }
        std::ranges::fill(bitmap.change(rows), 0xFFFF0000);
        begin(palette::kSky);
        canvas.picture(bitmap, {0.0, 0.0, 8.0, 1.0 * bitmap.height()},
                       {0.0, 0.0, 8.0, 1.0 * bitmap.height()}, {}, {});
        const auto row = static_cast<unsigned>(rows.top);
        EXPECT_EQ(media::pixelOf(drawnBy(openGl), 3, row), sf::Color::Red) << row;
        EXPECT_EQ(media::pixelOf(drawnBy(software), 3, row), sf::Color::Red) << row;
    }
}

}  // namespace
}  // namespace qd::render
