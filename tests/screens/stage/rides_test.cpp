#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <set>

#include "core/text/text_file.hpp"
#include "run/bot/autopilot.hpp"
#include "run/bot/typist.hpp"
#include "screens/stage/stage.hpp"
#include "screens/test_game.hpp"

namespace qd::screens::stage::rides {
namespace {

using Look = std::function<void(const run::RunState&, const Scene&)>;

/// Plays an act with many slips and one stall, and calls `look` about three times a second.
void watchAct(const std::string& act, std::string_view settings, const Look& look) {
    TestGame game{{}, settings};
    Events events;
    run::Run run{game.setupFor(
                     {.mode = Mode::Adventure, .typistSpeed = 60_wpm, .seed = Seed{7}, .act = act}),
                 events};
    Stage stage{game.context(), run};
    run::Typist typist{60_wpm, Percent{4.0}, Seed{7}};
    Scene scene;
    for (int tick = 0; run.phase() != run::Phase::Over; ++tick) {
        const bool stalls = kTick * tick > 25s && run.state().tally.crashes == 0;
        while (const auto due = typist.nextKeyInTick()) {
            if (const auto key = suggestKey(run);
                key && (!stalls || !run.state().course.firstWith(run::Cue::Waiting))) {
                run.press({typist.press(*key), *due});
            }
        }
        run.step();
        stage.update();
        events.clear();
        if (tick % 40 == 0) {
            scene.clear();
            stage.describe(scene);
            look(run.state(), scene);
        }
    }
}

std::vector<RideSprite> spritesIn(const Scene& scene) {
    std::vector<RideSprite> sprites;
    for (const auto& layer : scene.stage->ride.layers) {
        for (const RideMark& mark : layer) {
            if (const auto* sprite = std::get_if<RideSprite>(&mark)) {
                sprites.push_back(*sprite);
            }
        }
    }
    return sprites;
}

bool hasArt(const std::string& name) {
    static const std::string index = [] {
        std::string lines = "\n";
        for (const auto& file :
             std::filesystem::directory_iterator{QUILLDASH_CHECKOUT "/assets/sprites"}) {
            lines += file.path().extension() == ".txt" ? readTextFile(file.path()) : "";
        }
        return lines;
    }();
    return index.find('\n' + name + ' ') != std::string::npos ||
           index.find('\n' + name + "-1 ") != std::string::npos;
}

class RideOnStage : public testing::TestWithParam<const char*> {};

TEST_P(RideOnStage, ItIsAlwaysInSightHasItsArtAndLeavesTheOverlayTrue) {
    std::set<std::string> names;
    watchAct(GetParam(), "[DEBUG]\ngroundcollision = on\n",
             [&](const run::RunState& run, const Scene& scene) {
                 const std::vector<RideSprite> sprites = spritesIn(scene);
                 ASSERT_FALSE(sprites.empty());
                 for (const RideSprite& sprite : sprites) {
                     names.insert(std::string{sprite.name} + (sprite.variant.empty() ? "" : "-") +
                                  std::string{sprite.variant});
                 }
                 ASSERT_LT(length(scene.stage->hero.place.current - run.world.heroPlace()), 0.01);
             });
    for (const std::string& name : names) {
        EXPECT_TRUE(hasArt(name)) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(Rides, RideOnStage,
                         testing::Values("1-2", "1-3", "2-1", "2-2", "2-3", "4-1", "4-2", "6-1",
                                         "6-2"));

TEST(PierOnStage, HeAlwaysHasAPlankUnderHimAndNothingFliesWithReducedMotion) {
    int crashes = 0;
    watchAct("1-2", "[SCREEN]\nreducedmotion = on\n",
             [&](const run::RunState& run, const Scene& scene) {
                 crashes = run.tally.crashes;
                 const auto sprites = spritesIn(scene);
                 const auto isUnderHim = [&](const RideSprite& sprite) {
                     return sprite.name.starts_with("pier-plank") &&
                            std::abs(sprite.place.current.x - run.world.heroPlace().x) < 46.0;
                 };
                 const bool overPit =
                     run.world.track.tileAt(run.world.player.distance()).surface == Surface::Gap;
                 ASSERT_TRUE(overPit || std::ranges::any_of(sprites, isUnderHim));
                 ASSERT_EQ(std::ranges::count(sprites, "pier-splash", &RideSprite::name), 0);
             });
    EXPECT_GT(crashes, 0);
}

TEST(RaceOnStage, PipIsInTheWindowNineTenthsOfTheTime) {
    int looks = 0;
    int seen = 0;
    watchAct("2-2", {}, [&](const run::RunState& /*run*/, const Scene& scene) {
        const StageView& stage = *scene.stage;
        const double across = stage.ride.rival->place.current.x - stage.camera.centre.current.x;
        ++looks;
        seen += std::abs(across * stage.camera.zoom.current) < kPage.width / 2.0 ? 1 : 0;
    });
    EXPECT_GT(seen, looks * 9 / 10);
}

}  // namespace
}  // namespace qd::screens::stage::rides
