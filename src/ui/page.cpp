#include "ui/page.hpp"

#include <algorithm>
#include <utility>

namespace qd::ui {
namespace {

constexpr double kHintSize = 20.0;
constexpr double kHintCapHeight = 38.0;
constexpr double kHintInnerGap = 12.0;
constexpr double kHintOuterGap = 34.0;
constexpr double kCapLegendShare = 0.46;

Text inCapitals(TextView text) {
    Text capitals{text};
    std::ranges::transform(capitals, capitals.begin(), upperCase);
    return capitals;
}

TextView legendOf(Command key) {
    switch (key) {
        case Command::Backspace:
            return U"Backspace";
        case Command::TakeBackWord:
            return U"Ctrl+Backspace";
        case Command::Enter:
            return U"Enter";
        case Command::Escape:
            return U"Esc";
        case Command::Tab:
            return U"Tab";
        case Command::Up:
        case Command::Down:
            return U"↑↓";
        case Command::Left:
        case Command::Right:
            break;
    }
    return U"←→";
}

bool isArrowKey(Command key) {
    return key == Command::Up || key == Command::Down || key == Command::Left ||
           key == Command::Right;
}

}  // namespace

void describePage(Widgets& widgets, TextView title, TextView remark) {
    constexpr double kTitleLine = 58.0;
    widgets.emplace_back(Wash{.top = rgb(0x1A2150), .bottom = palette::kPanel});
    widgets.emplace_back(Panel{.area = {kPageBody.left + 4.0, kTitleLine - 22.0, 12.0, 44.0},
                               .fill = palette::kGold,
                               .radius = 2.0,
                               .slanted = true});
    widgets.emplace_back(Label{.text = inCapitals(title),
                               .place = {kPageBody.left + 34.0, kTitleLine},
                               .size = 50.0,
                               .face = Face::Display,
                               .maxWidth = 660.0});
    if (!remark.empty()) {
        widgets.emplace_back(Label{.text = Text{remark},
                                   .place = {kPageBody.right(), kTitleLine + 8.0},
                                   .colour = palette::kMuted,
                                   .align = Align::Right,
                                   .maxWidth = 470.0});
    }
}

void describeCard(Widgets& widgets, Rect area, TextView heading) {
    widgets.emplace_back(Panel{.area = area, .fill = palette::kCard});
    if (!heading.empty()) {
        widgets.emplace_back(Label{.text = inCapitals(heading),
                                   .place = {area.left + kCardPadding, area.top + 24.0},
                                   .size = 16.0,
                                   .colour = palette::kMuted,
                                   .maxWidth = area.width - 2.0 * kCardPadding});
    }
}

void describeKeyCap(Widgets& widgets, Rect area, TextView legend, Colour face) {
    constexpr double kLip = 5.0;
    constexpr double kRadius = 7.0;
    const Rect top{area.left, area.top, area.width, area.height - kLip};
    widgets.emplace_back(
        Panel{.area = area, .fill = mix(face, palette::kPanel, 0.4), .radius = kRadius});
    widgets.emplace_back(Panel{.area = top, .fill = face, .radius = kRadius});
    widgets.emplace_back(Label{.text = Text{legend},
                               .place = top.centre(),
                               .size = area.height * kCapLegendShare,
                               .colour = palette::kPanel,
                               .face = Face::Mono,
                               .align = Align::Centre,
                               .maxWidth = area.width});
}

double labelWidth(TextView text, double size) {
    constexpr double kMeanAdvance = 0.52;
    return static_cast<double>(text.size() + 1) * size * kMeanAdvance;
}

KeyHints::KeyHints(std::vector<KeyHint> hints, Vec2 start) {
    constexpr double kLegendAdvance = 0.6 * kCapLegendShare * kHintCapHeight;
    for (KeyHint& hint : hints) {
        const auto letters = static_cast<double>(legendOf(hint.key).size());
        const Rect cap{start.x, start.y - kHintCapHeight / 2.0, letters * kLegendAdvance + 22.0,
                       kHintCapHeight};
        Rect whole = cap;
        whole.width += kHintInnerGap + labelWidth(hint.meaning, kHintSize);
        start.x = whole.right() + kHintOuterGap;
        hints_.push_back({std::move(hint), cap, whole});
    }
}

Stroke KeyHints::translate(const Stroke& stroke) const {
    const auto* pointer = std::get_if<Pointer>(&stroke);
    if (pointer != nullptr && pointer->gesture == Gesture::Press) {
        for (const Placed& placed : hints_) {
            if (placed.whole.contains(pointer->place) && !isArrowKey(placed.hint.key)) {
                return placed.hint.key;
            }
        }
    }
    return stroke;
}

void KeyHints::describe(Widgets& widgets) const {
    constexpr Colour kPlainCap = rgb(0xE6EAFF);
    for (const auto& [hint, cap, whole] : hints_) {
        const bool leads = hint.key == Command::Enter;
        describeKeyCap(widgets, cap, legendOf(hint.key), leads ? palette::kGold : kPlainCap);
        widgets.emplace_back(Label{.text = hint.meaning,
                                   .place = {cap.right() + kHintInnerGap, cap.centre().y},
                                   .size = kHintSize,
                                   .colour = leads ? palette::kGold : palette::kWhite,
                                   .maxWidth = whole.width - cap.width});
    }
}

}  // namespace qd::ui
