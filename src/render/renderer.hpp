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

/// Paints scenes. It owns every texture, font and particle, so it is made, used and destroyed on
/// the draw thread, while that thread's target is active.
class Renderer {
public:
    /// `zones` are in the order of their ids. Throws, naming it, if an asset is missing.
    Renderer(const std::filesystem::path& assets, const FontFiles& fonts,
             const std::vector<ZoneLook>& zones);
    ~Renderer();

    /// Covers the whole target and sets its view; the caller displays it. `events` are those since
    /// the last call. All animation follows `now`, which is on the clock of `Scene::tickedAt`.
    void draw(sf::RenderTarget& target, const Scene& scene, const Events& events,
              std::chrono::steady_clock::time_point now);

    /// What the last frame took from `draw` to the end of its display, for the fps read-out.
    void noteDrawTime(Seconds taken);

private:
    class Painters;
    std::unique_ptr<Painters> painters_;
};

}  // namespace qd
