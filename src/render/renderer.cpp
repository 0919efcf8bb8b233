#include "render/renderer.hpp"

#include <algorithm>

#include "render/hud/hud_painter.hpp"
#include "render/readouts.hpp"
#include "render/stage/stage_painter.hpp"
#include "render/widget_painter.hpp"

namespace qd {

namespace {

/// A tick may be published a little late. Carrying its motion on for a while hides that.
constexpr double kFarthestBlend = 1.5;

}  // namespace

class Renderer::Painters {
public:
    using Clock = std::chrono::steady_clock;

    Painters(const std::filesystem::path& assets, const FontFiles& fonts,
             const std::vector<ZoneLook>& zones)
        : easel_{assets / "sprites", fonts}, stage_{easel_, zones} {}

    void drawStage(sf::RenderTarget& target, const Scene& scene, const Events& events,
                   Clock::time_point now) {
        if (firstFrame_) {
            easel_.atlas.loadTheRest();
        }
        firstFrame_ = firstFrame_.value_or(now);
        easel_.beginFrame(target, scene.presentation, now - *firstFrame_);
        if (coversWindow(scene.widgets)) {
            return;
        }
        Transform world;
        if (scene.stage) {
            world = stage_.paint(
                scene, events,
                std::clamp(Seconds{now - scene.tickedAt} / kTick, 0.0, kFarthestBlend));
        } else {
            const Vec2 size = easel_.canvas.size();
            easel_.canvas.fill({0.0, 0.0, size.x, size.y}, palette::kPanel);
        }
        paintUpperHud(scene, events, world);
        easel_.canvas.finish();
    }

    void drawFront(const Scene& scene) {
        if (scene.hud && !coversWindow(scene.widgets)) {
            hud_->paintBelow(easel_, *scene.hud);
        }
        paintWidgets(easel_, scene.widgets);
        fps_.count(easel_.now, scene.updateTime);
        if (scene.presentation.showsFps) {
            fps_.paint(easel_);
        }
        if (scene.presentation.latencyPatch) {
            paintLatencyPatch(easel_.canvas, *scene.presentation.latencyPatch);
        }
        easel_.canvas.flush();
    }

    void noteDrawTime(Seconds taken) { fps_.noteDrawTime(taken); }

private:
    void paintUpperHud(const Scene& scene, const Events& events, const Transform& world) {
        if (!scene.hud) {
            hud_.reset();
            return;
        }
        if (!hud_) {
            hud_.emplace();
        }
        for (const Event& event : events) {
            hud_->react(easel_, event, *scene.hud, world);
        }
        hud_->paintAbove(easel_, *scene.hud);
    }

    Easel easel_;
    StagePainter stage_;
    /// It remembers the last frame's figures, so each run starts with a new one.
    std::optional<HudPainter> hud_;
    FpsReadout fps_;
    std::optional<Clock::time_point> firstFrame_;
};

Renderer::Renderer(const std::filesystem::path& assets, const FontFiles& fonts,
                   const std::vector<ZoneLook>& zones)
    : painters_{std::make_unique<Painters>(assets, fonts, zones)} {}

Renderer::~Renderer() = default;

void Renderer::drawStage(sf::RenderTarget& target, const Scene& scene, const Events& events,
                         std::chrono::steady_clock::time_point now) {
    painters_->drawStage(target, scene, events, now);
}

void Renderer::drawFront(const Scene& scene) {
    painters_->drawFront(scene);
}

void Renderer::noteDrawTime(Seconds taken) {
    painters_->noteDrawTime(taken);
}

}  // namespace qd
