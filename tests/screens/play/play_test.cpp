#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/text/text_file.hpp"
#include "screens/test_game.hpp"
#include "support/shipped_zones.hpp"
#include "world/battle/boss.hpp"
#include "world/obstacle.hpp"

namespace qd::screens {
namespace {

using testing::HasSubstr;

constexpr Px kHeroHeight = 84_px;

void startText(TestGame& game, std::string_view text, bool hidden = false) {
    game.restart(game::RunRequest{.mode = Mode::List,
                                  .text = game.folder().write("text.txt", text),
                                  .pace = 30_wpm,
                                  .hideWords = hidden});
}

const RibbonView& ribbonOf(TestGame& game) {
    return game.scene().hud->ribbon;
}

/// Where a place in the world is in the window, in page units.
Vec2 inWindow(const Scene& scene, Vec2 place) {
    const CameraView& camera = scene.stage->camera;
    return rotated(place - camera.centre.current, -camera.roll.current) * camera.zoom.current +
           kPage.centre();
}

/// Plays on, and shows `look` the scene after each key of a run.
void playAndLook(TestGame& game, Wpm speed, Seconds time,
                 const std::function<void(const Scene&)>& look) {
    game.playUntil(
        [&] {
            if (game.scene().hud) {
                look(game.scene());
            }
            return testing::Test::HasFailure();
        },
        speed, time);
}

TEST(Play, EveryRightKeyIsInTheNextSceneWithoutWaitingForATick) {
    TestGame game;
    startText(game, "hello there");
    for (std::size_t typed = 1; const char32_t key : TextView{U"hell"}) {
        game.send(Typed{key});
        EXPECT_EQ(ribbonOf(game).typed, typed++);
    }
    game.send(Typed{U'x'});
    EXPECT_TRUE(ribbonOf(game).slipped);
    game.send(Typed{U'o'});
    EXPECT_EQ(toUtf8(ribbonOf(game).words.front().text), "there");
}

TEST(Play, TheRibbonShowsWhatBackspaceHasTakenBack) {
    TestGame game;
    startText(game, "hello there");
    game.type("hello th");
    game.press(Command::Backspace);
    EXPECT_EQ(ribbonOf(game).takenBack, 1);
    game.press(Command::TakeBackWord, 2);
    EXPECT_EQ(ribbonOf(game).takenBack, 8);
    game.type("e");
    EXPECT_EQ(ribbonOf(game).takenBack, 0);
}

TEST(Play, APauseHidesTheComingWordsAndTheNextRightLetterEndsIt) {
    for (const Stroke& stroke : {Stroke{Command::Escape}, Stroke{Interrupted{}}}) {
        TestGame game;
        startText(game, "jump over it");
        game.type("ju");
        game.send(stroke);
        game.wait(600s);
        EXPECT_TRUE(game.shows("PAUSED"));
        EXPECT_EQ(ribbonOf(game).words.size(), 1U);
        game.type("mp over it");
        EXPECT_EQ(game.count<Crashed>(), 0U);
        EXPECT_NEAR(game.all<RunEnded>().at(0).summary.figures.clock.count(), 2.2, 0.05);
    }
}

TEST(Play, AHiddenWordShowsOnlyWhatWasTypedAndALetterThatWasMissed) {
    TestGame game;
    startText(game, "friend said", true);
    EXPECT_EQ(toUtf8(ribbonOf(game).words.front().text), "friend");
    game.type("fr");
    EXPECT_EQ(toUtf8(ribbonOf(game).words.front().text), "fr····");
    game.type("e");
    EXPECT_EQ(toUtf8(ribbonOf(game).words.front().text), "fri···");
    game.type("iend");
    EXPECT_EQ(toUtf8(ribbonOf(game).finished), "friend");
}

TEST(Play, AFirstRunTeachesItselfAndAWrongLayoutGetsAHint) {
    TestGame game{game::RunRequest{}};
    EXPECT_THAT(toUtf8(ribbonOf(game).hint), HasSubstr("Type to run"));
    EXPECT_TRUE(game.playUntil([&] { return ribbonOf(game).hint.find(U"to jump") != Text::npos; },
                               30_wpm, 30s));
    game.type("кгт");
    EXPECT_THAT(toUtf8(ribbonOf(game).hint), HasSubstr("keyboard layout"));
}

TEST(Play, OneWordOrWordsThatStartLikeSideWordsWorkInEveryMode) {
    for (const char* list : {"one.txt", "same-start.txt"}) {
        for (const Mode mode :
             {Mode::Endless, Mode::Classic, Mode::Sprint, Mode::Daily, Mode::Lessons, Mode::List}) {
            TestGame game{game::RunRequest{
                .mode = mode,
                .words = std::string{QUILLDASH_CHECKOUT "/tests/words/fixtures/"} + list}};
            EXPECT_TRUE(game.playUntil([&] {
                return game.count<WordDone>() > 120 || game.count<RunEnded>() > 0;
            })) << list
                << ' ' << nameOf(mode);
            EXPECT_EQ(game.count<KeyWrong>(), 0U);
        }
    }
}

TEST(Framing, TheHeroStaysInTheWindowAndClearOfTheRibbon) {
    for (const Wpm speed : {12_wpm, 60_wpm, 140_wpm}) {
        for (const Mode mode : {Mode::Endless, Mode::Classic}) {
            TestGame game{game::RunRequest{.mode = mode, .typistSpeed = speed}};
            playAndLook(game, speed, 240s, [&](const Scene& scene) {
                const Vec2 feet = inWindow(scene, scene.stage->hero.place.current);
                SCOPED_TRACE(testing::Message{} << speed.value << " wpm, " << nameOf(mode) << ", "
                                                << scene.stage->time.current.count() << " s");
                EXPECT_GT(feet.x, 40.0);
                EXPECT_LT(feet.x, kPage.width * 0.65);
                EXPECT_GT(feet.y, kHeroHeight.value * scene.stage->camera.zoom.current);
                EXPECT_LT(feet.y, kPage.height - kRibbonClearance + 10.0);
            });
        }
    }
}

TEST(Framing, OnTheSteepSlopeAHazardIsAboveTheRibbonBeforeItsDeadline) {
    TestGame game{game::RunRequest{.mode = Mode::Classic, .pace = 60_wpm}};
    game.playUntil([&] { return ribbonOf(game).words.front().badge.has_value(); });
    while (game.scene().hud->pace.timeLeft > 1s) {
        game.wait(kTick);
    }
    const Scene& scene = game.scene();
    const auto next = std::ranges::find_if(
        scene.obstacles, [](const ThingView& thing) { return thing.badge.has_value(); });
    ASSERT_NE(next, scene.obstacles.end());
    EXPECT_LT(inWindow(scene, next->place.current).y, kPage.height - kRibbonClearance);
}

TEST(Framing, TheCameraRollsInTheCityUnlessMotionIsReduced) {
    const auto rolls = [](std::string_view settings) {
        TestGame game{game::RunRequest{.typistSpeed = 60_wpm, .zone = shippedZone("neon-city")},
                      settings};
        bool rolled = false;
        playAndLook(game, 60_wpm, 40s, [&](const Scene& scene) {
            rolled = rolled || scene.stage->camera.roll.current != Radians{};
        });
        return rolled;
    };
    EXPECT_TRUE(rolls(""));
    EXPECT_FALSE(rolls("[SCREEN]\nreducedmotion = on"));
}

TEST(Camera, KeepsTheHeroInSightAtOnceWhenTheWindowChangesShapeEvenInAPause) {
    for (const bool paused : {false, true}) {
        TestGame game{game::RunRequest{}};
        game.playUntil([] { return false; }, 60_wpm, 3s);
        game.press(Command::Escape, paused ? 1 : 0);
        for (const Vec2 window : {Vec2{1280, 2900}, Vec2{2500, 720}, Vec2{1280, 960}}) {
            game.game().setWindowSize(window);
            game.wait(kTick);
            const Scene& scene = game.scene();
            const Vec2 feet =
                inWindow(scene, scene.stage->hero.place.current) - kPage.centre() + window / 2.0;
            EXPECT_GT(feet.x, window.x * 0.1);
            EXPECT_LT(feet.x, window.x * 0.5);
            EXPECT_GT(feet.y, kHeroHeight.value);
            EXPECT_LT(feet.y, window.y - kRibbonClearance);
            game.wait(1s);
        }
    }
}

TEST(Camera, ScrollsEvenlyAtAnyRefreshRate) {
    using Clock = std::chrono::steady_clock;
    for (const double rate : {60.0, 120.0, 144.0}) {
        TestGame game{game::RunRequest{}};
        std::vector<Vec2> centres;
        for (int tick = 0; tick < 1000; ++tick) {
            if (tick % 25 == 0) {
                game.send(*game.game().screen().suggestion());
            }
            game.wait(kTick);
            const Scene& scene = game.scene();
            const auto late = [&] {
                return Seconds{static_cast<double>(centres.size()) / rate} - kTick * tick;
            };
            while (late() < kTick) {
                const auto now = scene.tickedAt + std::chrono::round<Clock::duration>(late());
                centres.push_back(scene.stage->camera.centre.at(scene.shareAt(now)));
            }
        }
        double judder = 0.0;
        for (std::size_t frame = 2; frame < centres.size(); ++frame) {
            judder += length(centres[frame] - centres[frame - 1] * 2.0 + centres[frame - 2]);
        }
        EXPECT_LT(judder / length(centres.back() - centres.front()), 0.03) << rate << " Hz";
    }
}

TEST(Overlay, ItsContactAndNormalFitItsTileAllTheWayRoundALoop) {
    TestGame game{game::RunRequest{.typistSpeed = 200_wpm, .zone = shippedZone("neon-city")},
                  "[DEBUG]\ngroundcollision = on"};
    bool upsideDown = false;
    playAndLook(game, 200_wpm, 60s, [&](const Scene& scene) {
        const CollisionView& view = *scene.collision;
        const Vec2 along = (view.tileTo - view.tileFrom) / length(view.tileTo - view.tileFrom);
        EXPECT_NEAR(dot(view.contact - view.tileFrom, normalOf(along)), 0.0, 3.0);
        EXPECT_GT(dot(view.normal, normalOf(along)), 0.98);
        upsideDown = upsideDown || view.normal.y > 0.8;
    });
    EXPECT_TRUE(upsideDown);
}

TEST(Sprites, EveryRowOfTheTablesHasOne) {
    std::string sheets = "\n";
    for (const auto& file :
         std::filesystem::directory_iterator{QUILLDASH_CHECKOUT "/assets/sprites"}) {
        sheets += file.path().extension() == ".txt" ? readTextFile(file.path()) : "";
    }
    const auto expectSprite = [&](std::string_view name) {
        const std::string start = '\n' + std::string{name};
        EXPECT_TRUE(sheets.find(start + ' ') != std::string::npos ||
                    sheets.find(start + '-') != std::string::npos)
            << name;
    };
    for (const world::ObstacleSpec& spec : world::kObstacleSpecs) {
        expectSprite(spec.sprite.text);
    }
    for (const world::EnemySpec& spec : world::kEnemySpecs) {
        expectSprite(spec.kind.text);
    }
    for (const world::BossSpec& spec : world::kBossSpecs) {
        expectSprite(spec.kind.text);
    }
}

}  // namespace
}  // namespace qd::screens
