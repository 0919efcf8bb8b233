#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <vector>

#include "core/events.hpp"
#include "fonts/files.hpp"
#include "render/drawing/drawing.hpp"
#include "render/text/lettering.hpp"
#include "scene/scene.hpp"
#include "scene/zone_look.hpp"

namespace qd::render {

class Atlas;

/// Paints scenes. It owns every sprite, font and particle, and is the draw thread's alone
/// while that runs. Making it starts the decoding of the sprites, so make it before the window.
class Renderer {
public:
    /// `zones` are in the order of their ids. Throws, naming it, if an asset is missing.
    Renderer(const std::filesystem::path& assets, const fonts::FontFiles& fonts,
             const std::vector<ZoneLook>& zones);
    ~Renderer();

    /// `events` are those since the last frame. All animation follows `now`, which is on the clock
    /// of `Scene::tickedAt`. The drawing lasts until the next call.
    const Drawing& paint(Vec2 pixels, const Scene& scene, const Events& events,
                         std::chrono::steady_clock::time_point now);

    /// The same, but over the stage as `paint` last left it, so that a key changes few pixels and
    /// the stage keeps its beat. The stage gets `events` at the next `paint`. Null, with nothing
    /// done, if that stage is not this scene's.
    const Drawing* amend(Vec2 pixels, const Scene& scene, const Events& events,
                         std::chrono::steady_clock::time_point now);

    /// What the last frame took from `paint` to the end of its display, for the fps read-out.
    void noteDrawTime(Seconds taken);
    /// For checking the layout of what the painters place themselves.
    void watchText(TextWatcher watcher);
    /// For checking which sheets have been decoded, and what they hold.
    const Atlas& atlas() const;

private:
    class Painters;
    std::unique_ptr<Painters> painters_;
};

}  // namespace qd::render
