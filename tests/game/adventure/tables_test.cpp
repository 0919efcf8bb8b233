#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/text/text_file.hpp"
#include "game/adventure/winnings.hpp"
#include "run/cards/table.hpp"

namespace qd::game {
namespace {

std::set<std::string> shippedSprites() {
    std::set<std::string> names;
    for (const auto& file :
         std::filesystem::directory_iterator{QUILLDASH_CHECKOUT "/assets/sprites"}) {
        const std::string text = file.path().extension() == ".txt" ? readTextFile(file.path()) : "";
        for (const std::string_view line : linesOf(text)) {
            names.emplace(line.substr(0, line.find(' ')));
        }
    }
    return names;
}

TEST(MissionTable, HasSixtyOrMoreWithNamesOfTheirOwnAndArt) {
    const std::set<std::string> sprites = shippedSprites();
    const auto hasArt = [&sprites](const std::string& name) {
        return sprites.contains(name) || sprites.contains(name + "-1");
    };
    std::set<std::string_view> names;
    for (const MissionSpec& mission : missionSpecs()) {
        EXPECT_TRUE(names.insert(mission.name.text).second) << mission.name.text;
        EXPECT_TRUE(hasArt(std::string{mission.icon})) << mission.icon;
    }
    EXPECT_GE(names.size(), 60);
    for (const UnlockSpec& unlock : unlockSpecs()) {
        EXPECT_TRUE(hasArt(unlock.sprite())) << unlock.sprite();
    }
}

TEST(UnlockTable, LocksHalfOfEachFamilyOfCardsAtFirst) {
    run::RunSetup setup{.rules = {.extras = true}};
    equip(setup, {});
    std::map<CardFamily, int> starters;
    for (const run::CardSpec& card : run::kCardSpecs) {
        starters[card.family] += std::ranges::count(setup.lockedCards, card.name) == 0 ? 1 : 0;
    }
    EXPECT_EQ(setup.lockedCards.size(), run::kCardSpecs.size() / 2);
    EXPECT_THAT(starters, testing::Each(testing::Pair(testing::_, 3)));
}

TEST(UnlockTable, BeginsWithinTwoActsAndEndsBeforeEverythingIsWon) {
    constexpr int kAllMedals = 24 * 3;
    Feathers all = kFeathersAMedal * kAllMedals;
    for (const MissionSpec& mission : missionSpecs()) {
        all += mission.feathers;
    }
    const Feathers last = unlockSpecs().back().at;
    EXPECT_TRUE(std::ranges::is_sorted(unlockSpecs(), {}, &UnlockSpec::at));
    EXPECT_LE(unlockSpecs().front().at, kFeathersAMedal * 2);
    EXPECT_THAT(last / all, testing::AllOf(testing::Gt(0.5), testing::Lt(0.8)));
    EXPECT_EQ(runnersAt(last).size(), namesOf(Runner{}).size());
    const auto isTrail = [](const UnlockSpec& unlock) {
        return std::holds_alternative<Trail>(unlock.prize);
    };
    EXPECT_EQ(std::ranges::count_if(unlockSpecs(), isTrail) + 1, std::ssize(namesOf(Trail{})));
    EXPECT_EQ(nextUnlockAt(last).unlock, nullptr);
    EXPECT_EQ(nextUnlockAt(last - Feathers{1}).missing, Feathers{1});
}

}  // namespace
}  // namespace qd::game
