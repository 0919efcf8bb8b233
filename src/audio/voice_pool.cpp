#include "audio/voice_pool.hpp"

#include <algorithm>

namespace qd::audio {
namespace {

constexpr std::size_t kSlicesPerSecond = 50;
constexpr double kFullScale = 32768.0;
// The device mixes a block at a time, so a voice may be this far behind our clock.
constexpr Seconds kDeviceLag = 30ms;

}  // namespace

Envelope::Envelope(std::span<const std::int16_t> samples, std::size_t samplesPerSecond) {
    const std::size_t slice = samplesPerSecond / kSlicesPerSecond;
    peaks_.resize((samples.size() + slice - 1) / slice);
    int loudest = 0;
    for (std::size_t index = peaks_.size(); index-- > 0;) {
        const auto rest = samples.subspan(index * slice);
        for (const int sample : rest.first(std::min(slice, rest.size()))) {
            loudest = std::max(loudest, std::abs(sample));
        }
        peaks_[index] = loudest / kFullScale;
    }
}

double Envelope::peakFrom(Seconds time) const {
    const auto index = static_cast<std::size_t>(std::max(time.count(), 0.0) * kSlicesPerSecond);
    return index < peaks_.size() ? peaks_[index] : 0.0;
}

std::optional<std::size_t> VoicePool::claim(const Envelope& envelope, double speed, Seconds gap) {
    const auto [last, isFirst] = lastBegan_.try_emplace(&envelope, now_);
    if (!isFirst && now_ - last->second < gap) {
        return std::nullopt;
    }
    last->second = now_;
    auto* quietest =
        std::ranges::min_element(voices_, {}, [this](const Voice& voice) { return peakOf(voice); });
    *quietest = {.envelope = &envelope, .began = now_, .speed = speed};
    return static_cast<std::size_t>(quietest - voices_.begin());
}

double VoicePool::peak() const {
    double sum = 0.0;
    for (const Voice& voice : voices_) {
        sum += peakOf(voice);
    }
    return sum;
}

double VoicePool::peakOf(const Voice& voice) const {
    if (voice.envelope == nullptr) {
        return 0.0;
    }
    return voice.envelope->peakFrom((now_ - voice.began - kDeviceLag) * voice.speed);
}

}  // namespace qd::audio
