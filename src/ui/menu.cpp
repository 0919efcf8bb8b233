#include "ui/menu.hpp"

#include <algorithm>
#include <utility>

#include "ui/page.hpp"

namespace qd::ui {
namespace {

constexpr double kMenuRowGap = 6.0;
constexpr double kMenuPadding = 20.0;
constexpr double kMenuIconRoom = 42.0;
constexpr double kMenuArrowRoom = 36.0;
constexpr double kMenuScrollRoom = 14.0;

/// The right end of a row, which holds the value and its arrows.
Rect valueAreaOf(Rect row) {
    const double width = std::min(row.width * 0.42, 280.0);
    return {row.right() - width - 8.0, row.top, width, row.height};
}

void describeMenuArrow(Widgets& widgets, Vec2 centre, double pointing, Colour colour) {
    const Vec2 back = centre - Vec2{4.0 * pointing, 0.0};
    widgets.emplace_back(Polygon{
        .corners = {back - Vec2{0.0, 7.0}, back + Vec2{9.0 * pointing, 0.0}, back + Vec2{0.0, 7.0}},
        .top = colour,
        .bottom = colour});
}

/// Returns the width that it took.
double describeMenuValue(Widgets& widgets, const MenuItem& item, Rect row, Label label) {
    const Rect area = valueAreaOf(row);
    const double middle = row.centre().y;
    label.text = item.value;
    if (item.adjust) {
        describeMenuArrow(widgets, {area.left + kMenuArrowRoom / 2.0, middle}, -1.0, label.colour);
        describeMenuArrow(widgets, {area.right() - kMenuArrowRoom / 2.0, middle}, 1.0,
                          label.colour);
        label.place = area.centre();
        label.align = Align::Centre;
        label.maxWidth = area.width - 2.0 * kMenuArrowRoom;
        widgets.emplace_back(std::move(label));
        return area.width;
    }
    const double width = std::min(labelWidth(item.value, label.size), area.width);
    label.place = {row.right() - kMenuPadding, middle};
    label.align = Align::Right;
    label.maxWidth = width;
    widgets.emplace_back(std::move(label));
    return width;
}

}  // namespace

Menu::Menu(Events& events, Rect area, double rowHeight)
    : events_{events}, area_{area}, rowHeight_{rowHeight} {}

void Menu::setItems(std::vector<MenuItem> items) {
    items_ = std::move(items);
    select(selected_);
}

void Menu::select(std::size_t index) {
    if (items_.empty()) {
        selected_ = firstShown_ = 0;
        return;
    }
    selected_ = std::min(index, items_.size() - 1);
    firstShown_ = std::min({firstShown_, selected_, items_.size() - rowsShown()});
    firstShown_ = std::max(firstShown_ + rowsShown(), selected_ + 1) - rowsShown();
}

void Menu::handle(const Stroke& stroke) {
    if (items_.empty()) {
        return;
    }
    if (const auto* command = std::get_if<Command>(&stroke)) {
        press(*command);
    } else if (const auto* pointer = std::get_if<Pointer>(&stroke)) {
        point(*pointer);
    }
}

void Menu::press(Command command) {
    if (command == Command::Up || command == Command::Down) {
        moveTo(stepRound(selected_, command == Command::Up ? -1 : 1, items_.size()));
    } else if (command == Command::Left || command == Command::Right) {
        adjust(command == Command::Left ? -1 : 1);
    } else if (command == Command::Enter) {
        choose();
    }
}

void Menu::point(const Pointer& pointer) {
    if (pointer.gesture == Gesture::WheelUp || pointer.gesture == Gesture::WheelDown) {
        scroll(pointer.gesture == Gesture::WheelUp ? -1 : 1);
        return;
    }
    const auto row = rowAt(pointer.place);
    if (!row || pointer.gesture == Gesture::Release) {
        return;
    }
    moveTo(*row);
    if (pointer.gesture != Gesture::Press) {
        return;
    }
    const Rect value = valueAreaOf(rowArea(*row));
    const double across = pointer.place.x - value.left;
    const bool onLeftArrow = across >= 0.0 && across < kMenuArrowRoom;
    if (items_[*row].adjust && (onLeftArrow || across >= value.width - kMenuArrowRoom)) {
        adjust(onLeftArrow ? -1 : 1);
    } else {
        choose();
    }
}

void Menu::moveTo(std::size_t index) {
    if (index != selected_) {
        select(index);
        events_.emplace_back(Chime::MenuMove);
    }
}

void Menu::scroll(int rows) {
    if (rows < 0 && firstShown_ > 0) {
        --firstShown_;
    } else if (rows > 0 && firstShown_ + rowsShown() < items_.size()) {
        ++firstShown_;
    }
    moveTo(std::clamp(selected_, firstShown_, firstShown_ + rowsShown() - 1));
}

// Both work on a copy of the item, because its callback may replace the items.
void Menu::choose() {
    const MenuItem item = items_[selected_];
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
    if (const MenuItem item = items_[selected_]; item.adjust) {
        events_.emplace_back(Chime::MenuMove);
        item.adjust(step);
    }
}

std::size_t Menu::rowsShown() const {
    const auto room = static_cast<std::size_t>((area_.height + kMenuRowGap) / rowHeight_);
    return std::min(std::max(room, std::size_t{1}), items_.size());
}

Rect Menu::rowArea(std::size_t index) const {
    return {area_.left, area_.top + static_cast<double>(index - firstShown_) * rowHeight_,
            area_.width - (rowsShown() < items_.size() ? kMenuScrollRoom : 0.0),
            rowHeight_ - kMenuRowGap};
}

std::optional<std::size_t> Menu::rowAt(Vec2 place) const {
    for (std::size_t index = firstShown_; index < firstShown_ + rowsShown(); ++index) {
        if (rowArea(index).contains(place)) {
            return index;
        }
    }
    return std::nullopt;
}

void Menu::describe(Widgets& widgets) const {
    for (std::size_t index = firstShown_; index < firstShown_ + rowsShown(); ++index) {
        describeRow(widgets, index);
    }
    if (rowsShown() < items_.size()) {
        describeScrollBar(widgets);
    }
}

void Menu::describeRow(Widgets& widgets, std::size_t index) const {
    const MenuItem& item = items_[index];
    const Rect row = rowArea(index);
    const bool selected = index == selected_;
    widgets.emplace_back(Panel{.area = row,
                               .fill = selected ? palette::kGold : rgb(0x283269),
                               .radius = 10.0,
                               .slanted = selected});

    const Colour plain = item.choose || item.adjust ? palette::kWhite : palette::kMuted;
    Label label{.text = item.label,
                .place = {row.left + kMenuPadding, row.centre().y},
                .size = std::min(rowHeight_ * 0.46, 28.0),
                .colour = selected ? palette::kPanel : plain};
    if (!item.icon.empty()) {
        widgets.emplace_back(Icon{.sprite = item.icon,
                                  .place = label.place + Vec2{14.0, 0.0},
                                  .scale = std::min(row.height / 42.0, 1.0)});
        label.place.x += kMenuIconRoom;
    }
    label.maxWidth = row.right() - kMenuPadding - label.place.x;
    if (!item.value.empty()) {
        label.maxWidth -= describeMenuValue(
            widgets, item, row,
            {.size = label.size * 0.88, .colour = selected ? palette::kPanel : palette::kSky});
    }
    widgets.emplace_back(std::move(label));
}

void Menu::describeScrollBar(Widgets& widgets) const {
    const auto rows = static_cast<double>(rowsShown());
    const Rect track{area_.right() - 6.0, area_.top, 6.0, rows * rowHeight_ - kMenuRowGap};
    Rect thumb = track;
    thumb.height = std::max(track.height * rows / static_cast<double>(items_.size()), 24.0);
    thumb.top += (track.height - thumb.height) * static_cast<double>(firstShown_) /
                 static_cast<double>(items_.size() - rowsShown());
    widgets.emplace_back(Panel{.area = track, .fill = palette::kEdge.faded(0.4), .radius = 3.0});
    widgets.emplace_back(Panel{.area = thumb, .fill = palette::kMuted, .radius = 3.0});
}

}  // namespace qd::ui
