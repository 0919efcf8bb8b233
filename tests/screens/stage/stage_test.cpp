#include "screens/stage/stage.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "run/bot/autopilot.hpp"
#include "run/bot/typist.hpp"
#include "screens/test_game.hpp"
#include "support/shipped_zones.hpp"

namespace qd::screens::stage {
namespace {

/// In the middle of a short word.
constexpr Vec2 kCaretPlace{280.0, 600.0};
constexpr double kRibbonTop = 556.0;

/// A simulated player's run on a stage.
class StagedRun {
public:
    StagedRun(TestGame& game, Wpm speed, ZoneId zone, Difficulty difficulty = Difficulty::Normal)
        : run_{game.setupFor(
                   {.typistSpeed = speed, .difficulty = difficulty, .zone = zone, .seed = Seed{7}}),
               events_},
          stage_{game.context(), run_},
          typist_{speed, Percent{3.0}, Seed{7}} {}

    /// Calls `look` after each tick with a key in it.
    void play(Seconds time, const std::function<void(const Scene&)>& look) {
        for (Seconds played{}; played < time && run_.phase() != run::Phase::Over; played += kTick) {
            bool pressed = false;
            while (const auto due = typist_.nextKeyInTick()) {
                if (const auto key = suggestKey(run_)) {
                    run_.press({typist_.press(*key), *due});
                    pressed = true;
                }
            }
            run_.step();
            stage_.update();
            events_.clear();
            if (pressed) {
                scene_.clear();
                stage_.describe(scene_);
                look(scene_);
            }
        }
    }

    run::RunState state() const { return run_.state(); }

private:
    Events events_;
    run::Run run_;
    Stage stage_;
    run::Typist typist_;
    Scene scene_;
};

Vec2 onPage(const Scene& scene, Vec2 place) {
    const CameraView& camera = scene.stage->camera;
    return rotated(place - camera.centre.current, -camera.roll.current) * camera.zoom.current +
           kPage.centre();
}

bool isInSight(const Scene& scene, Vec2 place) {
    return Rect{0.0, 0.0, kPage.width, kRibbonTop}.contains(onPage(scene, place));
}

/// A missile that has yet to be launched counts where it will appear.
std::optional<Vec2> hazardOf(const world::World& world, WordNumber word) {
    for (const world::Obstacle& obstacle : world.obstacles) {
        if (obstacle.word == word && (obstacle.route == world.heroRoute() || world.lift == 0_px)) {
            return world.placeOf({obstacle.distance, 20_px}, obstacle.route);
        }
    }
    for (const world::Enemy& enemy : world.battle.enemies()) {
        if (enemy.word == word) {
            return world.placeOf(enemy.spot);
        }
    }
    return std::nullopt;
}

struct Share {
    int some{};
    int all{};

    void count(bool is) {
        some += is ? 1 : 0;
        ++all;
    }
    void operator+=(Share other) {
        some += other.some;
        all += other.all;
    }
    double value() const { return static_cast<double>(some) / std::max(1, all); }
};

struct Framing {
    Share hazardsSeen;
    Share nearCaret;
    Share threeInRush;
    Share standing;
    WordNumber begun{};

    void look(const run::RunState& run, const Scene& scene) {
        const WordNumber word = run.matcher.current();
        const run::Stretch& stretch = run.course[word];
        const Chars start = stretch.end - Chars{static_cast<double>(stretch.plan.text.size())};
        if (stretch.cue == run::Cue::Waiting && run.matcher.caret() > start &&
            std::exchange(begun, word) != word) {
            const auto place = hazardOf(run.world, word);
            hazardsSeen.count(place && isInSight(scene, *place));
        }
        const HeroView& hero = scene.stage->hero;
        if (hero.height == 0_px) {
            const Vec2 chest = onPage(scene, hero.place.current) -
                               Vec2{0.0, 46.0 * scene.stage->camera.zoom.current};
            nearCaret.count(length(chest - kCaretPlace) <= 250.0);
            standing.count(hero.pose == Pose::Idle);
        }
        const run::RushPart rush = run.rush.progress();
        if (run.rush.stage() == run::Rush::Stage::On && rush.index + 3 <= rush.count) {
            const auto seen = [&](const auto& thing) {
                return isInSight(scene, run.world.placeOf(thing.hitbox().centre()));
            };
            const auto foes =
                std::ranges::count_if(run.world.battle.enemies(), [&](const world::Enemy& enemy) {
                    return isInSight(scene, run.world.placeOf(enemy.spot));
                });
            threeInRush.count(std::ranges::count_if(run.world.obstacles, seen) + foes >= 3);
        }
    }
};

TEST(Stage, HazardsAreInSightAsTheirWordsAreBegunAndTheHeroIsByTheCaret) {
    TestGame game;
    for (const Wpm speed : {12_wpm, 30_wpm, 60_wpm, 120_wpm, 150_wpm}) {
        Share seen;
        Share packed;
        for (const ZoneId zone : everyShippedZone()) {
            StagedRun staged{game, speed, zone};
            Framing framing;
            staged.play(80s, [&](const Scene& scene) { framing.look(staged.state(), scene); });
            SCOPED_TRACE(testing::Message{} << speed.value << " wpm, zone " << indexOf(zone));
            // One run at 12 wpm has too few hazards to count in tenths.
            EXPECT_GE(framing.hazardsSeen.value(), 0.85);
            EXPECT_GE(framing.nearCaret.value(), 0.5);
            EXPECT_LT(framing.standing.value(), 0.01);
            seen += framing.hazardsSeen;
            packed += framing.threeInRush;
        }
        EXPECT_GE(seen.value(), 0.9) << speed.value << " wpm";
        EXPECT_GE(packed.value(), speed == 60_wpm ? 0.6 : 0.25) << speed.value << " wpm";
    }
}

TEST(Stage, TheChaserComesOnlyForARushAndOnRelaxedKeepsItsDistance) {
    TestGame game;
    const auto nearest = [&](Difficulty difficulty) {
        StagedRun staged{game, 60_wpm, ZoneId{0}, difficulty};
        Px gap{1e9};
        bool hasLeft = false;
        staged.play(45s, [&](const Scene& scene) {
            const auto& chaser = scene.stage->chaser;
            const bool chases = staged.state().rush.stage() != run::Rush::Stage::None;
            EXPECT_TRUE(chaser || !chases);
            hasLeft = !chaser && gap < 1000_px;
            gap = chaser ? std::min(gap, chaser->gap.current) : gap;
        });
        EXPECT_TRUE(hasLeft);
        return gap;
    };
    EXPECT_GE(nearest(Difficulty::Relaxed), 160_px);
    EXPECT_LT(nearest(Difficulty::Hard), 150_px);
}

TEST(Stage, EachBossShowsItsRuleAndStaysBelowTheUpperHud) {
    TestGame game;
    constexpr std::array kSigns{"open"sv,       "armour-plate"sv, "ink-squirt"sv,
                                "ice-shield"sv, "splitter"sv,     "baron"sv};
    for (const ZoneId zone : everyShippedZone()) {
        StagedRun staged{game, 60_wpm, zone};
        const std::string_view sign = kSigns.at(indexOf(zone));
        bool shown = false;
        Share clear;
        staged.play(85s, [&](const Scene& scene) {
            const run::RunState run = staged.state();
            if (!run.boss.isOn() || run.world.battle.boss()->age() < 1.5s) {
                return;
            }
            EXPECT_EQ(scene.stage->tags.size(), run.boss.targets().size());
            shown = shown || std::ranges::any_of(scene.fighters, [&](const ThingView& thing) {
                        return thing.name == sign || thing.variant == sign;
                    });
            for (const world::BossBody& body : run.world.battle.boss()->bodies()) {
                const Vec2 place = onPage(scene, run.world.placeOf(body.spot));
                const double radius = body.hitbox().radius.value * scene.stage->camera.zoom.current;
                clear.count(place.y - radius >= 130.0 && place.x + radius <= kPage.width);
            }
        });
        EXPECT_TRUE(shown) << sign;
        EXPECT_GE(clear.value(), 0.95) << sign;
    }
}

TEST(Stage, TheWaysideIsAliveButKeepsClearOfHazards) {
    TestGame game;
    StagedRun staged{game, 60_wpm, ZoneId{0}};
    std::set<std::string_view> met;
    staged.play(60s, [&](const Scene& scene) {
        for (const ThingView& prop : scene.props) {
            met.insert(prop.name);
            const bool flies = prop.name == "seed" || prop.variant == "flying";
            EXPECT_TRUE(flies || std::ranges::none_of(scene.obstacles,
                                                      [&](const ThingView& thing) {
                                                          return thing.badge &&
                                                                 length(thing.place.current -
                                                                        prop.place.current) < 100.0;
                                                      }))
                << prop.name;
        }
    });
    EXPECT_EQ(met, (std::set{"bird"sv, "dash-pad"sv, "puffball"sv, "ramp"sv, "seed"sv}));
}

}  // namespace
}  // namespace qd::screens::stage
