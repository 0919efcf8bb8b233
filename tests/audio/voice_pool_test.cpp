#include "audio/voice_pool.hpp"

#include <gtest/gtest.h>

#include <set>

namespace qd::audio {
namespace {

constexpr std::size_t kTestRate = 1000;

/// Half of full scale for a second, then an eighth for another.
Envelope loudThenSoft() {
    std::vector<std::int16_t> samples(kTestRate, -16384);
    samples.resize(2 * kTestRate, 4096);
    return {samples, kTestRate};
}

TEST(VoicePool, AHandfulOfRingsAtOnceChimesOnce) {
    const Envelope ring = loudThenSoft();
    const Envelope key = loudThenSoft();
    VoicePool pool;

    EXPECT_TRUE(pool.claim(ring, 1.0, 60ms));
    pool.advance(50ms);
    EXPECT_FALSE(pool.claim(ring, 1.0, 60ms));
    EXPECT_TRUE(pool.claim(key, 1.0, 60ms));
    pool.advance(20ms);
    EXPECT_TRUE(pool.claim(ring, 1.0, 60ms));
}

TEST(VoicePool, AGapHoldsAfterTheVoiceHasGoneToAnotherSound) {
    const Envelope card = loudThenSoft();
    const Envelope key = loudThenSoft();
    VoicePool pool;

    const auto voice = pool.claim(card, 1.0, 5s);
    pool.advance(3s);
    ASSERT_EQ(pool.claim(key, 1.0, 0s), voice);
    EXPECT_FALSE(pool.claim(card, 1.0, 5s));
    pool.advance(3s);
    EXPECT_TRUE(pool.claim(card, 1.0, 5s));
}

TEST(VoicePool, SoundsAddUpAndDieAwaySoonerWhenPitchedUp) {
    const Envelope sound = loudThenSoft();
    VoicePool pool;
    pool.claim(sound, 1.0, 0s);
    pool.claim(sound, 2.0, 0s);

    EXPECT_DOUBLE_EQ(pool.peak(), 1.0);
    pool.advance(750ms);
    EXPECT_DOUBLE_EQ(pool.peak(), 0.625);
    pool.advance(750ms);
    EXPECT_DOUBLE_EQ(pool.peak(), 0.125);
    pool.advance(750ms);
    EXPECT_DOUBLE_EQ(pool.peak(), 0.0);
}

TEST(VoicePool, ABangStillToComeIsAllowedFor) {
    std::vector<std::int16_t> samples(kTestRate, 0);
    samples.push_back(16384);
    EXPECT_DOUBLE_EQ(Envelope(samples, kTestRate).peakFrom(0s), 0.5);
}

TEST(VoicePool, WhenEveryVoiceIsBusyTheQuietestGivesWay) {
    const Envelope sound = loudThenSoft();
    VoicePool pool;
    std::set<std::size_t> busy{pool.claim(sound, 0.5, 0s).value()};
    const std::size_t fading = pool.claim(sound, 1.0, 0s).value();
    busy.insert(fading);
    pool.advance(1500ms);
    for (std::size_t count = 2; count < VoicePool::kVoices; ++count) {
        busy.insert(pool.claim(sound, 1.0, 0s).value());
    }

    EXPECT_EQ(busy.size(), VoicePool::kVoices);
    EXPECT_EQ(pool.claim(sound, 1.0, 0s), fading);
}

}  // namespace
}  // namespace qd::audio
