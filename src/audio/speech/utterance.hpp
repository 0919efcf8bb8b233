#pragma once

#include <atomic>
#include <optional>

#include "core/events.hpp"
#include "media/sound.hpp"

namespace qd::audio {

/// A share of full scale.
inline constexpr double kSpeechPeak = 0.7;

/// A phrase as sound, from its recording or else from the system's voice: in one channel, at
/// `kSpeechPeak`, with no silence at its ends. Nothing if neither gives a sound. It waits for a
/// program, so it is not for the update thread.
std::optional<media::Samples> utter(const Phrase& phrase, const std::atomic<bool>& stop);

}  // namespace qd::audio
