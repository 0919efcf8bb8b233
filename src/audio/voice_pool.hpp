#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/units.hpp"

namespace qd::audio {

/// How loud a recording can still get from each moment on, where 1 is full scale.
class Envelope {
public:
    /// `samplesPerSecond` counts every channel.
    Envelope(std::span<const std::int16_t> samples, std::size_t samplesPerSecond);

    double peakFrom(Seconds time) const;

private:
    std::vector<double> peaks_;
};

/// Decides which voice plays what, and knows the most that they can add up to. It makes no sound.
class VoicePool {
public:
    static constexpr std::size_t kVoices = 16;

    /// The voice for a recording played at `speed`: a free one, or else the quietest. Nothing if
    /// the same recording began less than `gap` ago. The envelope must outlive the pool.
    std::optional<std::size_t> claim(const Envelope& envelope, double speed, Seconds gap);
    void advance(Seconds elapsed) { now_ += elapsed; }

    /// The sum of the voices stays under this until the next claim.
    double peak() const;

private:
    struct Voice {
        const Envelope* envelope{};
        Seconds began{};
        double speed{};
    };

    double peakOf(const Voice& voice) const;

    std::array<Voice, kVoices> voices_{};
    /// Kept apart from the voices, because a gap can outlast its sound.
    std::map<const Envelope*, Seconds> lastBegan_;
    Seconds now_{};
};

}  // namespace qd::audio
