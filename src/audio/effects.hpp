#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "core/events.hpp"
#include "core/units.hpp"

namespace qd::audio {

using Semitones = Quantity<struct SemitoneUnit>;

/// A sound effect. Its loudness is in its file, `sounds/NAME.ogg`.
struct Effect {
    std::string_view name;
    /// A repeat that comes sooner is dropped.
    Seconds gap{0.05};
    /// Each playing is shifted by one of these, so that repeats do not sound like a machine.
    std::array<Semitones, 4> shifts{};
};

/// What one event sounds like.
struct Sound {
    const Effect* effect{};
    /// Where there is a file `NAME-VARIANT.ogg`, it is played in place of the effect's own.
    std::string_view variant;
    Semitones pitch;
};

/// Nothing for an event that is silent, or that is heard through another that comes with it.
std::optional<Sound> soundOf(const Event& event);

/// Every effect that `soundOf` can name.
std::span<const Effect> allEffects();

}  // namespace qd::audio
