#include <gtest/gtest.h>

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
