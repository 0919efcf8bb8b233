#include <gtest/gtest.h>

#include "content/zones/zone.hpp"
#include "render/renderer.hpp"
#include "render/software/damage.hpp"
#include "render/software/rasteriser.hpp"
#include "screens/playing.hpp"

namespace qd::screens::stage {
namespace {

constexpr int kPaneWidth = 645;
constexpr int kPaneHeight = 363;
constexpr Vec2 kPane{kPaneWidth, kPaneHeight};

/// A window that keeps its pixels.
class Pane {
public:
    void draw(const render::Drawing& drawing) {
        damage_.remember(drawing);
        rasteriser_.fill(drawing, [this](const render::Band& band) { copy(band); });
    }

    /// Returns the share of the pixels that it filled.
    double drawChanges(const render::Drawing& drawing) {
        double filled = 0.0;
        rasteriser_.fill(drawing, damage_.follow(drawing), [&](const render::Band& band) {
            copy(band);
            filled += band.rows.count() * band.columns.count();
        });
        return filled / (kPane.x * kPane.y);
    }

    const std::vector<render::Pixel>& pixels() const { return pixels_; }

private:
    void copy(const render::Band& band) {
        for (int y = band.rows.top; y < band.rows.bottom; ++y) {
            std::copy_n(band.row(y), band.columns.count(),
                        pixels_.begin() + std::ptrdiff_t{y} * kPaneWidth + band.columns.left);
        }
    }

    render::Damage damage_;
    render::Rasteriser rasteriser_;
    std::vector<render::Pixel> pixels_ =
        std::vector<render::Pixel>(std::size_t{kPaneWidth} * kPaneHeight);
};

/// Over rows of two panes. A gradient that starts at another pixel may round another way.
int pixelsUnlike(const std::vector<render::Pixel>& one, const std::vector<render::Pixel>& other,
                 render::Rows rows = {0, kPaneHeight}) {
    int unlike = 0;
    const render::Pixel* a = one.data() + std::ptrdiff_t{rows.top} * kPaneWidth;
    const render::Pixel* b = other.data() + std::ptrdiff_t{rows.top} * kPaneWidth;
    for (int left = rows.count() * kPaneWidth; left > 0; --left, ++a, ++b) {
        const auto apart = [&](unsigned shift) {
            return std::abs(static_cast<int>(*a >> shift & 255U) -
                            static_cast<int>(*b >> shift & 255U)) > 2;
        };
        unlike += *a != *b && (apart(0) || apart(8) || apart(16)) ? 1 : 0;
    }
    return unlike;
}

class KeyBetweenFrames : public testing::Test {
protected:
    render::Renderer newRenderer() {
        const game::Folders& folders = game.context().folders;
        return {folders.assets, game.context().fonts,
                looksOf(content::loadZones(folders.assets / "zones"))};
    }

    void pass(Seconds time) {
        game.wait(time);
        now += std::chrono::round<std::chrono::steady_clock::duration>(time);
    }

    /// As the update thread publishes them.
    void publish() {
        scene = game.scene();
        scene.tickedAt = now;
        events = std::exchange(game.game().events(), {});
    }

    void paintWhole() {
        publish();
        pane.draw(renderer.paint(kPane, scene, events, now));
    }

    /// Returns the share of the pane that the key had filled again.
    double showKey(char32_t key) {
        game.send(Typed{key});
        publish();
        const render::Drawing* drawing = renderer.amend(kPane, scene, events, now);
        if (drawing == nullptr) {
            ADD_FAILURE() << "the key needed a whole frame";
            return 1.0;
        }
        const double share = pane.drawChanges(*drawing);
        reference.draw(*drawing);
        EXPECT_EQ(pixelsUnlike(pane.pixels(), reference.pixels()), 0);
        return share;
    }

    TestGame game{game::RunRequest{.zone = ZoneId{4}, .seed = Seed{1}},
                  "[DEBUG]\nlatencypatch = on\n"};
    render::Renderer renderer = newRenderer();
    std::chrono::steady_clock::time_point now;
    Scene scene;
    Events events;
    Pane pane;
    Pane reference;
};

TEST_F(KeyBetweenFrames, FillingOnlyItsChangesGivesThePictureOfAWholeFill) {
    constexpr int kKeys = 30;
    double filled = 0.0;
    for (int key = 0; key < kKeys; key += 2) {
        pass(160ms);
        paintWhole();
        pass(kTick);
        filled += showKey(key % 6 == 4 ? U'#' : nextKeyOf(game));
        filled += showKey(nextKeyOf(game));
    }
    EXPECT_LT(filled / kKeys, 0.3);
}

TEST_F(KeyBetweenFrames, ItsLetterAndTheLatencyPatchChangeTogetherAndTheStageDoesNotMove) {
    typeRibbonFor(game, 5s);
    while (game.scene().hud.value().ribbon.typed != 1) {
        typeRibbonFor(game, 200ms);
    }
    game.game().events().clear();
    paintWhole();
    const std::vector before = pane.pixels();
    game.wait(kTick);
    showKey(nextKeyOf(game));

    EXPECT_EQ(pixelsUnlike(before, pane.pixels(), {0, 1}), 16);
    EXPECT_GT(pixelsUnlike(before, pane.pixels(), {280, kPaneHeight}), 30);
    EXPECT_EQ(pixelsUnlike(before, pane.pixels(), {150, 220}), 0);
}

TEST_F(KeyBetweenFrames, TheWordThatABossWearsShowsItAtOnce) {
    publish();
    scene.hud.reset();
    scene.stage.value().tags = {{.text = U"swift", .place = scene.stage.value().hero.place}};
    pane.draw(renderer.paint(kPane, scene, {}, now));
    const std::vector before = pane.pixels();

    scene.stage.value().tags.front().typed = 1;
    pane.drawChanges(*renderer.amend(kPane, scene, {}, now));
    EXPECT_GT(pixelsUnlike(before, pane.pixels()), 10);
}

TEST_F(KeyBetweenFrames, TheStagesNextFrameIsAsIfItHadNeverBeenShown) {
    render::Renderer unhurried = newRenderer();
    typeRibbonFor(game, 5s);
    Events sinceFrame;
    for (int frame = 0; frame < 40; ++frame) {
        pass(80ms);
        publish();
        scene.hud.reset();
        sinceFrame.insert(sinceFrame.end(), events.begin(), events.end());
        const auto& one = renderer.paint(kPane, scene, events, now).vertices;
        const auto& other = unhurried.paint(kPane, scene, sinceFrame, now).vertices;
        // Their glyphs were made in another order, so the texels differ.
        const auto areAlike = [](const sf::Vertex& a, const sf::Vertex& b) {
            return a.position == b.position && a.color == b.color;
        };
        ASSERT_TRUE(std::ranges::equal(one, other, areAlike)) << frame;

        game.send(Typed{nextKeyOf(game)});
        pass(80ms);
        publish();
        sinceFrame = events;
        ASSERT_NE(renderer.amend(kPane, scene, events, now), nullptr);
    }
}

TEST_F(KeyBetweenFrames, AnotherSizeOrScreenNeedsAWholeFrame) {
    paintWhole();
    EXPECT_EQ(renderer.amend({640.0, 360.0}, scene, {}, now), nullptr);

    game.press(Command::Escape);
    game.click("Restart");
    publish();
    EXPECT_EQ(renderer.amend(kPane, scene, events, now), nullptr);
}

TEST_F(KeyBetweenFrames, MenusAreRightFromTheirChangesAlone) {
    paintWhole();
    const auto expectRightPicture = [this] {
        publish();
        const render::Drawing& drawing = renderer.paint(kPane, scene, events, now);
        pane.drawChanges(drawing);
        reference.draw(drawing);
        EXPECT_EQ(pixelsUnlike(pane.pixels(), reference.pixels()), 0) << game.screenName();
    };
    using enum Command;
    for (const Command key :
         {Escape, Down, Down, Down, Enter, Down, Down, Tab, Down, Tab, Escape, Escape}) {
        game.press(key);
        expectRightPicture();
    }
}

}  // namespace
}  // namespace qd::screens::stage
