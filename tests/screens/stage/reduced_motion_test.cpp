#include <gtest/gtest.h>

#include <set>

#include "content/zones/zone.hpp"
#include "render/image_of.hpp"
#include "render/renderer.hpp"
#include "screens/test_game.hpp"

namespace qd::screens::stage {
namespace {

constexpr std::string_view kReducedMotion = "[SCREEN]\nreducedmotion = on\n";

TEST(ReducedMotion, NothingRunsBehindTheTitle) {
    TestGame game{{}, kReducedMotion};
    const StageView before = game.scene().stage.value();
    game.wait(2s);
    const StageView after = game.scene().stage.value();
    EXPECT_EQ(after.camera.centre.current, before.camera.centre.current);
    EXPECT_EQ(after.time.previous, before.time.current);
}

TEST(ReducedMotion, TheBackdropIsAStillPictureWhileHeRuns) {
    const auto changeIn = [](std::string_view settings) {
        TestGame game{game::RunRequest{}, settings};
        const auto backdrop = [&game] {
            const std::filesystem::path& assets = game.context().folders.assets;
            render::Renderer renderer{assets, game.context().fonts,
                                      looksOf(content::loadZones(assets / "zones"))};
            const Scene& scene = game.scene();
            Scene bare{.stage = scene.stage, .presentation = scene.presentation};
            bare.stage.value().hero = {};
            return render::imageOf(renderer.paint({160.0, 90.0}, bare, {}, {}));
        };
        game.playUntil([] { return false; }, 60_wpm, 3s);
        const sf::Image first = backdrop();
        game.playUntil([] { return false; }, 60_wpm, 2s);
        return render::difference(first, backdrop());
    };
    EXPECT_GT(changeIn(""), 1.0);
    EXPECT_LT(changeIn(kReducedMotion), 0.01);
}

TEST(ReducedMotion, TheCameraDoesNotZoomForARush) {
    const auto zoomsIn = [](std::string_view settings) {
        TestGame game{game::RunRequest{.typistSpeed = 45_wpm}, settings};
        std::set<double> zooms;
        for (int second = 0; second < 30 && game.count<RushEnded>() == 0; ++second) {
            game.playUntil([] { return false; }, 45_wpm, 1s);
            zooms.insert(game.scene().stage.value().camera.zoom.current);
        }
        EXPECT_EQ(game.count<RushEnded>(), 1);
        return *zooms.rbegin() - *zooms.begin();
    };
    EXPECT_GT(zoomsIn(""), 0.1);
    EXPECT_LT(zoomsIn(kReducedMotion), 0.001);
}

}  // namespace
}  // namespace qd::screens::stage
