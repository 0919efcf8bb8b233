#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <vector>

#include "core/events.hpp"
#include "media/sound.hpp"

namespace qd::audio {

/// Turns phrases into sound in the background, one at a time. Belongs to the main thread.
class Studio {
public:
    /// A phrase that has been tried. It has no sound if there was no voice for it.
    struct Take {
        Phrase phrase;
        std::optional<media::Samples> sound;
    };

    Studio() = default;
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio() { stop_ = true; }

    /// Its phrases and then the coming ones are made in order, and all others are forgotten.
    void want(const Speak& speak);
    /// Never waits.
    void update();
    /// Null until it has been tried. Good until the next `want` or `update`.
    const Take* find(const Phrase& phrase) const;

private:
    std::vector<Phrase> wanted_;
    std::vector<Take> takes_;
    std::atomic<bool> stop_;
    /// After `stop_`, which its thread reads.
    std::future<Take> making_;
};

}  // namespace qd::audio
