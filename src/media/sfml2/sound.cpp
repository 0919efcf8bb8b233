#include "media/sound.hpp"

#include <alc.h>

#include <SFML/Audio/OutputSoundFile.hpp>

namespace qd::media {

bool fill(sf::SoundBuffer& buffer, const Samples& samples) {
    return buffer.loadFromSamples(samples.values.data(), samples.values.size(), samples.channels,
                                  samples.rate);
}

bool save(const Samples& samples, const std::filesystem::path& file) {
    sf::OutputSoundFile output;
    if (!output.openFromFile(file.string(), samples.rate, samples.channels)) {
        return false;
    }
    output.write(samples.values.data(), samples.values.size());
    return true;
}

void loop(sf::Music& music) {
    music.setLoop(true);
}

// SFML 2 cannot be asked: without a device it only logs each call that fails.
bool hasSoundDevice() {
    ALCdevice* const device = alcOpenDevice(nullptr);
    if (device != nullptr) {
        alcCloseDevice(device);
    }
    return device != nullptr;
}

bool soundDeviceIsLost() {
    // ALC_CONNECTED, of the extension ALC_EXT_disconnect.
    constexpr ALCenum kConnected = 0x313;
    ALCint connected = 1;
    if (ALCcontext* const context = alcGetCurrentContext()) {
        alcGetIntegerv(alcGetContextsDevice(context), kConnected, 1, &connected);
    }
    return connected == 0;
}

}  // namespace qd::media
