#include "ui/layout/page.hpp"

#include <ranges>

#include "ui/layout/layout.hpp"
#include "ui/layout/scroll.hpp"

namespace qd::ui {

Page::Page(Typeface& typeface, const std::function<Node()>& view) : typeface_{typeface} {
    // A scroll bar can bring a hint, which leaves less room. Nothing goes further than that.
    constexpr int kMostPasses = 3;
    for (int pass = 0; pass == 0 || (isStale_ && pass < kMostPasses); ++pass) {
        isStale_ = false;
        widgets.clear();
        targets_.clear();
        Layout{*this}.layOut(view(), kPage);
    }
    for (Widget& widget : widgets) {
        if (auto* label = std::get_if<Label>(&widget)) {
            label->face = typeface.faceFor(label->face);
        }
    }
}

std::optional<Stroke> Page::point(const Pointer& pointer) const {
    for (const Target& target : std::views::reverse(targets_)) {
        if (!target.area.contains(pointer.place) || wheelStep(pointer) != 0) {
            continue;
        }
        if (target.onPointer) {
            target.onPointer(pointer.gesture);
        }
        // A drag that began elsewhere must hear of its end.
        return pointer.gesture == Gesture::Press ? std::optional<Stroke>{target.key} : pointer;
    }
    return pointer;
}

void Page::write(Text text, Vec2 place, const TextStyle& style, double maxWidth) {
    widgets.emplace_back(Label{std::move(text), place, typeface_.sizeOf(style), style.colour,
                               style.face, style.align, maxWidth, style.outlined});
}

}  // namespace qd::ui
