#include "scene/scene_exchange.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace qd {
namespace {

/// Its cut, its obstacles, its tiles and its one event all carry the number.
void publishNumbered(SceneExchange& exchange, Delivery& delivery, std::uint32_t number,
                     Haste haste) {
    delivery.scene.cut = number;
    delivery.scene.obstacles.assign(number % 50, {});
    delivery.scene.groundTiles.assign(number % 70, {});
    delivery.events.emplace_back(ComboRose{static_cast<int>(number)});
    exchange.publish(delivery, haste);
}

TEST(SceneExchange, ASlowFrameSkipsScenesButNoEvents) {
    SceneExchange exchange;
    Delivery sent;
    Delivery got;
    publishNumbered(exchange, sent, 1, Haste::NextFrame);
    publishNumbered(exchange, sent, 2, Haste::NextFrame);

    EXPECT_TRUE(exchange.collect(got));
    EXPECT_EQ(got.scene.cut, 2);
    EXPECT_EQ(got.events.size(), 2);

    EXPECT_FALSE(exchange.collect(got));
    EXPECT_EQ(got.scene.cut, 2);
    EXPECT_TRUE(got.events.empty());
}

TEST(SceneExchange, AKeyEndsTheWaitForTheNextFrameAndATickDoesNot) {
    SceneExchange exchange;
    Delivery delivery;
    exchange.collect(delivery);

    publishNumbered(exchange, delivery, 1, Haste::NextFrame);
    EXPECT_FALSE(exchange.awaitHaste(std::chrono::steady_clock::now()));
    publishNumbered(exchange, delivery, 2, Haste::AtOnce);
    EXPECT_TRUE(exchange.awaitHaste(std::chrono::steady_clock::now()));
    exchange.collect(delivery);
    EXPECT_FALSE(exchange.awaitHaste(std::chrono::steady_clock::now()));
}

TEST(SceneExchange, AKeyDoesNotHideTheNeedForAWholeFrame) {
    SceneExchange exchange;
    Delivery sent;
    Delivery got;
    const auto hasteAfter = [&](Haste first, Haste second) {
        exchange.publish(sent, first);
        exchange.publish(sent, second);
        exchange.collect(got);
        return got.haste;
    };
    EXPECT_EQ(hasteAfter(Haste::AtOnce, Haste::ForInput), Haste::AtOnce);
    EXPECT_EQ(hasteAfter(Haste::ForInput, Haste::NextFrame), Haste::ForInput);
    EXPECT_EQ(hasteAfter(Haste::NextFrame, Haste::NextFrame), Haste::NextFrame);
}

TEST(SceneExchange, AWishForAScreenshotOutlastsNewerScenesAndIsCollectedOnce) {
    SceneExchange exchange;
    Delivery sent{.wantsScreenshot = true};
    exchange.publish(sent, Haste::AtOnce);
    exchange.publish(sent, Haste::NextFrame);

    Delivery got;
    exchange.collect(got);
    EXPECT_TRUE(got.wantsScreenshot);
    exchange.publish(sent, Haste::NextFrame);
    exchange.collect(got);
    EXPECT_FALSE(got.wantsScreenshot);
}

TEST(SceneExchange, TwoThreadsNeverSeeHalfASceneOrMissAWake) {
    constexpr int kScenes = 20'000;
    SceneExchange exchange;
    const std::jthread update{[&exchange] {
        Delivery delivery;
        for (std::uint32_t number = 1; number <= kScenes; ++number) {
            publishNumbered(exchange, delivery, number, Haste::AtOnce);
        }
    }};

    Delivery delivery;
    int lastEvent = 0;
    while (lastEvent < kScenes) {
        exchange.collect(delivery);
        ASSERT_EQ(delivery.scene.obstacles.size(), delivery.scene.cut % 50);
        ASSERT_EQ(delivery.scene.groundTiles.size(), delivery.scene.cut % 70);
        for (const Event& event : delivery.events) {
            ASSERT_EQ(std::get<ComboRose>(event).tier, ++lastEvent);
        }
        ASSERT_EQ(delivery.scene.cut, lastEvent);
        ASSERT_TRUE(lastEvent == kScenes ||
                    exchange.awaitHaste(std::chrono::steady_clock::now() + 60s));
    }
}

}  // namespace
}  // namespace qd
