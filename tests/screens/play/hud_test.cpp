#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "screens/playing.hpp"
#include "support/shipped_zones.hpp"

namespace qd::screens {
namespace {

game::RunRequest seededEndless(Seed seed = Seed{1}) {
    return {.mode = Mode::Endless, .typistSpeed = 60_wpm, .seed = seed};
}

/// Good until the next call.
const HudView& hudOf(TestGame& game) {
    return game.scene().hud.value();
}

bool playToHud(TestGame& game, const std::function<bool(const HudView&)>& wanted) {
    return game.playUntil([&] { return game.scene().hud && wanted(hudOf(game)); }, 60_wpm, 200s);
}

bool waitForHud(TestGame& game, const std::function<bool(const HudView&)>& wanted) {
    for (Seconds waited{}; waited < 120s && game.scene().hud; waited += kTick) {
        if (wanted(hudOf(game))) {
            return true;
        }
        game.wait(kTick);
    }
    return false;
}

TEST(Hud, APairCollapsesToTheWordThatIsPickedAndKeepsItsRoom) {
    for (const bool upper : {false, true}) {
        TestGame game{seededEndless()};
        ASSERT_TRUE(playToHud(
            game, [](const HudView& hud) { return !hud.ribbon.words.front().upper.empty(); }));
        const RibbonWord pair = hudOf(game).ribbon.words.front();
        EXPECT_FALSE(pair.upperPrize.empty());
        const Text picked = upper ? pair.upper : pair.text;
        game.send(Typed{U' '});
        game.send(Typed{picked.front()});
        const RibbonWord word = hudOf(game).ribbon.words.front();
        EXPECT_EQ(word.text, picked);
        EXPECT_TRUE(word.upper.empty());
        EXPECT_EQ(word.letters(), pair.letters());
        EXPECT_EQ(word.prize, upper ? pair.upperPrize : pair.prize);
    }
}

TEST(Hud, TheFuseReachesTheEndOfTheWordJustAsTheTimeRunsOut) {
    TestGame game{seededEndless()};
    ASSERT_TRUE(playToHud(
        game, [](const HudView& hud) { return hud.ribbon.fuse && hud.ribbon.fuse->word == 0; }));
    EXPECT_FALSE(hudOf(game).pace.urgent);
    ASSERT_TRUE(waitForHud(game, [](const HudView& hud) { return hud.pace.timeLeft == 0s; }));
    const HudView& hud = hudOf(game);
    EXPECT_TRUE(hud.pace.urgent);
    EXPECT_NEAR(hud.ribbon.fuse.value().burnt.value,
                static_cast<double>(hud.ribbon.words.front().text.size()), 0.1);
    ASSERT_TRUE(waitForHud(game, [](const HudView& now) { return now.ribbon.mood != Mood::Live; }));
    EXPECT_TRUE(hudOf(game).ribbon.words.front().crashed);
}

TEST(Hud, ALostLifeShowsUntilThePlayerTypesOnAndTheEndIsNotLive) {
    TestGame game{seededEndless()};
    typeRibbonFor(game, 3s);
    const auto isDown = [](const HudView& hud) { return hud.ribbon.mood >= Mood::LifeLost; };
    ASSERT_TRUE(waitForHud(game, isDown));
    game.wait(10s);
    EXPECT_EQ(hudOf(game).ribbon.mood, Mood::LifeLost);
    EXPECT_FALSE(hudOf(game).pace.timeLeft);
    while (hudOf(game).ribbon.mood != Mood::GameOver) {
        ASSERT_TRUE(playToHud(game, [&](const HudView& hud) { return !isDown(hud); }));
        ASSERT_TRUE(waitForHud(game, isDown));
    }
    EXPECT_FALSE(hudOf(game).ribbon.fuse);
    EXPECT_TRUE(hudOf(game).ribbon.offers.empty());
}

TEST(Hud, ARushIsAnnouncedExplainedAndCounted) {
    TestGame game{seededEndless()};
    ASSERT_TRUE(playToHud(game, [](const HudView& hud) { return hud.rush.has_value(); }));
    EXPECT_FALSE(hudOf(game).rush->begun);
    ASSERT_TRUE(playToHud(game, [](const HudView& hud) { return hud.rush && hud.rush->begun; }));
    EXPECT_THAT(toUtf8(hudOf(game).ribbon.tip), testing::HasSubstr("rush"));
    EXPECT_TRUE(playToHud(game, [](const HudView& hud) {
        return hud.rush && hud.rush->passed == hud.rush->hazards - 1;
    }));
}

TEST(Hud, ABossNamesItsRuleAndItsCardsAreTakenByTheirWords) {
    TestGame game{seededEndless()};
    ASSERT_TRUE(playToHud(game, [](const HudView& hud) { return hud.boss.has_value(); }));
    const HudView arrival = hudOf(game);
    EXPECT_EQ(arrival.banner.value().detail, arrival.boss->rule);
    ASSERT_TRUE(
        playToHud(game, [](const HudView& hud) { return hud.cardOffer && hud.ribbon.typed == 0; }));
    const OfferedCard card = hudOf(game).cardOffer->cards.back();
    game.type(" " + toUtf8(card.word.substr(0, 2)));
    EXPECT_EQ(hudOf(game).cardOffer->cards.back().typed, 2U);
    game.type(toUtf8(card.word.substr(2)));
    EXPECT_FALSE(hudOf(game).cardOffer);
    EXPECT_EQ(hudOf(game).heldCards.back().name, card.card.name);
}

TEST(Hud, SmudgeInksOnlyTheWordThatIsBegunAndAWrongKeyShowsItAgain) {
    game::RunRequest request = seededEndless();
    request.zone = shippedZone("inkwell-marsh");
    TestGame game{request};
    ASSERT_TRUE(playToHud(
        game, [](const HudView& hud) { return hud.ribbon.words.front().inkedFor.has_value(); }));
    EXPECT_EQ(hudOf(game).ribbon.typed, 1U);
    EXPECT_FALSE(hudOf(game).ribbon.words.at(1).inkedFor);
    game.type("#");
    EXPECT_FALSE(hudOf(game).ribbon.words.front().inkedFor);
}

TEST(Hud, FogVeilsTheComingWordsAndAWrongKeyUnveilsTheNextForGood) {
    const auto isFoggy = [](const HudView& hud) {
        return hud.ribbon.words.at(1).veiled && hud.ribbon.typed == 1 &&
               hud.ribbon.words.front().text.size() > 2;
    };
    for (std::size_t seed = 1; seed < 10; ++seed) {
        TestGame game{seededEndless(Seed{seed})};
        if (!playToHud(game, isFoggy)) {
            continue;
        }
        EXPECT_FALSE(hudOf(game).ribbon.words.front().veiled);
        const char32_t right = nextKeyOf(game);
        game.type("#");
        game.send(Typed{right});
        EXPECT_FALSE(hudOf(game).ribbon.words.at(1).veiled);
        EXPECT_TRUE(hudOf(game).ribbon.words.at(2).veiled);
        return;
    }
    FAIL() << "no run met fog";
}

}  // namespace
}  // namespace qd::screens
