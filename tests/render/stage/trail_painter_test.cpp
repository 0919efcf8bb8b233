#include "render/stage/trail_painter.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace qd::render {
namespace {

constexpr std::array kChosenTrails{Trail::Leaves, Trail::Bubbles, Trail::Stars, Trail::Notes,
                                   Trail::Rainbow};

class RunnersTrail : public testing::Test {
protected:
    /// Runs along level ground, and gives the trail's corners with the runner at the origin.
    std::vector<sf::Vertex> after(Seconds time, Speed speed, Presentation presentation = {}) {
        constexpr Vec2 kOnScreen{1000.0, 400.0};
        context.beginFrame({1280.0, 720.0}, presentation, {});
        HeroView& hero = stage.hero;
        hero.speed = speed;
        for (const Seconds end = now + time; now < end; now += kTick) {
            hero.place = {hero.place.current,
                          hero.place.current + Vec2{(speed * kTick).value, 0.0}};
            painter.advance(context, {.scene = scene, .stage = stage, .share = 1.0, .time = now},
                            kTick);
        }
        context.canvas.setTransform(Transform::at(kOnScreen - hero.place.current));
        painter.paint(context);
        std::vector<sf::Vertex> corners = context.canvas.drawing().vertices;
        for (sf::Vertex& corner : corners) {
            corner.position.x -= static_cast<float>(kOnScreen.x);
        }
        return corners;
    }

    PaintContext context{QUILLDASH_CHECKOUT "/assets/sprites", fonts::fontFilesIn(QUILLDASH_FONTS)};
    TrailPainter painter;
    Scene scene;
    StageView stage;
    Seconds now{};
};

TEST_F(RunnersTrail, GrowsWithSpeedStaysBehindAndIsSmallerWithReducedMotion) {
    EXPECT_TRUE(after(2s, Speed{900.0}).empty());
    for (const Trail trail : kChosenTrails) {
        SCOPED_TRACE(nameOf(trail));
        stage.hero.trail = trail;
        const auto walking = after(2s, Speed{120.0});
        const auto sprinting = after(2s, Speed{900.0});
        const auto calm = after(2s, Speed{900.0}, {.reducedMotion = true});

        ASSERT_FALSE(walking.empty());
        EXPECT_GT(sprinting.size(), 2 * walking.size());
        EXPECT_FALSE(calm.empty());
        EXPECT_LT(2 * calm.size(), sprinting.size());
        EXPECT_TRUE(std::ranges::all_of(
            sprinting, [](const sf::Vertex& corner) { return corner.position.x < 40.0F; }));
    }
}

TEST_F(RunnersTrail, FadesAwayWhenTheRunnerStands) {
    for (const Trail trail : kChosenTrails) {
        stage.hero.trail = trail;
        ASSERT_FALSE(after(1s, Speed{600.0}).empty());
        EXPECT_TRUE(std::ranges::all_of(after(1.2s, Speed{}), [](const sf::Vertex& corner) {
            return corner.color.a == 0;
        })) << nameOf(trail);
    }
}

}  // namespace
}  // namespace qd::render
