#include "render/paint_context.hpp"

#include <spdlog/spdlog.h>
#include <algorithm>
#include <array>
#include <cmath>

namespace qd::render {

namespace {

struct FrameRate {
    std::string_view ending;
    double perSecond{};
};

constexpr double kUsualFrameRate = 10.0;
constexpr std::array kFrameRates{
    FrameRate{"idle", 6.0},    FrameRate{"cheer", 4.0},   FrameRate{"run", 16.0},
    FrameRate{"sprint", 20.0}, FrameRate{"attack", 12.0}, FrameRate{"explosion", 20.0},
};

}  // namespace

Viewport Viewport::of(Vec2 pixels) {
    const double scale = pixelsPerPageUnit(pixels);
    const Vec2 size = sizeOnPage(pixels);
    const Vec2 margin = (pixels - Vec2{kPage.width, kPage.height} * scale) / 2.0;
    return {.scale = scale,
            .size = size,
            .window = Transform::at({}, scale),
            .page = Transform::at(
                {std::round(std::max(margin.x, 0.0)), std::round(std::max(margin.y, 0.0))}, scale)};
}

PaintContext::PaintContext(const std::filesystem::path& sprites, const fonts::FontFiles& fonts)
    : atlas{sprites}, lettering{canvas, fonts} {}

void PaintContext::beginFrame(Vec2 pixels, const Presentation& settings, Seconds time) {
    canvas.begin(pixels);
    viewport = Viewport::of(canvas.size());
    presentation = settings;
    now = time;
    lettering.beginFrame(viewport.scale, settings.dyslexicFont);
}

const Animation& PaintContext::art(std::string_view name, std::string_view variant) {
    if (const Animation* found = atlas.find(name, variant)) {
        return *found;
    }
    if (missed_.insert(fmt::format("{} {}", name, variant)).second) {
        spdlog::warn("There is no sprite named {}{}{}", name, variant.empty() ? "" : "-", variant);
    }
    return atlas.animation("ring");
}

const Sprite& PaintContext::playing(std::string_view name, std::string_view variant, Seconds time) {
    const std::string_view last = variant.empty() ? name : variant;
    const auto* rate = std::ranges::find_if(
        kFrameRates, [&](const FrameRate& row) { return last.ends_with(row.ending); });
    return art(name, variant)
        .looped(time.count() * (rate == kFrameRates.end() ? kUsualFrameRate : rate->perSecond));
}

void PaintContext::icon(std::string_view name, std::string_view variant, Vec2 place, double scale,
                        Paint paint) {
    canvas.sprite(art(name, variant).frames.front(), canvas.snapped(place), scale, paint);
}

}  // namespace qd::render
