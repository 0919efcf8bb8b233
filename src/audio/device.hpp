#pragma once

namespace qd::audio {

/// Stops OpenAL and ALSA from writing to the terminal. Sets an environment variable.
void hushSoundLibraries();

/// Asks OpenAL, because SFML cannot be asked: without a device it only logs each call that fails.
bool hasSoundDevice();

/// Whether the device that SFML has open has been unplugged, or its server has stopped.
bool soundDeviceIsLost();

}  // namespace qd::audio
