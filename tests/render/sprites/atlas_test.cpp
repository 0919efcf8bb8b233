#include "render/sprites/atlas.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "core/scratch_folder.hpp"
#include "core/text/text_file.hpp"
#include "scene/world_view.hpp"

namespace qd::render {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::array kOtherRunners{Runner::Pip, Runner::Moss, Runner::Juno};

class ShippedSheets : public testing::Test {
protected:
    /// `run-1`, `face` and so on.
    static std::vector<std::string> quillsPictures() {
        const std::string index = readTextFile(QUILLDASH_CHECKOUT "/assets/sprites/play.txt");
        constexpr std::string_view kStart = "hero-";
        std::vector<std::string> names;
        for (const std::string_view line : linesOf(index)) {
            if (line.starts_with(kStart)) {
                names.emplace_back(line.substr(0, line.find(' ')).substr(kStart.size()));
            }
        }
        return names;
    }

    std::size_t differentFramesOf(std::string_view runner, std::string_view pose) const {
        std::set<CellId> cells;
        for (const Sprite& frame : atlas.animation(runner, pose).frames) {
            cells.insert(frame.cell);
        }
        return cells.size();
    }

    void expectAllOfQuillsPoses(std::string_view form) const {
        SCOPED_TRACE(form);
        const std::vector<std::string> pictures = quillsPictures();
        ASSERT_GT(pictures.size(), namesOf(Pose{}).size());
        for (const std::string& picture : pictures) {
            EXPECT_EQ(atlas.sprite(form, picture).sheet->name(), form) << picture;
        }
        for (const std::string_view pose : namesOf(Pose{})) {
            EXPECT_EQ(differentFramesOf(form, pose), differentFramesOf("hero", pose)) << pose;
        }
    }

    Atlas atlas{QUILLDASH_CHECKOUT "/assets/sprites"};
};

TEST_F(ShippedSheets, EachRunnerHasEveryFrameOfQuillsInBothFormsOnSheetsOfTheirOwn) {
    for (const Runner runner : kOtherRunners) {
        expectAllOfQuillsPoses(artOf(runner));
        expectAllOfQuillsPoses(artOf(runner, true));
        for (const char* large : {"portrait-idle", "portrait-cheer", "portrait-sad"}) {
            EXPECT_EQ(atlas.sprite(portraitOf(runner, large)).sheet->name(), artOf(runner));
        }
    }
}

TEST_F(ShippedSheets, AMenuOfRunnersAndTrailsNeedsOneSmallSheet) {
    std::set<std::string> sheets;
    for (const std::string_view runner : namesOf(Runner{})) {
        sheets.insert(atlas.sprite("portrait", runner).sheet->name());
    }
    for (const Runner runner : kOtherRunners) {
        sheets.insert(atlas.sprite("stand", nameOf(runner)).sheet->name());
    }
    for (const std::string_view trail : namesOf(Trail{})) {
        if (trail != nameOf(Trail::None)) {
            sheets.insert(atlas.sprite("trail", trail).sheet->name());
        }
    }
    EXPECT_THAT(sheets, ElementsAre("portraits"));
}

TEST_F(ShippedSheets, OnlyThoseThatAreNamedAreDecoded) {
    atlas.prepare("mos");
    atlas.prepare("nobody", "run");
    EXPECT_THAT(atlas.sheetsIn(Demand::Foreseen), ElementsAre("play", "scenery"));

    atlas.prepare("moss", "run");
    EXPECT_THAT(atlas.sheetsIn(Demand::Foreseen), ElementsAre("moss", "play", "scenery"));

    atlas.prepare("moss");
    EXPECT_THAT(atlas.sheetsIn(Demand::Foreseen),
                ElementsAre("moss", "moss-super", "play", "scenery"));
    EXPECT_THAT(atlas.sheetsIn(Demand::Sudden), IsEmpty());
}

TEST_F(ShippedSheets, ASpriteThatWasNotForeseenIsStillDrawn) {
    const Sprite& pip = atlas.sprite("stand-pip");
    EXPECT_GT(pip.sheet->full(pip.cell).height(), 100);
    EXPECT_THAT(atlas.sheetsIn(Demand::Sudden), ElementsAre("portraits"));
}

TEST(SheetFolder, TheHiddenFilesThatAMacLeavesAreNotSheets) {
    const ScratchFolder folder;
    replaceTextFile(folder.path() / "extra.txt", "ring 0 0 4 4 2 2 2\n");
    replaceTextFile(folder.path() / "._extra.txt", "Mac OS X\n");
    EXPECT_THAT(Atlas{folder.path()}.sheetsIn(Demand::None), ElementsAre("extra"));
}

TEST(PackedBitmap, UnpacksToThePremultipliedPixelsOfItsPartOfASheet) {
    // Wider than the longest run, and a pixel narrower than the sheet.
    constexpr int kWide = 600;
    std::vector<std::array<std::uint8_t, 4>> sheet(std::size_t{2} * (kWide + 1), {9, 9, 9, 0});
    std::fill_n(sheet.begin() + 1, kWide, std::array<std::uint8_t, 4>{255, 0, 51, 255});
    sheet.at(kWide + 3) = {255, 100, 0, 51};

    std::vector<Pixel> wanted(std::size_t{2} * kWide);
    std::fill_n(wanted.begin() + 1, kWide - 1, 0xFFFF0033);
    wanted.at(kWide + 2) = 0x33331400;
    const auto* rgba = reinterpret_cast<const std::uint8_t*>(sheet.data());
    const Bitmap bitmap = PackedBitmap{rgba, kWide + 1, kWide, 2}.unpacked();
    EXPECT_TRUE(std::ranges::equal(bitmap.pixels(), wanted));
}

}  // namespace
}  // namespace qd::render
