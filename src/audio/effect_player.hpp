#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <array>
#include <filesystem>
#include <map>
#include <string>

#include "audio/effects.hpp"
#include "audio/voice_pool.hpp"
#include "core/random.hpp"

namespace qd {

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
    struct Recording {
        explicit Recording(const std::filesystem::path& file);

        sf::SoundBuffer buffer;
        Envelope envelope;
    };

    const Recording& recordingOf(const Sound& sound) const;
    void applyGain();

    // Before the voices, which must stop first.
    std::map<std::string, Recording> recordings_;
    std::array<sf::Sound, VoicePool::kVoices> voices_;
    VoicePool pool_;
    Random random_{Seed{}};
    double gain_{};
    double headroom_{};
    double appliedGain_{1.0};
};

}  // namespace qd
