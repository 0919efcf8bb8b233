#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "render/renderer.hpp"
#include "screens/layout_faults.hpp"
#include "screens/playing.hpp"
#include "screens/progress/screen.hpp"
#include "screens/typing_test/screen.hpp"
#include "support/stretched.hpp"

namespace qd::screens {
namespace {

constexpr std::string_view kLinesIni = "[SCREEN]\ntext = lines\n";

LinesView linesIn(TestGame& game) {
    return game.scene().hud.value().lines.value();
}

TEST(StillLines, NoWordMovesAlongItsRowInAnyMode) {
    using enum Mode;
    for (const Mode mode : {Sprint, Endless, Classic, Daily, List}) {
        TestGame game{game::RunRequest{.mode = mode}, kLinesIni};
        // Each word's row of the whole text, and its column.
        std::map<std::size_t, std::pair<std::size_t, std::size_t>> places;
        for (int key = 0; key < 240 && game.screenName() == "play"; ++key) {
            const LinesView lines = linesIn(game);
            const std::size_t current = game.scene().hud.value().ribbon.wordNumber;
            const std::size_t top = lines.caretRowNumber - lines.words.at(lines.caretWord).row;
            ASSERT_LE(lines.caretRowNumber - top, 1);
            for (const LineWord& word : lines.words) {
                ASSERT_LE(word.column + word.word.letters(), lines.frame.columns);
                const std::pair place{top + word.row, word.column};
                ASSERT_TRUE(!word.ahead ||
                            places.emplace(current + *word.ahead, place).first->second == place)
                    << nameOf(mode) << ' ' << toUtf8(word.word.text);
            }
            game.playUntil([] { return false; }, 150_wpm, 80ms);
        }
        EXPECT_GE(places.rbegin()->second.first, 3) << nameOf(mode);
    }
}

TEST(StillLines, TheCaretWaitsForTheSpaceAndFollowsBackspace) {
    TestGame game{game::RunRequest{.mode = Mode::Sprint}, kLinesIni};
    const Text first = linesIn(game).words.at(0).word.text;
    const auto caret = [&] {
        return std::pair{linesIn(game).caretWord, linesIn(game).caretLetter};
    };
    game.type(toUtf8(first));
    EXPECT_THAT(caret(), testing::Pair(0, first.size()));
    game.type(" ");
    EXPECT_THAT(caret(), testing::Pair(1, 0));
    game.press(Command::Backspace, 2);
    EXPECT_THAT(caret(), testing::Pair(0, first.size() - 1));
}

TEST(PlainView, HasThreeFullLinesNoStageAndNoCrash) {
    TestGame game{game::RunRequest{.mode = Mode::Sprint, .pace = 200_wpm}, kLinesIni};
    const LinesView lines = linesIn(game);
    EXPECT_EQ(lines.words.back().row, 2);
    EXPECT_GT(lines.words.back().column, lines.frame.columns * 2 / 3);
    EXPECT_FALSE(lines.words.back().word.veiled);
    EXPECT_FALSE(game.scene().stage);
    game.playUntil([] { return false; }, 20_wpm, 20s);
    EXPECT_EQ(game.count<Crashed>() + game.count<RingTaken>(), 0);

    game.context().settingsFile.unsaved().groundCollision = true;
    EXPECT_TRUE(game.scene().collision);
    game.press(Command::Escape);
    EXPECT_EQ(linesIn(game).words.back().ahead, 0);
}

TEST(PlainView, ItsCaretGlidesToItsPlace) {
    TestGame game{game::RunRequest{.mode = Mode::Sprint}, kLinesIni};
    render::Renderer renderer{game.context().folders.assets, game.context().fonts, {}};
    const auto caretAt = [&](Millis time) {
        float left = 1e6F;
        const auto& drawing = renderer.paint({kPage.width, kPage.height}, game.scene(), {},
                                             std::chrono::steady_clock::time_point{time});
        for (const sf::Vertex& corner : drawing.vertices) {
            const Colour colour{corner.color.r, corner.color.g, corner.color.b, corner.color.a};
            left = colour == palette::kOrange ? std::min(left, corner.position.x) : left;
        }
        return left;
    };
    const float before = caretAt(0ms);
    game.send(Typed{nextKeyOf(game)});
    const float onItsWay = caretAt(16ms);
    const float after = caretAt(500ms);
    EXPECT_NEAR(after - before, 18.0, 1.0);
    EXPECT_GT(onItsWay, before + 3.0F);
    EXPECT_LT(onItsWay, after - 3.0F);
}

class TestLayout : public testing::TestWithParam<std::tuple<int, const char*>> {
protected:
    TestLayout() { setLanguage(stretched); }
    void TearDown() override {
        setLanguage(english);
        EXPECT_THAT(faults.all(), testing::IsEmpty());
    }

    void lookAfter(Command key, int times = 1) {
        for (int time = 0; time < times; ++time) {
            game.press(key);
            faults.inspect(game.scene());
        }
    }

    TestGame game{{},
                  fmt::format("[SCREEN]\ntextsize = {}\nfont = {}\nreducedmotion = on\n",
                              std::get<0>(GetParam()), std::get<1>(GetParam()))};
    LayoutFaults faults;
};

TEST_P(TestLayout, TheStartersTheLineTheResultsAndTheProgressFit) {
    game.open(typing_test::open(game.context(), {.mode = Mode::Sprint}));
    lookAfter(Command::Down, 6);
    lookAfter(Command::Enter);
    // Every value of every group, over the stage and then in the plain view.
    for (int round = 0; round < 2; ++round) {
        for (const int values : {3, 5, 1, 1, 1, 1, 1}) {
            lookAfter(Command::Down, values);
            lookAfter(Command::Right);
        }
        game.press(Command::Left, round == 0 ? 0 : 1);
    }
    lookAfter(Command::Down);
    for (int key = 0; game.screenName() == "play"; ++key) {
        game.type(key % 9 == 8 ? "#" : "", 0s);
        game.playUntil([] { return false; }, 120_wpm, 100ms);
        lookAfter(Command::Home, key % 40 == 0 ? 1 : 0);
    }
    game.wait(1s);
    lookAfter(Command::Down, 48);
    game.open(progress::open(game.context()));
    lookAfter(Command::Right, 2);
    lookAfter(Command::Down, 24);
}

INSTANTIATE_TEST_SUITE_P(Stretched, TestLayout,
                         testing::Combine(testing::Values(100, 120, 200),
                                          testing::Values("mono", "dyslexic")));

}  // namespace
}  // namespace qd::screens
