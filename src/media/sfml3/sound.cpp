#include "media/sound.hpp"

#include <SFML/Audio/OutputSoundFile.hpp>
#include <SFML/Audio/PlaybackDevice.hpp>

namespace qd::media {
namespace {

std::vector<sf::SoundChannel> speakersOf(const Samples& samples) {
    using enum sf::SoundChannel;
    return samples.channels == 1 ? std::vector{Mono} : std::vector{FrontLeft, FrontRight};
}

}  // namespace

bool fill(sf::SoundBuffer& buffer, const Samples& samples) {
    return buffer.loadFromSamples(samples.values.data(), samples.values.size(), samples.channels,
                                  samples.rate, speakersOf(samples));
}

bool save(const Samples& samples, const std::filesystem::path& file) {
    sf::OutputSoundFile output;
    if (!output.openFromFile(file, samples.rate, samples.channels, speakersOf(samples))) {
        return false;
    }
    output.write(samples.values.data(), samples.values.size());
    return true;
}

void loop(sf::Music& music) {
    music.setLooping(true);
}

// ALSA lists a device that discards its sound even where there is no other.
bool hasSoundDevice() {
    return sf::PlaybackDevice::getDefaultDevice().has_value();
}

// SFML 3 follows the system's default device by itself.
bool soundDeviceIsLost() {
    return false;
}

}  // namespace qd::media
