#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <deque>
#include <optional>

#include "audio/speech/studio.hpp"

namespace qd::audio {

/// Says the phrases of a `Speak` in turn, each as soon as it has been made.
class SpeechPlayer {
public:
    /// `studio` must outlive it, and be asked for whatever is to be said.
    explicit SpeechPlayer(const Studio& studio) : studio_{studio} {}

    /// `waited` is how long ago it was asked for.
    void say(const Speak& speak, Seconds waited = {});
    void update(Seconds elapsed);
    /// `Speaking` from `say` until the last phrase has ended, pauses included.
    Voicing voicing() const { return voicing_; }

private:
    const Studio& studio_;
    std::deque<Phrase> script_;
    Voicing voicing_ = Voicing::Quiet;
    bool hasBegun_{};
    /// The silence that is left before the next phrase.
    Seconds pause_{};
    std::optional<sf::SoundBuffer> buffer_{std::in_place};
    /// After its buffer, so that it stops first.
    sf::Sound sound_{*buffer_};
};

}  // namespace qd::audio
