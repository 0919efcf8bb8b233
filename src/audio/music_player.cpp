#include "audio/music_player.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "audio/sound_files.hpp"
#include "media/sound.hpp"

namespace qd::audio {
namespace {

constexpr Seconds kCrossfade = 500ms;
constexpr Seconds kResumeWithin = 60s;
// A rush is over in a few bars, and its hook is in the first.
constexpr std::string_view kNeverResumed = "rush";

}  // namespace

void MusicPlayer::fadeTo(const std::filesystem::path& file) {
    wanted_ = file;
    startWantedTrack();
}

void MusicPlayer::setGain(double gain) {
    if (gain == gain_) {
        return;
    }
    gain_ = gain;
    for (const Track& track : tracks_) {
        applyGain(track);
    }
    startWantedTrack();
}

void MusicPlayer::update(Seconds elapsed) {
    now_ += elapsed;
    const double step = elapsed / kCrossfade;
    for (Track& track : tracks_) {
        const double fade =
            std::clamp(track.fade + (track.file == wanted_ ? step : -step), 0.0, 1.0);
        if (std::exchange(track.fade, fade) != fade) {
            applyGain(track);
        }
    }
    dropSilentTracks();
}

void MusicPlayer::startWantedTrack() {
    const bool isPlaying = std::ranges::find(tracks_, wanted_, &Track::file) != tracks_.end();
    if (wanted_.empty() || gain_ <= 0.0 || isPlaying) {
        return;
    }
    auto stream = std::make_unique<sf::Music>();
    if (!stream->openFromFile(wanted_.string())) {
        refuseSoundFile(wanted_);
    }
    media::loop(*stream);
    stream->setVolume(0.0F);
    const auto mark = bookmarks_.find(wanted_);
    if (mark != bookmarks_.end() && now_ - mark->second.left < kResumeWithin &&
        wanted_.stem() != kNeverResumed) {
        stream->setPlayingOffset(mark->second.place);
    }
    stream->play();
    tracks_.push_back({.file = wanted_, .stream = std::move(stream)});
}

void MusicPlayer::applyGain(const Track& track) const {
    track.stream->setVolume(static_cast<float>(100.0 * gain_ * track.fade));
}

void MusicPlayer::dropSilentTracks() {
    for (Track& track : tracks_) {
        if (gain_ <= 0.0 || (track.fade <= 0.0 && track.file != wanted_)) {
            bookmarks_[track.file] = {.place = track.stream->getPlayingOffset(), .left = now_};
            // Closing waits for SFML's streaming thread, which sleeps 10 ms at a time.
            closing_.push_back(
                std::async(std::launch::async,
                           [stream = std::move(track.stream)]() mutable { stream.reset(); }));
        }
    }
    std::erase_if(tracks_, [](const Track& track) { return !track.stream; });
    std::erase_if(closing_, [](const std::future<void>& closed) {
        return closed.wait_for(0s) == std::future_status::ready;
    });
}

}  // namespace qd::audio
