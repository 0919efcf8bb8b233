#pragma once

#include <SFML/Audio/Music.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <cstdint>
#include <filesystem>
#include <vector>

namespace qd::media {

/// Decoded sound, with one channel or two.
struct Samples {
    std::vector<std::int16_t> values;
    unsigned channels{};
    /// Of each channel, in a second.
    unsigned rate{};
};

[[nodiscard]] bool fill(sf::SoundBuffer& buffer, const Samples& samples);
/// In the format that the file's ending names.
[[nodiscard]] bool save(const Samples& samples, const std::filesystem::path& file);
void loop(sf::Music& music);

bool hasSoundDevice();
/// Whether the device that SFML has open has gone for good, so that it must be closed.
bool soundDeviceIsLost();

}  // namespace qd::media
