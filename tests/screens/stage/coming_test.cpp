#include "screens/stage/coming.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "content/zones/zone.hpp"
#include "render/renderer.hpp"
#include "render/sprites/atlas.hpp"
#include "screens/play/screen.hpp"
#include "screens/playing.hpp"

namespace qd::screens::stage {
namespace {

using render::Demand;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// The real game, with the real renderer watching it.
class WatchedRun : public testing::Test {
protected:
    void start(const game::RunRequest& request, Runner runner = {}, Trail trail = {}) {
        game::PreparedRun run =
            prepareRun(game.context(), request, *readWords(game.context(), request));
        run.setup.runner = runner;
        run.setup.trail = trail;
        game.open(std::make_unique<play::PlayScreen>(game.context(), run));
        game.wait(kTick);
    }

    void draw() { renderer.paint({320.0, 180.0}, game.scene(), {}, now); }

    /// Draws a frame every so often.
    void playFor(int frames, Seconds apart) {
        for (int frame = 0; frame < frames; ++frame) {
            draw();
            game.playUntil([] { return false; }, 100_wpm, apart);
        }
    }

    std::vector<std::string> sheetsIn(Demand demand) const {
        return renderer.atlas().sheetsIn(demand);
    }

    std::chrono::steady_clock::time_point now;
    TestGame game;
    render::Renderer renderer{game.context().folders.assets, game.context().fonts,
                              looksOf(content::loadZones(game.context().folders.assets / "zones"))};
};

TEST_F(WatchedRun, QuillsEndlessRunDecodesOnlyWhatItsFirstTwoZonesCanShow) {
    start({});
    draw();
    EXPECT_THAT(sheetsIn(Demand::Foreseen), ElementsAre("play", "scenery"));

    playFor(5, 1s);
    EXPECT_THAT(sheetsIn(Demand::Foreseen),
                ElementsAre("chasers", "foes", "inland", "medals", "play", "scenery", "super"));
    EXPECT_THAT(sheetsIn(Demand::Sudden), IsEmpty());
}

TEST_F(WatchedRun, TheNextZoneIsDecodedAsAZoneBegins) {
    start({.zone = ZoneId{1}});
    playFor(2, kTick);
    EXPECT_THAT(sheetsIn(Demand::Foreseen), Contains("marsh"));
    EXPECT_THAT(sheetsIn(Demand::None), Contains("foundry"));
}

TEST_F(WatchedRun, TheSpritesOfAZoneThatIsLeftBehindAreFreed) {
    const auto pixelsHeldIn = [this](ZoneId zone) {
        start({.zone = zone, .seed = Seed{1}});
        for (int frame = 0; frame < 3; ++frame, now += 5s) {
            draw();
        }
        return renderer.atlas().pixelsHeld();
    };
    const std::size_t atFirst = pixelsHeldIn(ZoneId{0});
    EXPECT_GT(atFirst, 0);
    EXPECT_NE(pixelsHeldIn(ZoneId{2}), atFirst);
    EXPECT_EQ(pixelsHeldIn(ZoneId{0}), atFirst);
}

TEST_F(WatchedRun, AnotherRunnerIsOnTheCourseTheHudAndTheResultsAndCostsOnlyTheirOwnSheets) {
    playFor(1, kTick);
    start({}, Runner::Juno, Trail::Stars);
    playFor(4, 1s);
    EXPECT_EQ(game.scene().stage.value().hero.runner, Runner::Juno);
    EXPECT_EQ(game.scene().stage.value().hero.trail, Trail::Stars);
    EXPECT_EQ(game.scene().hud.value().runner, Runner::Juno);
    EXPECT_THAT(sheetsIn(Demand::Foreseen),
                ElementsAre("chasers", "foes", "inland", "juno", "juno-super", "medals", "play",
                            "portraits", "scenery"));
    EXPECT_THAT(sheetsIn(Demand::Sudden), IsEmpty());

    endTheRun(game);
    EXPECT_TRUE(std::ranges::any_of(game.scene().widgets, [](const Widget& widget) {
        const auto* icon = std::get_if<Icon>(&widget);
        return icon != nullptr && icon->sprite.starts_with("portrait-") &&
               icon->sprite.ends_with("-juno");
    }));
}

TEST_F(WatchedRun, AnActHasItsSetPiecesAndItsRivalReadyButNoOtherZoneOrRunner) {
    const auto& acts = game.context().acts;
    const auto race = std::ranges::find_if(
        acts, [](const auto& act) { return act->setPiece() == SetPiece::Rival; });
    ASSERT_NE(race, acts.end());
    playFor(1, kTick);
    start({.mode = Mode::Adventure, .act = (*race)->name});
    playFor(2, kTick);
    EXPECT_THAT(sheetsIn(Demand::None),
                testing::IsSupersetOf({"foundry", "juno", "marsh", "moss", "pip-super"}));
    EXPECT_THAT(sheetsIn(Demand::Foreseen),
                testing::IsSupersetOf({"baron", "pip", "rides", "tricks"}));
}

}  // namespace
}  // namespace qd::screens::stage
