#include "audio/mixer.hpp"

#include <spdlog/spdlog.h>

#include <SFML/Audio/InputSoundFile.hpp>
#include <algorithm>
#include <tuple>
#include <utility>

#include "audio/effect_player.hpp"
#include "audio/music_player.hpp"
#include "audio/sound_files.hpp"
#include "audio/speech/player.hpp"
#include "audio/speech/utterance.hpp"
#include "media/sound.hpp"
#include "platform/system.hpp"

namespace qd::audio {
namespace {

// Shares of full scale. The effects get whatever the music leaves under the ceiling.
constexpr double kCeiling = 0.95;
constexpr double kFullMusicGain = 0.6;
constexpr double kTrackPeak = 0.9;  // scripts/make-sound refuses a louder track.

/// What is left of the music under speech.
constexpr double kDuckedMusic = 0.15;
constexpr Seconds kDuckIn = 100ms;
constexpr Seconds kDuckOut = 700ms;

constexpr Seconds kCheckDeviceEvery = 250ms;
constexpr Seconds kLookForDeviceEvery = 5s;

double gainOf(bool switchedOn, Percent volume) {
    return switchedOn ? std::clamp(volume / Percent{100}, 0.0, 1.0) : 0.0;
}

}  // namespace

/// Everything that needs a device. Made on the loading thread, then the main thread's alone.
struct Mixer::Output {
    Output(const std::filesystem::path& sounds, const Studio& studio)
        : effects{sounds}, speech{studio} {}

    EffectPlayer effects;
    MusicPlayer music;
    SpeechPlayer speech;
};

Mixer::Mixer(std::filesystem::path assets, SoundLevels levels) : assets_{std::move(assets)} {
    for (const Effect& effect : allEffects()) {
        soundFile(assets_ / "sounds", effect.name);
    }
    platform::hushSoundLibraries();
    // SFML 2 lists its decoders at the first file, with no lock, so that must be before the
    // threads.
    std::ignore = sf::InputSoundFile{}.openFromFile(soundFile(assets_ / "sounds", "key").string());
    setLevels(levels);
}

Mixer::~Mixer() = default;

void Mixer::setLevels(SoundLevels levels) {
    levels_ = levels;
    if (output_) {
        applyGains();
    } else if ((levels.bgm || levels.sfx) && !std::exchange(deviceAskedFor_, true)) {
        startLoading();
    }
}

void Mixer::playMusic(std::string_view name) {
    if (name == track_) {
        return;
    }
    trackFile_ = name.empty() ? std::filesystem::path{} : soundFile(assets_ / "music", name);
    track_ = name;
    if (output_) {
        output_->music.fadeTo(trackFile_);
    }
}

void Mixer::play(const Events& events) {
    for (const Event& event : events) {
        if (const auto* speech = std::get_if<Speak>(&event)) {
            speak(*speech);
        } else if (const auto sound = soundOf(event); sound && output_) {
            output_->effects.play(*sound);
        }
    }
}

Voicing Mixer::voicing() const {
    if (output_) {
        return output_->speech.voicing();
    }
    if (!unspoken_ && !deviceWasLost_) {
        return Voicing::Quiet;
    }
    return isLoading() && !deviceWasLost_ ? Voicing::Speaking : Voicing::NoDevice;
}

void Mixer::speak(const Speak& speech) {
    studio_.want(speech);
    sinceSpeak_ = {};
    if (output_) {
        output_->speech.say(speech);
    } else if (speech.phrases.empty() && speech.coming.empty()) {
        unspoken_.reset();
    } else {
        unspoken_ = speech;
        if (!std::exchange(deviceAskedFor_, true)) {
            startLoading();
        }
    }
}

void Mixer::duckUnderSpeech(Seconds elapsed) {
    const double step = voicing() == Voicing::Speaking ? elapsed / kDuckIn : -(elapsed / kDuckOut);
    const double ducked = std::clamp(ducked_ + step, 0.0, 1.0);
    if (std::exchange(ducked_, ducked) != ducked) {
        applyGains();
    }
}

void Mixer::applyGains() {
    const double musicGain =
        kFullMusicGain * gainOf(levels_.bgm, levels_.bgmVolume) * mix(1.0, kDuckedMusic, ducked_);
    output_->music.setGain(musicGain);
    output_->effects.setGain(gainOf(levels_.sfx, levels_.sfxVolume),
                             kCeiling - musicGain * kTrackPeak - ducked_ * kSpeechPeak);
}

void Mixer::update(Seconds elapsed) {
    sinceCheck_ += elapsed;
    sinceSpeak_ += elapsed;
    studio_.update();
    if (output_) {
        output_->speech.update(elapsed);
        duckUnderSpeech(elapsed);
        output_->effects.update(elapsed);
        output_->music.update(elapsed);
        checkDevice();
    } else if (isLoading()) {
        finishLoading();
    } else if (deviceWasLost_ && sinceCheck_ >= kLookForDeviceEvery) {
        startLoading();
    }
}

// SFML's music thread would spin for ever on a device that has gone.
void Mixer::checkDevice() {
    if (sinceCheck_ < kCheckDeviceEvery) {
        return;
    }
    sinceCheck_ = {};
    if (!media::soundDeviceIsLost()) {
        return;
    }
    if (!std::exchange(deviceWasLost_, true)) {
        spdlog::warn("The sound device has gone. The game is silent until there is one again");
    }
    // Closing waits for the device's threads.
    loading_ = std::async(std::launch::async, [lost = std::move(output_)]() mutable {
        lost.reset();
        return std::unique_ptr<Output>{};
    });
}

void Mixer::startLoading() {
    loading_ = std::async(std::launch::async, [sounds = assets_ / "sounds", &studio = studio_] {
        return media::hasSoundDevice() ? std::make_unique<Output>(sounds, studio) : nullptr;
    });
}

void Mixer::finishLoading() {
    if (loading_.wait_for(0s) != std::future_status::ready) {
        return;
    }
    output_ = loading_.get();
    sinceCheck_ = {};
    if (!output_) {
        if (!deviceWasLost_) {
            spdlog::warn("No sound device was found, so the game is silent");
        }
        return;
    }
    applyGains();
    output_->music.fadeTo(trackFile_);
    if (const auto speech = std::exchange(unspoken_, {})) {
        output_->speech.say(*speech, sinceSpeak_);
        duckUnderSpeech(kDuckIn);
    }
}

}  // namespace qd::audio
