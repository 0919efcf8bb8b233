#include "render/readouts.hpp"

#include "render/drawing/shapes.hpp"

namespace qd::render {

void FpsReadout::count(Seconds now, Seconds updateTime) {
    ++frames_;
    updating_ += updateTime;
    const Seconds span = now - since_;
    if (span < 0.5s) {
        return;
    }
    const auto meanMillis = [&](Seconds total) { return total.count() * 1000.0 / frames_; };
    caption_ = {};
    caption_.decimal(frames_ / span.count(), 0).add(U" fps  update ");
    caption_.decimal(meanMillis(updating_), 2).add(U" ms  draw ");
    caption_.decimal(meanMillis(drawing_), 1).add(U" ms");
    since_ = now;
    frames_ = 0;
    updating_ = drawing_ = {};
}

void FpsReadout::paint(PaintContext& context) const {
    constexpr double kSize = 15.0;
    context.canvas.setTransform(context.viewport.window);
    const double width = context.lettering.width(text(), Face::Mono, kSize);
    if (width > 0.0) {
        const Rect area{context.viewport.size.x - width - 36.0, 150.0, width + 20.0, 24.0};
        paintPanel(context.canvas, {.area = area, .fill = palette::kPanel, .radius = 6.0});
        context.lettering.write(text(), area.centre(),
                                {Face::Mono, kSize, palette::kLime, Align::Centre});
    }
}

void paintLatencyPatch(Canvas& canvas, bool white) {
    canvas.setTransform({});
    canvas.fill({0.0, 0.0, 16.0, 16.0}, white ? palette::kWhite : rgb(0x000000));
}

}  // namespace qd::render
