#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "render/drawing/canvas.hpp"
#include "render/sprites/atlas.hpp"
#include "render/text/lettering.hpp"
#include "scene/scene.hpp"

namespace qd::render {

/// How the page lies in a window of any shape.
struct Viewport {
    /// Pixels in a page unit.
    double scale = 1.0;
    /// The window in page units: the page, and more in one direction.
    Vec2 size;
    /// To pixels, from the window's top left corner and from the centred page's.
    Transform window;
    Transform page;

    static Viewport of(Vec2 pixels);
};

/// What every painter works with, and what holds for the whole of one frame.
class PaintContext {
public:
    PaintContext(const std::filesystem::path& sprites, const fonts::FontFiles& fonts);

    void beginFrame(Vec2 pixels, const Presentation& settings, Seconds time);

    /// A scene may name anything. A name without art is logged once, and shows as a ring.
    const Animation& art(std::string_view name, std::string_view variant = {});
    /// The frame that is due after it has played for `time`, at its usual rate.
    const Sprite& playing(std::string_view name, std::string_view variant, Seconds time);
    void icon(std::string_view name, std::string_view variant, Vec2 place, double scale = 1.0,
              Paint paint = {});

    Atlas atlas;
    Canvas canvas;
    Lettering lettering;

    Viewport viewport;
    Presentation presentation;
    /// Since the first frame. Unlike the stage's time, it runs on through a pause.
    Seconds now{};

private:
    std::set<std::string, std::less<>> missed_;
};

}  // namespace qd::render
