#include <gmock/gmock.h>

#include <set>

#include "screens/test_game.hpp"
#include "support/shipped_block_list.hpp"

namespace qd::screens {
namespace {

TEST(BaronsSentences, AreOnlyForBuiltInListsOfLanguagesThatHaveThem) {
    TestGame game;
    const auto sentencesWith = [&game](Mode mode, const std::string& list) {
        return game.setupFor({.mode = mode, .words = list}).vocabulary->sentences.size();
    };
    EXPECT_GE(sentencesWith(Mode::Endless, "english"), 40U);
    EXPECT_GE(sentencesWith(Mode::Daily, "swedish"), 40U) << "the daily run is always in English";
    EXPECT_GE(sentencesWith(Mode::Endless, "russian"), 40U);
    EXPECT_EQ(sentencesWith(Mode::Endless, "swedish"), 0U);
    game.folder().write("words/english.txt", "cat\ndog\nfish\n");
    EXPECT_EQ(sentencesWith(Mode::Endless, "english.txt"), 0U);
}

TEST(BaronsSentences, HaveACapitalAndOneStopAndAreFitForChildrenInAnyOrder) {
    TestGame game;
    const std::vector<Text> sentences = game.setupFor({}).vocabulary->sentences;
    ASSERT_FALSE(sentences.empty());
    for (const Text& sentence : sentences) {
        SCOPED_TRACE(toUtf8(sentence));
        EXPECT_NE(sentence.front(), lowerCase(sentence.front()));
        EXPECT_EQ(sentence.find_first_of(U".!?"), sentence.size() - 1);
        EXPECT_FALSE(shippedBlockList().blocks(sentence));
        EXPECT_TRUE(std::ranges::none_of(sentences, [&](const Text& next) {
            return shippedBlockList().blocksPair(sentence, next);
        }));
    }
}

TEST(BaronOnStage, SaysWhichTrickHeIsUsingAndShowsTheFullStopThatIsBeingLoaded) {
    TestGame game;
    const auto& zones = game.context().zones;
    const auto foundry = std::ranges::find(zones, "cloud-foundry", &run::ZoneRules::name);
    game.restart(game::RunRequest{.pace = 40_wpm,
                                  .difficulty = Difficulty::Relaxed,
                                  .zone = static_cast<ZoneId>(foundry - zones.begin()),
                                  .seed = Seed{1}});
    ASSERT_TRUE(game.playUntil([&] { return game.count<BossArrived>() == 1; }));
    std::vector<std::string> rules;
    std::set<std::string_view> seen;
    game.playUntil([&] {
        const Scene& scene = game.scene();
        if (scene.hud->boss && (rules.empty() || rules.back() != toUtf8(scene.hud->boss->rule))) {
            rules.push_back(toUtf8(scene.hud->boss->rule));
        }
        for (const ThingView& thing : scene.fighters) {
            seen.insert(thing.name);
        }
        return rules.size() == 3;
    });
    EXPECT_THAT(rules, testing::ElementsAre("Sprint when it opens", "Clean words crack armour",
                                            "Read before it inks"));
    EXPECT_THAT(seen, testing::IsSupersetOf({"baron", "baron-hatch", "armour-plate", "full-stop"}));
}

}  // namespace
}  // namespace qd::screens
