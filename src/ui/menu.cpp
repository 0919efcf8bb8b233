#include "ui/menu.hpp"

#include <algorithm>

#include "ui/buttons.hpp"
#include "ui/parts.hpp"

namespace qd::ui {
namespace {

constexpr double kMenuRowGap = 6.0;

}  // namespace

void Menu::setItems(std::vector<MenuItem> items) {
    items_ = std::move(items);
    if (selected() >= items_.size()) {
        select(selected());
    }
}

void Menu::select(std::size_t index) {
    focus_.set(items_.empty() ? 0 : std::min(index, items_.size() - 1));
    scroll_.reveal(selected());
}

void Menu::handle(const Stroke& stroke) {
    if (items_.empty()) {
        return;
    }
    if (isKey(stroke, Command::Up) || isKey(stroke, Command::Down)) {
        focus_.step(isKey(stroke, Command::Up) ? -1 : 1, items_.size());
        scroll_.reveal(selected());
    } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
        adjust(isKey(stroke, Command::Left) ? -1 : 1);
    } else if (isKey(stroke, Command::Enter)) {
        choose();
    } else if (scroll_.moveBy(wheelStep(stroke) * style_.pitch)) {
        focus_.moveTo(std::min(scroll_.nearestShown(selected()), items_.size() - 1));
    }
}

// Both work on a copy of the item, because its callback may replace the items.
void Menu::choose() {
    const MenuItem item = items_[selected()];
    if (item.choose) {
        events_.emplace_back(Chime::MenuChoose);
        item.choose();
    } else if (item.adjust) {
        adjust(1);
    } else {
        events_.emplace_back(Chime::Refuse);
    }
}

void Menu::adjust(int step) {
    if (const MenuItem item = items_[selected()]; item.adjust) {
        events_.emplace_back(Chime::MenuMove);
        item.adjust(step);
    }
}

Node Menu::view(MenuHelp help) {
    Node list = scrolling(scroll_, {.grow = 1.0, .gap = kMenuRowGap});
    for (std::size_t index = 0; index < items_.size(); ++index) {
        list.add(rowOf(index, help));
    }
    return list;
}

Node Menu::valueOf(std::size_t index, TextStyle style) {
    const MenuItem& item = items_[index];
    if (!item.adjust) {
        return text(item.value, style, {.padding = {12.0, 0.0}});
    }
    const auto step = [this, index](int way) {
        focus_.moveTo(index);
        adjust(way);
    };
    style.align = Align::Centre;
    return row({}, arrow(-1, style.colour, step),
               stack({}, space({.width = {style_.valueWidth}}), text(item.value, style)),
               arrow(1, style.colour, step));
}

Node Menu::rowOf(std::size_t index, MenuHelp help) {
    const MenuItem& item = items_[index];
    const bool lit = index == selected();
    const double size = style_.pitch * 0.46;
    const Colour plain = item.choose || item.adjust ? palette::kWhite : palette::kMuted;
    Node line = wrap({.grow = 1.0, .along = Placing::End},
                     text(item.label, {size, lit ? palette::kPanel : plain},
                          {.grow = 1.0, .padding = {12.0, 0.0}}));
    if (!item.value.empty()) {
        line.add(valueOf(index, {.size = size * 0.88,
                                 .colour = lit ? palette::kPanel : palette::kSky,
                                 .oneLine = true}));
    }
    Node node =
        column({.padding = {8.0, (style_.pitch - kMenuRowGap - 32.0) / 2.0},
                .gap = 6.0,
                .fill = lit ? palette::kGold : rgb(0x283269),
                .radius = 10.0,
                .slanted = lit && help == MenuHelp::Elsewhere},
               row({.height = {32.0 - size * 1.1, size * 1.1}},
                   when(!item.icon.empty(), row({}, space({.width = {10.0}}), icon(item.icon))),
                   std::move(line),
                   when(item.done, row({}, icon("icon-check", 0.9), space({.width = {8.0}})))),
               when(lit && help == MenuHelp::InRow,
                    text(item.help, {18.0, palette::kPanel}, {.padding = {12.0, 4.0}})));
    // A row that opens under a passing mouse would push the others away from it.
    const bool hovers = style_.hovers && help == MenuHelp::Elsewhere;
    node.onPointer = [this, index, hovers](Gesture gesture) {
        if (gesture == Gesture::Press) {
            focus_.moveTo(index);
            scroll_.reveal(index);
            choose();
        } else if (gesture == Gesture::Move && hovers) {
            focus_.moveTo(index);
        }
    };
    return node;
}

}  // namespace qd::ui
