#include "audio/effect_player.hpp"

#include <algorithm>
#include <cmath>

#include "audio/sound_files.hpp"
#include "core/files.hpp"

namespace qd::audio {
namespace {

constexpr Semitones kOctave{12.0};
// After a stall, a voice that has only just begun must not be taken for one that has died away.
constexpr Seconds kLongestStep = 20ms;

}  // namespace

EffectPlayer::Recording::Recording(const sf::SoundBuffer& decoded)
    : samples{.values = {decoded.getSamples(), decoded.getSamples() + decoded.getSampleCount()},
              .channels = decoded.getChannelCount(),
              .rate = decoded.getSampleRate()},
      envelope{samples.values, std::size_t{samples.rate} * samples.channels} {}

EffectPlayer::EffectPlayer(const std::filesystem::path& folder) {
    for (const auto& file : filesIn(folder, ".ogg", MissingFolder::Throws)) {
        sf::SoundBuffer decoded;
        if (!decoded.loadFromFile(file.string())) {
            refuseSoundFile(file);
        }
        recordings_.try_emplace(file.stem().string(), decoded);
    }
}

void EffectPlayer::setGain(double gain, double headroom) {
    gain_ = gain;
    headroom_ = headroom;
    applyGain();
}

void EffectPlayer::play(const Sound& sound) {
    if (gain_ <= 0.0) {
        return;
    }
    const Recording& recording = recordingOf(sound);
    const double speed = std::exp2((sound.pitch + random_.pick(sound.effect->shifts)) / kOctave);
    const auto claimed = pool_.claim(recording.envelope, speed, sound.effect->gap);
    if (!claimed) {
        return;
    }
    applyGain();
    Voice& voice = voices_.at(*claimed);
    // The old buffer stops the voice as it goes.
    if (!media::fill(voice.buffer.emplace(), recording.samples)) {
        return;
    }
    voice.sound.setBuffer(*voice.buffer);
    voice.sound.setPitch(static_cast<float>(speed));
    voice.sound.play();
}

void EffectPlayer::update(Seconds elapsed) {
    pool_.advance(std::min(elapsed, kLongestStep));
    applyGain();
}

const EffectPlayer::Recording& EffectPlayer::recordingOf(const Sound& sound) const {
    const std::string name{sound.effect->name};
    const auto own = recordings_.find(name + '-' + std::string{sound.variant});
    return own != recordings_.end() ? own->second : recordings_.at(name);
}

void EffectPlayer::applyGain() {
    const double peak = pool_.peak();
    const double gain = peak * gain_ > headroom_ ? headroom_ / peak : gain_;
    if (gain == appliedGain_) {
        return;
    }
    appliedGain_ = gain;
    for (Voice& voice : voices_) {
        voice.sound.setVolume(static_cast<float>(100.0 * gain));
    }
}

}  // namespace qd::audio
