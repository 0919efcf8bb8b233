#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <span>
#include <vector>

#include "audio/effects.hpp"
#include "audio/samples.hpp"
#include "audio/sound_files.hpp"

namespace qd::audio {
namespace {

constexpr std::size_t kStereoSecond = 2 * 44100UL;

std::vector<std::int16_t> decoded(std::string_view folder, std::string_view name) {
    const auto assets = std::filesystem::path{QUILLDASH_CHECKOUT} / "assets";
    return samplesOf(soundFile(assets / folder, name));
}

/// The largest move from one sample to the next in the same channel.
int largestStep(std::span<const std::int16_t> samples) {
    int largest = 0;
    for (std::size_t index = 2; index < samples.size(); ++index) {
        largest = std::max(largest, std::abs(samples[index] - samples[index - 2]));
    }
    return largest;
}

TEST(Recordings, EveryEffectIsAudibleAndLeavesHeadroom) {
    for (const Effect& effect : allEffects()) {
        SCOPED_TRACE(effect.name);
        const auto samples = decoded("sounds", effect.name);
        ASSERT_FALSE(samples.empty());
        EXPECT_GT(peakLevel(samples), -24.0);
        EXPECT_LT(peakLevel(samples), -5.0);
        // A wave that fails to swing has a level too, but is heard only as a thud.
        const double offset = std::accumulate(samples.begin(), samples.end(), 0.0) /
                              static_cast<double>(samples.size());
        EXPECT_LT(decibels(std::abs(offset)), rmsLevel(samples) - 20.0);
    }
}

TEST(Recordings, TheKeyTickIsInstantAndOverBeforeTheNextKey) {
    const auto tick = decoded("sounds", "key");
    ASSERT_GT(tick.size(), kStereoSecond / 200);
    EXPECT_EQ(peakLevel(std::span{tick}.first(kStereoSecond / 200)), peakLevel(tick));
    EXPECT_LT(tick.size(), kStereoSecond / 20);
}

TEST(Recordings, TheWarningOfARushLastsUntilItBegins) {
    const auto warning = decoded("sounds", "rush-warning");
    EXPECT_NEAR(static_cast<double>(warning.size()) / kStereoSecond, 2.1, 0.3);
}

struct TrackPromise {
    std::string_view name;
    Seconds shortest{30};
};

void PrintTo(const TrackPromise& track, std::ostream* out) {
    *out << track.name;
}

class Track : public testing::TestWithParam<TrackPromise> {};

TEST_P(Track, IsLongEnoughAsLoudAsTheOthersAndLoopsWithoutAClickOrGap) {
    const auto track = decoded("music", GetParam().name);
    ASSERT_GE(Seconds{track.size() / kStereoSecond}, GetParam().shortest);
    EXPECT_LT(peakLevel(track), -1.0);
    // Tracks are matched in loudness as the ear weighs it, so a bright one has less power.
    EXPECT_NEAR(rmsLevel(track), -20.0, 1.75);

    const std::size_t moment = kStereoSecond / 100;
    const auto end = std::span{track}.last(moment);
    const auto start = std::span{track}.first(moment);
    const std::array<std::int16_t, 4> seam{end[moment - 2], end[moment - 1], start[0], start[1]};
    EXPECT_LE(largestStep(seam), std::max(largestStep(end), largestStep(start)));
    EXPECT_GT(rmsLevel(end), -40.0);
    EXPECT_GT(rmsLevel(start), rmsLevel(end) - 6.0);
}

INSTANTIATE_TEST_SUITE_P(
    Music, Track,
    testing::Values(TrackPromise{"title"}, TrackPromise{"sunny-coast", 45s},
                    TrackPromise{"sunset-canyon", 45s}, TrackPromise{"avalanche-peak", 45s},
                    TrackPromise{"neon-city", 45s}, TrackPromise{"inkwell-marsh", 45s},
                    TrackPromise{"cloud-foundry", 45s}, TrackPromise{"map"},
                    TrackPromise{"credits", 45s}, TrackPromise{"super"}, TrackPromise{"rush"},
                    TrackPromise{"boss"}, TrackPromise{"prism"}, TrackPromise{"results"}));

}  // namespace
}  // namespace qd::audio
