#pragma once

#include <atomic>
#include <filesystem>

#include "core/events.hpp"

namespace qd::platform {

/// Has the system's voice say a phrase into a WAV file, and waits for it, so it is for a thread of
/// its own. False if there is no voice for the language, if it fails, or once `stop` is set.
///
/// The text must hold no markup, and the language only small letters, digits and inner dashes.
/// The file's folder is the caller's alone, and other files may be left in it.
bool synthesise(const Phrase& phrase, const std::filesystem::path& wav,
                const std::atomic<bool>& stop);

/// A voice that takes longer has hung.
inline constexpr Seconds kLongestSynthesis = 10s;

}  // namespace qd::platform
