#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "audio/speech/studio.hpp"
#include "core/events.hpp"
#include "core/units.hpp"

namespace qd::audio {

struct SoundLevels {
    bool bgm{true};
    bool sfx{true};
    Percent bgmVolume{70};
    Percent sfxVolume{80};
};

/// Turns events into sound and plays the music. Belongs to the main thread.
///
/// The device is opened and the effects are decoded in the background, so the first frame does not
/// wait for them. Without a device, or with both switches off and nothing to say, it makes no audio
/// calls. If the device goes away, it looks for one every few seconds.
class Mixer {
public:
    /// `assets` holds `music` and `sounds`. Throws if an effect's file is missing.
    /// Sets an environment variable, so make it before the draw thread starts.
    Mixer(std::filesystem::path assets, SoundLevels levels);
    ~Mixer();

    /// Heard at once. Cheap enough to call on every tick.
    void setLevels(SoundLevels levels);
    /// Crossfades to `music/NAME.ogg`, or to silence for an empty name. Naming the current track
    /// does nothing. Throws if the file is missing.
    void playMusic(std::string_view name);
    void play(const Events& events);
    /// Call on every tick with the real time since the last call. Throws if a file is damaged.
    void update(Seconds elapsed);

    /// What has become of the latest `Speak` that was played. It is `Speaking` while the device
    /// opens for it.
    Voicing voicing() const;
    /// True until `update` has found the device open, or missing.
    bool isLoading() const { return loading_.valid(); }

private:
    struct Output;

    void speak(const Speak& speech);
    void duckUnderSpeech(Seconds elapsed);
    void applyGains();
    void checkDevice();
    void startLoading();
    void finishLoading();

    std::filesystem::path assets_;
    SoundLevels levels_;
    std::string track_;
    std::filesystem::path trackFile_;
    /// It needs no device, so the first words are made while that opens.
    Studio studio_;
    /// It waits for the device.
    std::optional<Speak> unspoken_;
    Seconds sinceSpeak_{};
    /// From 0 to 1: how far the rest has made way for speech.
    double ducked_{};
    bool deviceAskedFor_{};
    bool deviceWasLost_{};
    Seconds sinceCheck_{};
    std::future<std::unique_ptr<Output>> loading_;
    /// Null while loading, and without a device.
    std::unique_ptr<Output> output_;
};

}  // namespace qd::audio
