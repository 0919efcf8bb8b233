#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "content/zones/zone.hpp"
#include "core/errors.hpp"
#include "core/random.hpp"
#include "core/text/text_file.hpp"
#include "support/temporary_folder.hpp"

namespace qd::content {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view kMoorZone = R"([zone]
title = Misty Moor
order = 5
music = tune
boss = driller
[hazards]
spikes = 2
[piece knoll]
bends = 300 to -10, 400 to 10
[sky]
top = #102030
middle = #405060
low = #708090
horizon = 400
[layer downs]
kind = hills
colour = #00FF00
sprites = tree, tree
[earth]
pattern = strata
tones = #111111, #222222
deep = #000000
[track]
lip = turf
bridge = turf
deck = turf
loop = turf
post = turf
lamp = tree
)";

std::string moorWith(std::string_view old, std::string_view replacement) {
    std::string text{kMoorZone};
    return text.replace(text.find(old), old.size(), replacement);
}

std::vector<Zone> shippedZoneFiles() {
    return loadZones(QUILLDASH_CHECKOUT "/assets/zones");
}

class ZoneFile : public testing::Test {
protected:
    ZoneFile() {
        assets.write("music/tune.ogg", "");
        assets.write("sprites/sheet.txt", "turf 0 0 9 9 0 0 2\ntree 9 0 9 9 0 0 2\n");
    }

    std::vector<Zone> load(std::string_view text) const {
        return loadZones(assets.write("zones/misty-moor.ini", text).parent_path());
    }

    /// Empty if the file loads.
    std::string complaintAbout(std::string_view text) const {
        try {
            load(text);
        } catch (const BadInput& error) {
            return error.what();
        }
        return "";
    }

    TemporaryFolder assets;
};

TEST(ShippedZones, ComeInTheOrderOfTheCycleEachWithItsOwnBossAndMusic) {
    std::vector<std::string> found;
    for (const run::ZoneRules& zone : rulesOf(shippedZoneFiles())) {
        found.push_back(zone.name + " " + std::string{zone.boss.text});
        EXPECT_EQ(zone.music, zone.name);
        EXPECT_GE(zone.pieces.size(), 5U);
    }
    EXPECT_THAT(found, testing::ElementsAre("sunny-coast driller", "sunset-canyon crusher",
                                            "inkwell-marsh smudge", "avalanche-peak frostwing",
                                            "neon-city splitter", "cloud-foundry baron"));
}

TEST(ShippedZones, ThePeakIsSteepAndTheCityRollsThroughBigLoops) {
    const std::vector<Zone> zones = shippedZoneFiles();
    const run::ZoneRules& peak = zones.at(3).rules;
    const auto commonest = std::ranges::max_element(peak.pieces, {}, &run::TerrainPiece::weight);
    EXPECT_EQ(commonest->bends.back().slope, run::kSteepestSlope);
    EXPECT_FALSE(peak.hasForks);
    EXPECT_TRUE(zones.at(4).rules.cameraRolls);
    EXPECT_GT(zones.at(4).rules.loopRadius, zones.at(0).rules.loopRadius);
}

TEST_F(ZoneFile, AHeadingWithNothingUnderItIsPassedOver) {
    const Zone zone = load(moorWith("[sky]", "[notes]\n[piece]\n[sky]")).at(0);
    EXPECT_EQ(zone.rules.pieces.size(), 1);
}

TEST_F(ZoneFile, AddingAZoneIsAddingAFile) {
    assets.write("zones/the-first.ini", moorWith("order = 5", "order = 1"));

    const std::vector<Zone> zones = load(kMoorZone);

    ASSERT_EQ(zones.size(), 2U);
    EXPECT_EQ(zones[0].rules.name, "the-first");
    const auto& [rules, look] = zones[1];
    EXPECT_EQ(rules.name, "misty-moor");
    EXPECT_EQ(rules.title, "Misty Moor");
    EXPECT_EQ(rules.hazards.at(0).kind.text, "spikes");
    EXPECT_EQ(rules.hazards.at(0).weight, 2.0);
    EXPECT_EQ(rules.pieces.at(0).bends.at(1).length, 400_px);
    EXPECT_EQ(rules.pieces.at(0).bends.at(0).slope, degrees(-10));
    EXPECT_EQ(look.sky.middle, rgb(0x405060));
    EXPECT_EQ(look.layers.at(0).kind, LayerKind::Hills);
    EXPECT_EQ(look.layers.at(0).light, rgb(0x00FF00));
    EXPECT_THAT(look.earth.tones, testing::ElementsAre(rgb(0x111111), rgb(0x222222)));
}

TEST_F(ZoneFile, TheHiddenFilesThatAMacLeavesArePassedOver) {
    constexpr std::string_view kAppleDouble{"\0\5\26\7", 4};
    assets.write("zones/._misty-moor.ini", kAppleDouble);
    assets.write("sprites/._sheet.txt", kAppleDouble);

    EXPECT_EQ(load(kMoorZone).size(), 1);
}

TEST_F(ZoneFile, CapitalsIndentsAndWindowsLineEndsChangeNothing) {
    std::string text = "\xEF\xBB\xBF";
    for (const std::string_view line : linesOf(kMoorZone)) {
        std::string loud{line};
        std::ranges::transform(loud, loud.begin(), ::toupper);
        text += "  " + loud + " \r\n\r\n";
    }

    const Zone zone = load(text).at(0);

    EXPECT_EQ(zone.rules.boss.text, "driller");
    EXPECT_EQ(zone.rules.music, "tune");
    EXPECT_EQ(zone.rules.pieces.at(0).bends.size(), 2U);
    EXPECT_EQ(zone.look.track.lip, "turf");
}

TEST_F(ZoneFile, AMistakeIsShownWithItsLineAndWhatIsAllowed) {
    struct Mistake {
        std::string_view right;
        std::string_view wrong;
        std::string_view line;
        std::string_view help;
    };
    for (const auto& [right, wrong, line, help] : {
             Mistake{"music = tune", "music = song", "4", "one of tune"},
             Mistake{"driller", "dragon", "5", "crusher"},
             Mistake{"spikes = 2", "spkes = 2", "7", "perhaps spikes"},
             Mistake{"spikes = 2", "spikes = 0", "7", "from 0.01 to 100"},
             Mistake{"spikes = 2", "spikes = 2\nspikes = 3", "8", "given twice"},
             Mistake{"400 to 10", "400 to 80", "9", "from -30 to 45"},
             Mistake{"400 to 10", "400", "9", "400 to -12"},
             Mistake{"[sky]", "surface = loop\n[sky]", "10", "ground, bridge, tunnel"},
             Mistake{"[sky]", "[skye]", "10", "perhaps sky"},
             Mistake{"horizon = 400", "", "10", "horizon = ..."},
             Mistake{"#405060", "#40506", "12", "such as #FF8445"},
             Mistake{"horizon = 400", "horizon = nan", "14", "from 100 to 720"},
             Mistake{"hills", "lava", "16", "mountains"},
             Mistake{"tree, tree", "tree, trea", "18", "perhaps tree"},
             Mistake{"#111111, #222222", ",", "21", "needs a value"},
             Mistake{"[track]", "[sky]\ntop = #000000\n[track]", "23", "already on line 10"},
             Mistake{"spikes = 2", "", "1", "[hazards]"},
         }) {
        EXPECT_THAT(complaintAbout(moorWith(right, wrong)),
                    AllOf(HasSubstr("misty-moor.ini:" + std::string{line} + ":"), HasSubstr(help)));
    }
}

TEST_F(ZoneFile, AFolderWithoutZonesIsRefused) {
    EXPECT_THROW(loadZones(assets.path() / "zones"), BadInput);
}

TEST_F(ZoneFile, AnyDamageEitherLeavesAPlayableZoneOrNamesTheFile) {
    constexpr std::array kScraps{""sv,  "\n"sv, "="sv,     "["sv,    "]"sv,  ","sv,    "-"sv,
                                 "#"sv, "0"sv,  "1e999"sv, " to "sv, "\0"sv, "\xFF"sv, "é"sv};
    Random random{Seed{3}};
    int loaded = 0;
    for (int attempt = 0; attempt < 300; ++attempt) {
        std::string text{kMoorZone};
        for (std::size_t cuts = 1 + random.below(3); cuts > 0; --cuts) {
            text.replace(random.below(text.size()), random.below(6), random.pick(kScraps));
        }
        if (const std::string complaint = complaintAbout(text); !complaint.empty()) {
            ASSERT_THAT(complaint, HasSubstr("misty-moor.ini")) << text;
            continue;
        }
        ++loaded;
        const Zone zone = load(text).at(0);
        ASSERT_FALSE(zone.rules.hazards.empty() || zone.look.earth.tones.empty()) << text;
        for (const run::Bend& bend : zone.rules.pieces.at(0).bends) {
            ASSERT_TRUE(bend.length > 0_px && bend.slope <= run::kSteepestSlope) << text;
        }
    }
    EXPECT_GT(loaded, 0);
}

}  // namespace
}  // namespace qd::content
