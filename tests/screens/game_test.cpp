#include <gmock/gmock.h>

#include "screens/test_game.hpp"

namespace qd::screens {
namespace {

TEST(LatencyPatch, FlipsOnEachCharacterAndOnNoOtherKey) {
    TestGame game{game::RunRequest{}, "[DEBUG]\nlatencypatch = on\n"};
    EXPECT_EQ(game.scene().presentation.latencyPatch, false);
    game.send(Typed{U'x'});
    game.press(Command::Backspace);
    EXPECT_EQ(game.scene().presentation.latencyPatch, true);
    game.send(Typed{U' '});
    EXPECT_EQ(game.scene().presentation.latencyPatch, false);
}

Stroke arbitraryStroke(Random& random, const Screen& screen) {
    constexpr TextView kCharacters = U"etaoinsr QZ09.'é\u0301ßЖ中😀\uFFFF";
    const double kind = random.unit();
    if (const auto wanted = screen.suggestion(); wanted && kind < 0.4) {
        return *wanted;
    }
    if (kind < 0.6) {
        return Typed{random.pick(kCharacters)};
    }
    if (kind < 0.8) {
        return static_cast<Command>(random.below(namesOf(Command{}).size()));
    }
    if (kind < 0.99) {
        return Pointer{static_cast<Gesture>(random.below(5)),
                       {random.between(-50.0, 1330.0), random.between(-50.0, 770.0)}};
    }
    return Interrupted{};
}

class EveryScreen : public testing::TestWithParam<const char*> {};

TEST_P(EveryScreen, SurvivesArbitraryKeysAndAlwaysShowsSomething) {
    TestGame game;
    Random random{Seed{11}};
    for (int stroke = 0; stroke < 2000; ++stroke) {
        if (game.game().isOver()) {
            game.restart();
        }
        // The keys may have chosen another language, in which the item has another name.
        if (game.screenName() == "title" && tr("Quit") != U"Quit") {
            game.context().settingsFile.change("language", "en");
            game.restart();
        }
        if (game.screenName() == "title" && random.chance(0.5)) {
            game.choose(GetParam());
        }
        const Scene& scene = game.scene();
        ASSERT_TRUE(scene.stage || !scene.widgets.empty()) << game.screenName();
        game.send(arbitraryStroke(random, game.game().screen()));
        game.wait(random.chance(0.02) ? 3000ms : 40ms);
    }
}

INSTANTIATE_TEST_SUITE_P(OpenedFromTheTitle, EveryScreen,
                         testing::Values("Play", "Adventure", "Typing test", "Race", "Daily run",
                                         "Lessons", "Word lists", "Classic", "Prism", "Progress",
                                         "Profile", "Options"),
                         [](const auto& item) {
                             const std::string label = item.param;
                             return label.substr(0, label.find(' '));
                         });

}  // namespace
}  // namespace qd::screens
