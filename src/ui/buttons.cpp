#include "ui/buttons.hpp"

#include "ui/layout/page.hpp"

namespace qd::ui {
namespace {

Node buttonFace(const Button& button, bool focused, ButtonKind kind) {
    const bool lit = focused && kind != ButtonKind::Disabled;
    const bool isTab = kind == ButtonKind::Tab;
    const Colour plain = kind == ButtonKind::Action ? palette::kWhite : palette::kMuted;
    const Colour colour =
        lit ? palette::kPanel : plain.faded(kind == ButtonKind::Disabled ? 0.5 : 1.0);
    const bool quiet = isTab && !lit;
    return column(
        {.height = {17.0, 29.0},
         .grow = 1.0,
         .padding = {9.0, isTab ? 0.0 : 14.0},
         .gap = 8.0,
         .along = Placing::Centre,
         .fill = lit ? palette::kTeal : palette::kCard,
         .border = lit && !isTab ? palette::kWhite : Colour{},
         .radius = isTab ? 10.0 : 14.0,
         .slanted = lit && isTab},
        text(button.label,
             {quiet ? 20.0 : 26.0, colour, quiet ? Face::Label : Face::Display, Align::Centre}),
        when(!button.purpose.empty(),
             text(button.purpose, {16.0, colour.faded(0.75), Face::Label, Align::Centre})));
}

}  // namespace

Node clickable(Node node, std::function<void()> pressed) {
    node.onPointer = [pressed = std::move(pressed)](Gesture gesture) {
        if (gesture == Gesture::Press) {
            pressed();
        }
    };
    return node;
}

Node arrow(int way, Colour colour, std::function<void(int way)> pressed) {
    const auto draw = [=](Page& page, Rect area) {
        const auto at = [&](double x, double y) {
            return area.centre() + Vec2{x * way, y} * page.scale();
        };
        page.widgets.emplace_back(
            Polygon{{at(-4.0, -7.0), at(5.0, 0.0), at(-4.0, 7.0)}, colour, colour});
    };
    return clickable(picture({.width = {20.0, 16.0}}, draw),
                     [way, pressed = std::move(pressed)] { pressed(way); });
}

Node buttonRow(Focus& focus, const std::vector<Button>& buttons, ButtonKind kind,
               const std::function<void()>& pressed) {
    Node all = row({.gap = 16.0});
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        all.add(buttonFace(buttons[index], index == focus.index(), kind));
        all.children.back().onPointer = [&focus, index, kind, pressed](Gesture gesture) {
            if (gesture == Gesture::Press || kind != ButtonKind::Tab) {
                focus.moveTo(index);
            }
            if (gesture == Gesture::Press && pressed) {
                pressed();
            }
        };
    }
    const auto step = [&focus, count = buttons.size()](int way) { focus.step(way, count); };
    Node one = row({.gap = 8.0}, arrow(-1, palette::kSky, step), all.children.at(focus.index()),
                   arrow(1, palette::kSky, step));
    return firstThatFits(std::move(all), std::move(one));
}

}  // namespace qd::ui
