#include "render/renderer.hpp"

#include "render/easel.hpp"
#include "render/widget_painter.hpp"

namespace qd {

class Renderer::Painters {
public:
    Painters(const std::filesystem::path& assets, const FontFiles& fonts)
        : easel{assets / "sprites", fonts} {}

    Easel easel;
};

Renderer::Renderer(const std::filesystem::path& assets, const FontFiles& fonts,
                   const std::vector<ZoneLook>& /*zones*/)
    : painters_{std::make_unique<Painters>(assets, fonts)} {}

Renderer::~Renderer() = default;

void Renderer::draw(sf::RenderTarget& target, const Scene& scene, const Events& /*events*/,
                    std::chrono::steady_clock::time_point now) {
    Easel& easel = painters_->easel;
    easel.beginFrame(target, scene.presentation, now.time_since_epoch());
    easel.canvas.fill({0.0, 0.0, easel.canvas.size().x, easel.canvas.size().y}, palette::kPanel);
    paintWidgets(easel, scene.widgets);
    easel.canvas.flush();
}

void Renderer::noteDrawTime(Seconds /*taken*/) {}

}  // namespace qd
