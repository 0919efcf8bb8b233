#pragma once

#include <SFML/Audio/InputSoundFile.hpp>
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <vector>

// Levels are in dB, where 0 is full scale.
namespace qd::audio {

inline std::vector<std::int16_t> samplesOf(const std::filesystem::path& path) {
    sf::InputSoundFile file;
    if (!file.openFromFile(path.string())) {
        throw std::runtime_error{"cannot decode " + path.string()};
    }
    std::vector<std::int16_t> samples(file.getSampleCount());
    samples.resize(file.read(samples.data(), samples.size()));
    return samples;
}

inline double decibels(double sample) {
    return 20.0 * std::log10(sample / 32768.0);
}

inline double peakLevel(std::span<const std::int16_t> samples) {
    const auto [low, high] = std::ranges::minmax(samples);
    return decibels(std::max(-low, +high));
}

inline double rmsLevel(std::span<const std::int16_t> samples) {
    double sum = 0.0;
    for (const double sample : samples) {
        sum += sample * sample;
    }
    return decibels(std::sqrt(sum / static_cast<double>(samples.size())));
}

}  // namespace qd::audio
