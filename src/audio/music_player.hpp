#pragma once

#include <SFML/Audio/Music.hpp>
#include <filesystem>
#include <future>
#include <map>
#include <memory>
#include <vector>

#include "core/units.hpp"

namespace qd::audio {

/// Streams one looping track, and those still fading out behind it. A track that was left less
/// than a minute ago goes on from where it was.
class MusicPlayer {
public:
    /// An empty path fades to silence.
    void fadeTo(const std::filesystem::path& file);
    /// A share of full scale. At zero nothing is streamed.
    void setGain(double gain);
    void update(Seconds elapsed);

private:
    struct Track {
        std::filesystem::path file;
        std::unique_ptr<sf::Music> stream;
        /// From 0 to 1. All tracks move at one rate, so together they never pass 1.
        double fade{};
    };

    struct Bookmark {
        sf::Time place;
        Seconds left{};
    };

    void startWantedTrack();
    void applyGain(const Track& track) const;
    void dropSilentTracks();

    std::filesystem::path wanted_;
    double gain_{};
    Seconds now_{};
    std::vector<Track> tracks_;
    std::map<std::filesystem::path, Bookmark> bookmarks_;
    std::vector<std::future<void>> closing_;
};

}  // namespace qd::audio
