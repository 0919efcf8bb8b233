#include "render/renderer.hpp"

#include "render/hud/painter.hpp"
#include "render/readouts.hpp"
#include "render/sprites/lookout.hpp"
#include "render/stage/stage_painter.hpp"
#include "render/widget_painter.hpp"

namespace qd::render {

class Renderer::Painters {
public:
    using Clock = std::chrono::steady_clock;

    Painters(const std::filesystem::path& assets, const fonts::FontFiles& fonts,
             const std::vector<ZoneLook>& zones)
        : context_{assets / "sprites", fonts},
          lookout_{context_.atlas, zones},
          stage_{context_, zones} {}

    const Drawing& paint(Vec2 pixels, const Scene& scene, const Events& events,
                         Clock::time_point now) {
        // Nothing competes with the first frame for the processor.
        if (firstFrame_) {
            lookout_.prepareFor(scene);
        }
        firstFrame_ = firstFrame_.value_or(now);
        context_.beginFrame(pixels, scene.presentation, now - *firstFrame_);
        if (!coversWindow(scene.widgets)) {
            paintHud(scene, events, paintStage(scene, events, now));
        }
        paintWidgets(context_, scene.widgets);
        fps_.count(context_.now, scene.updateTime);
        if (scene.presentation.showsFps) {
            fps_.paint(context_);
        }
        if (scene.presentation.latencyPatch) {
            paintLatencyPatch(context_.canvas, *scene.presentation.latencyPatch);
        }
        return context_.canvas.drawing();
    }

    void noteDrawTime(Seconds taken) { fps_.noteDrawTime(taken); }
    void watchText(TextWatcher watcher) { context_.lettering.watch(std::move(watcher)); }
    const Atlas& atlas() const { return context_.atlas; }

private:
    /// Returns the transform from the world to pixels.
    Transform paintStage(const Scene& scene, const Events& events, Clock::time_point now) {
        if (!scene.stage) {
            const Vec2 size = context_.canvas.size();
            context_.canvas.fill({0.0, 0.0, size.x, size.y}, palette::kPanel);
            return {};
        }
        return stage_.paint(scene, events, scene.shareAt(now));
    }

    void paintHud(const Scene& scene, const Events& events, const Transform& world) {
        if (!scene.hud) {
            hud_.reset();
            return;
        }
        if (!hud_) {
            hud_.emplace();
        }
        for (const Event& event : events) {
            hud_->react(context_, event, *scene.hud, world);
        }
        hud_->paint(context_, *scene.hud);
    }

    PaintContext context_;
    Lookout lookout_;
    StagePainter stage_;
    /// It remembers the last frame's figures, so each run starts with a new one.
    std::optional<HudPainter> hud_;
    FpsReadout fps_;
    std::optional<Clock::time_point> firstFrame_;
};

Renderer::Renderer(const std::filesystem::path& assets, const fonts::FontFiles& fonts,
                   const std::vector<ZoneLook>& zones)
    : painters_{std::make_unique<Painters>(assets, fonts, zones)} {}

Renderer::~Renderer() = default;

const Drawing& Renderer::paint(Vec2 pixels, const Scene& scene, const Events& events,
                               std::chrono::steady_clock::time_point now) {
    return painters_->paint(pixels, scene, events, now);
}

void Renderer::watchText(TextWatcher watcher) {
    painters_->watchText(std::move(watcher));
}

const Atlas& Renderer::atlas() const {
    return painters_->atlas();
}

void Renderer::noteDrawTime(Seconds taken) {
    painters_->noteDrawTime(taken);
}

}  // namespace qd::render
