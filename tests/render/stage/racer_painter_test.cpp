#include "render/stage/racer_painter.hpp"

#include <gtest/gtest.h>

namespace qd::render {
namespace {

TEST(RacerNames, OneThatWouldLieUnderAnotherIsLeftOut) {
    PaintContext context{QUILLDASH_CHECKOUT "/assets/sprites", fonts::fontFilesIn(QUILLDASH_FONTS)};
    const auto cornersOf = [&context](std::initializer_list<Vec2> places) {
        constexpr Vec2 kWindow{1280.0, 720.0};
        const Scene scene;
        StageView stage;
        for (const Vec2 place : places) {
            stage.ride.racers.push_back(
                {.name = U"AMELIA", .colour = palette::kGold, .tag = {place, place}});
        }
        context.beginFrame(kWindow, {}, {});
        StageFrame frame{.scene = scene, .stage = stage, .share = 1.0};
        frame.windowSize = kWindow;
        paintRacerNames(context, frame);
        return context.canvas.drawing().vertices.size();
    };
    const std::size_t one = cornersOf({{400.0, 300.0}});
    EXPECT_EQ(cornersOf({{440.0, 300.0}, {400.0, 300.0}}), one);
    EXPECT_GT(cornersOf({{600.0, 300.0}, {400.0, 300.0}}), one);
    EXPECT_GT(cornersOf({{400.0, 273.0}, {400.0, 300.0}}), one) << "In the next lane";
}

}  // namespace
}  // namespace qd::render
