#include "render/stage/word_tags.hpp"

#include <algorithm>

#include "render/drawing/shapes.hpp"

namespace qd::render {
namespace {

constexpr double kWornWordSize = 26.0;
constexpr double kWornWordHeight = 42.0;
constexpr double kWornWordPadding = 13.0;

void paintWordTag(PaintContext& context, const WordTag& tag, Vec2 place, std::size_t letters) {
    Canvas& canvas = context.canvas;
    const double half = context.lettering.width(tag.text, Face::Typing, kWornWordSize) / 2.0;
    const Vec2 window = context.viewport.size;
    const Vec2 centre =
        canvas.snapped({std::min(place.x, window.x - half - 2.0 * kWornWordPadding),
                        std::min(place.y, window.y - kRibbonClearance - kWornWordHeight / 2.0)});
    const Rect area{centre.x - half - kWornWordPadding, centre.y - kWornWordHeight / 2.0,
                    2.0 * (half + kWornWordPadding), kWornWordHeight};
    paintPanel(canvas, {.area = area,
                        .fill = palette::kPanel,
                        .border = tag.charge ? palette::kGold : palette::kEdge,
                        .radius = 10.0});
    if (tag.charge) {
        canvas.fill({centre.x - half, area.bottom() - 7.0, 2.0 * half * *tag.charge, 3.0},
                    palette::kGold);
    }
    const TextView text = tag.text;
    const std::size_t typed = std::min(letters, text.size());
    TextStyle style{.face = Face::Typing, .size = kWornWordSize, .colour = palette::kGold};
    Vec2 pen{centre.x - half, centre.y - 2.0};
    if (typed > 0) {
        pen.x += context.lettering.write(text.substr(0, typed), pen, style);
    }
    style.colour = tag.charge ? palette::kWhite : palette::kMuted;
    context.lettering.write(text.substr(typed), pen, style);
}

}  // namespace

void WordTags::place(const StageFrame& frame) {
    placed_.clear();
    for (const WordTag& tag : frame.stage.tags) {
        placed_.push_back({tag, frame.inWindow(tag.place.at(frame.share))});
    }
}

void WordTags::paint(PaintContext& context, const std::vector<WordTag>& latest) const {
    context.canvas.setTransform(context.viewport.window);
    for (const auto& [tag, place] : placed_) {
        const auto now = std::ranges::find(latest, tag.text, &WordTag::text);
        paintWordTag(context, tag, place, now != latest.end() ? now->typed : tag.typed);
    }
}

}  // namespace qd::render
