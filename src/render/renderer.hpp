#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <vector>

#include "core/events.hpp"
#include "render/font_files.hpp"
#include "scene/scene.hpp"

namespace sf {
class RenderTarget;
}

namespace qd {

struct ZoneLook;

/// Paints scenes. It owns every texture, font and particle, and is the draw thread's alone
/// while that runs. Making it starts the decoding of the sprites, so make it before the window.
class Renderer {
public:
    /// `zones` are in the order of their ids. Throws, naming it, if an asset is missing.
    Renderer(const std::filesystem::path& assets, const FontFiles& fonts,
             const std::vector<ZoneLook>& zones);
    ~Renderer();

    /// A frame is these two in turn, and then the caller displays it. `events` are those since the
    /// last frame. All animation follows `now`, which is on the clock of `Scene::tickedAt`.
    /// The stage is most of the work, and is really drawn by the time that this returns.
    void drawStage(sf::RenderTarget& target, const Scene& scene, const Events& events,
                   std::chrono::steady_clock::time_point now);
    /// The ribbon, the panels round it and the widgets.
    void drawFront(const Scene& scene);

    /// What the last frame took from `drawStage` to the end of its display, for the fps read-out.
    void noteDrawTime(Seconds taken);

private:
    class Painters;
    std::unique_ptr<Painters> painters_;
};

}  // namespace qd
