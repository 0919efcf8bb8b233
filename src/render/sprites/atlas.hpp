#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"
#include "core/units.hpp"
#include "render/sprites/sheet.hpp"

namespace qd::render {

struct Sprite {
    Sheet* sheet{};
    CellId cell{};
    /// Texels in a game pixel.
    double density{};
    /// In game pixels, about the pivot.
    Rect bounds;
};

/// The sprites `NAME-1`, `NAME-2` and so on, or `NAME` alone.
struct Animation {
    std::vector<Sprite> frames;

    /// The frame after `played` frames, going round and round.
    const Sprite& looped(double played) const;
    /// The frame at a share of one playing.
    const Sprite& once(double share) const;
};

/// Every sheet in a folder. Each is decoded when it is prepared, or else when it is first drawn.
/// It belongs to the draw thread, and what it returns lives as long as it.
class Atlas {
public:
    /// Throws, naming the file, if a sheet's index is missing or damaged.
    explicit Atlas(const std::filesystem::path& folder);

    /// Starts to decode, in the background, each sheet that holds `NAME` or `NAME-VARIANT`, or a
    /// sprite whose name goes on from that after a dash.
    void prepare(std::string_view name, std::string_view variant = {});
    void prepareAllBut(const std::set<const Sheet*>& spared);
    /// Before each frame, so that no drawing holds them: frees the bitmaps of the sprites that have
    /// not been drawn for a few seconds.
    void freeIdleBitmaps(Seconds now);
    std::size_t pixelsHeld() const;
    /// Their names, in order.
    std::vector<std::string> sheetsIn(Demand demand) const;

    /// `NAME`, or `NAME-VARIANT`. Null if there is none.
    const Animation* find(std::string_view name, std::string_view variant = {}) const;
    /// These two throw, naming the sprite, if there is none.
    const Animation& animation(std::string_view name, std::string_view variant = {}) const;
    const Sprite& sprite(std::string_view name, std::string_view variant = {}) const;

private:
    void index(const std::filesystem::path& file, Sheet& sheet);
    void gatherFrames();

    std::deque<Sheet> sheets_;
    Seconds lastFreed_{};
    std::map<std::string, Animation, std::less<>> animations_;
};

}  // namespace qd::render
