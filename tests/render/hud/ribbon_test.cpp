#include <gtest/gtest.h>

#include <set>

#include "fonts/fonts.hpp"
#include "media/pictures.hpp"
#include "render/hud/ribbon/layout.hpp"
#include "render/hud/style.hpp"
#include "render/image_of.hpp"
#include "render/renderer.hpp"
#include "scene/zone_look.hpp"

namespace qd::render {
namespace {

/// Paints a ribbon of one word in a window of the page's size.
class RibbonPicture : public testing::TestWithParam<bool> {
protected:
    /// The brightness of each pixel of one letter's cell, under the caret's head.
    std::vector<int> cellOf(TextView word, std::size_t letter) {
        Scene scene;
        scene.presentation.dyslexicFont = GetParam();
        scene.hud.emplace().ribbon.words = {{.text = U"x" + Text{word}}};
        const sf::Image image = imageOf(renderer_.paint({1280, 720}, scene, {}, {}));
        const Rect area = LowerHud::in({kPage.width, kPage.height}, Percent{100.0}).ribbon;
        const RibbonMetrics metrics{area, 1.0, Percent{100.0}};
        const double left = metrics.left() + metrics.cell() * static_cast<double>(letter + 1);
        std::vector<int> pixels;
        for (int y = 20; y < 62; ++y) {
            for (int x = 1; x < static_cast<int>(metrics.cell()) - 1; ++x) {
                pixels.push_back(media::pixelOf(image, static_cast<unsigned>(left + x),
                                                static_cast<unsigned>(area.top + y))
                                     .r);
            }
        }
        return pixels;
    }

    static int unlikePixels(const std::vector<int>& one, const std::vector<int>& other) {
        int unlike = 0;
        for (std::size_t index = 0; index < one.size(); ++index) {
            unlike += std::abs(one[index] - other[index]) > 100 ? 1 : 0;
        }
        return unlike;
    }

private:
    Renderer renderer_{QUILLDASH_CHECKOUT "/assets", fonts::fontFilesIn(QUILLDASH_FONTS), {}};
};

TEST_P(RibbonPicture, LettersThatLookAlikeAreDistinct) {
    const TextView letters = U"Il1O0|";
    for (std::size_t one = 0; one < letters.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            EXPECT_GT(unlikePixels(cellOf(letters, one), cellOf(letters, other)), 12)
                << one << " and " << other;
        }
    }
}

TEST_P(RibbonPicture, SignsMakeNoLigatures) {
    for (const TextView pair : {U"->", U"!="}) {
        EXPECT_EQ(unlikePixels(cellOf(pair, 0), cellOf(pair.substr(0, 1), 0)), 0);
        EXPECT_EQ(unlikePixels(cellOf(pair, 1), cellOf(pair.substr(1), 0)), 0);
    }
}

INSTANTIATE_TEST_SUITE_P(MonoAndDyslexic, RibbonPicture, testing::Bool());

/// The letters of `alphabet` that are drawn for the ribbon, at least in part.
Text lettersShown(const RibbonView& ribbon, Percent textSize, TextView alphabet,
                  Renderer& renderer) {
    Scene scene;
    scene.presentation.textSize = textSize;
    scene.hud.emplace().ribbon = ribbon;
    const Rect area = LowerHud::in({kPage.width, kPage.height}, textSize).ribbon;
    Text shown;
    renderer.watchText([&](TextView text, Rect box) {
        if (text.size() == 1 && alphabet.find(text) != TextView::npos &&
            box.left >= area.left + 8.0 && box.right() <= area.right() - 14.0) {
            shown += text;
        }
    });
    renderer.paint({1280, 720}, scene, {}, {});
    renderer.watchText({});
    return shown;
}

TEST(RibbonEnds, AWordIsShownWholeOrNotAtAll) {
    Renderer renderer{QUILLDASH_CHECKOUT "/assets", fonts::fontFilesIn(QUILLDASH_FONTS), {}};
    for (const Percent textSize : {Percent{100.0}, Percent{200.0}}) {
        std::set<Text> atTheRight;
        for (std::size_t letters = 15; letters < 50; ++letters) {
            RibbonView ribbon;
            ribbon.words = {{.text = Text(letters, U'x')}, {.text = U"hello"}};
            atTheRight.insert(lettersShown(ribbon, textSize, U"helo", renderer));
        }
        EXPECT_EQ(atTheRight, (std::set<Text>{U"", U"hello"}));
    }
    std::set<std::size_t> missingAtTheLeft;
    for (std::size_t letters = 1; letters < 20; ++letters) {
        RibbonView ribbon;
        ribbon.words = {{.text = U"x"}};
        ribbon.finished = Text(letters, U'o');
        const std::size_t shown = lettersShown(ribbon, Percent{100.0}, U"o", renderer).size();
        EXPECT_TRUE(shown == 0 || shown == letters) << shown << " of " << letters;
        missingAtTheLeft.insert(letters - shown);
    }
    EXPECT_TRUE(missingAtTheLeft.contains(0) && missingAtTheLeft.contains(19));
}

TEST(RibbonStamp, AGradeDoesNotOutliveItsRun) {
    Renderer renderer{QUILLDASH_CHECKOUT "/assets", fonts::fontFilesIn(QUILLDASH_FONTS), {}};
    int stamps = 0;
    renderer.watchText([&](TextView text, Rect /*box*/) { stamps += text == U"GOOD" ? 1 : 0; });
    Scene scene;
    RibbonView& ribbon = scene.hud.emplace().ribbon;
    ribbon.words = {{.text = U"next"}};
    ribbon.wordNumber = 1;
    renderer.paint({1280, 720}, scene, {WordDone{.grade = Grade::Good}}, {});
    EXPECT_EQ(stamps, 1);
    ribbon.wordNumber = 0;
    renderer.paint({1280, 720}, scene, {}, {});
    EXPECT_EQ(stamps, 1);
}

TEST(RibbonLayout, TheLongestEntryFitsAnyWindowAtAnyTextSize) {
    for (const Vec2 pixels : {Vec2{1, 700}, Vec2{1300, 1}, Vec2{320, 240}, Vec2{800, 600},
                              Vec2{1280, 720}, Vec2{2560, 1080}}) {
        for (const double size : {50.0, 100.0, 200.0}) {
            const Viewport viewport = Viewport::of(pixels);
            const RibbonMetrics metrics{LowerHud::in(viewport.size, Percent{size}).ribbon,
                                        viewport.scale, Percent{size}};
            EXPECT_LE(metrics.left() + metrics.width(64), metrics.right());
        }
    }
}

TEST(RibbonLayout, TwoHundredPercentIsTwiceTheSize) {
    const auto letterAt = [](Percent size) {
        const Rect ribbon = LowerHud::in({kPage.width, kPage.height}, size).ribbon;
        const double cell = RibbonMetrics{ribbon, 10.0, size}.cell();
        EXPECT_GT(ribbon.height, 1.3 * cell / fonts::kCellWidth);
        return cell;
    };
    EXPECT_DOUBLE_EQ(letterAt(Percent{200.0}), 2.0 * letterAt(Percent{100.0}));
}

}  // namespace
}  // namespace qd::render
