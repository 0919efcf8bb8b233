#include "audio/speech/player.hpp"

namespace qd::audio {
namespace {

/// For the music to duck, and the last answer's chime to fade.
constexpr Seconds kSpeechLeadIn = 120ms;
constexpr Seconds kBetweenPhrases = 600ms;

}  // namespace

void SpeechPlayer::say(const Speak& speak, Seconds waited) {
    sound_.stop();
    script_.assign(speak.phrases.begin(), speak.phrases.end());
    voicing_ = script_.empty() ? Voicing::Quiet : Voicing::Speaking;
    hasBegun_ = false;
    pause_ = kSpeechLeadIn - waited;
}

void SpeechPlayer::update(Seconds elapsed) {
    if (voicing_ != Voicing::Speaking || sound_.getStatus() == sf::SoundSource::Status::Playing) {
        return;
    }
    if (script_.empty()) {
        voicing_ = Voicing::Quiet;
        return;
    }
    pause_ -= elapsed;
    const Studio::Take* const take = studio_.find(script_.front());
    if (take == nullptr || pause_ > 0s) {
        return;
    }
    script_.pop_front();
    if (take->sound && media::fill(buffer_.emplace(), *take->sound)) {
        sound_.setBuffer(*buffer_);
        sound_.play();
        hasBegun_ = true;
        pause_ = kBetweenPhrases;
    } else if (!hasBegun_) {
        // A recorded word can do without its sentence, but nothing can do without the word.
        voicing_ = Voicing::NoVoice;
    }
}

}  // namespace qd::audio
