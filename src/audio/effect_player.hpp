#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "audio/effects.hpp"
#include "audio/voice_pool.hpp"
#include "core/random.hpp"
#include "media/sound.hpp"

namespace qd::audio {

/// Holds every effect decoded, and plays them on a fixed set of voices.
class EffectPlayer {
public:
    explicit EffectPlayer(const std::filesystem::path& folder);

    /// The voices play at `gain`, and are turned down together while their sum could pass
    /// `headroom`. Both are shares of full scale.
    void setGain(double gain, double headroom);
    void play(const Sound& sound);
    void update(Seconds elapsed);

private:
    /// A buffer holds its samples twice, so only the voices have those.
    struct Recording {
        explicit Recording(const sf::SoundBuffer& decoded);

        media::Samples samples;
        Envelope envelope;
    };
    struct Voice {
        std::optional<sf::SoundBuffer> buffer{std::in_place};
        /// After its buffer, so that it stops first.
        sf::Sound sound{*buffer};
    };

    const Recording& recordingOf(const Sound& sound) const;
    void applyGain();

    std::map<std::string, Recording> recordings_;
    std::array<Voice, VoicePool::kVoices> voices_;
    VoicePool pool_;
    Random random_{Seed{}};
    double gain_{};
    double headroom_{};
    double appliedGain_{1.0};
};

}  // namespace qd::audio
