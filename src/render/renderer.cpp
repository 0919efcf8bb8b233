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
            context_.atlas.freeIdleBitmaps(now - *firstFrame_);
        }
        firstFrame_ = firstFrame_.value_or(now);
        context_.beginFrame(pixels, scene.presentation, now - *firstFrame_);
        owedToStage_.insert(owedToStage_.end(), events.begin(), events.end());
        painted_.reset();
        if (!coversWindow(scene.widgets)) {
            paintStage(scene, now);
        }
        owedToStage_.clear();
        fps_.count(context_.now, scene.updateTime);
        return paintOverStage(scene, events);
    }

    const Drawing* amend(Vec2 pixels, const Scene& scene, const Events& events,
                         Clock::time_point now) {
        if (!painted_ || !scene.stage || painted_->cut != scene.cut ||
            pixels != context_.canvas.size() || coversWindow(scene.widgets)) {
            return nullptr;
        }
        context_.canvas.rewind(painted_->vertices);
        context_.presentation = scene.presentation;
        context_.now = now - *firstFrame_;
        owedToStage_.insert(owedToStage_.end(), events.begin(), events.end());
        return &paintOverStage(scene, events);
    }

    void noteDrawTime(Seconds taken) { fps_.noteDrawTime(taken); }
    void watchText(TextWatcher watcher) { context_.lettering.watch(std::move(watcher)); }
    const Atlas& atlas() const { return context_.atlas; }

private:
    struct PaintedStage {
        std::uint32_t cut{};
        /// From the world to pixels.
        Transform world;
        /// The drawing's first so many are the stage's.
        std::size_t vertices{};
    };

    void paintStage(const Scene& scene, Clock::time_point now) {
        if (!scene.stage) {
            const Vec2 size = context_.canvas.size();
            context_.canvas.fill({0.0, 0.0, size.x, size.y}, palette::kPanel);
            return;
        }
        const Transform world = stage_.paint(scene, owedToStage_, scene.shareAt(now));
        painted_ = {scene.cut, world, context_.canvas.drawing().vertices.size()};
    }

    const Drawing& paintOverStage(const Scene& scene, const Events& events) {
        if (painted_) {
            stage_.paintWords(scene);
        }
        if (!coversWindow(scene.widgets)) {
            paintHud(scene, events, painted_ ? painted_->world : Transform{});
        }
        paintWidgets(context_, scene.widgets);
        if (scene.presentation.showsFps) {
            fps_.paint(context_);
        }
        if (scene.presentation.latencyPatch) {
            paintLatencyPatch(context_.canvas, *scene.presentation.latencyPatch);
        }
        return context_.canvas.drawing();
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
    /// In the last whole frame, if that showed one.
    std::optional<PaintedStage> painted_;
    Events owedToStage_;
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

const Drawing* Renderer::amend(Vec2 pixels, const Scene& scene, const Events& events,
                               std::chrono::steady_clock::time_point now) {
    return painters_->amend(pixels, scene, events, now);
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
