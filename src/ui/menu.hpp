#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/events.hpp"
#include "core/input.hpp"
#include "core/unicode.hpp"
#include "scene/widgets.hpp"

namespace qd::ui {

struct MenuItem {
    Text label;
    /// Shown at the right, between arrows if it can be adjusted.
    Text value;
    /// A sprite about 32 across, or empty.
    std::string icon;
    /// Enter or a click. Without it they adjust upwards, and without either they are refused.
    std::function<void()> choose;
    /// Left is -1 and Right is 1.
    std::function<void(int step)> adjust;
};

/// A column of items for the keyboard and the mouse. It scrolls if they do not all fit.
class Menu {
public:
    Menu(Events& events, Rect area, double rowHeight = 52.0);

    /// Keeps the selection's place. An item's own callback may call it.
    void setItems(std::vector<MenuItem> items);
    std::size_t selected() const { return selected_; }
    void select(std::size_t index);

    /// Takes the arrows, Enter and the mouse, and sounds their chimes. Escape and Tab are left to
    /// the screen.
    void handle(const Stroke& stroke);
    void describe(Widgets& widgets) const;

private:
    void press(Command command);
    void point(const Pointer& pointer);
    void moveTo(std::size_t index);
    void scroll(int rows);
    void choose();
    void adjust(int step);

    std::size_t rowsShown() const;
    Rect rowArea(std::size_t index) const;
    std::optional<std::size_t> rowAt(Vec2 place) const;
    void describeRow(Widgets& widgets, std::size_t index) const;
    void describeScrollBar(Widgets& widgets) const;

    Events& events_;
    Rect area_;
    double rowHeight_;
    std::vector<MenuItem> items_;
    std::size_t selected_{};
    std::size_t firstShown_{};
};

/// The place `step` away in a ring of `count`.
constexpr std::size_t stepRound(std::size_t index, int step, std::size_t count) {
    return (index + (step < 0 ? count - 1 : 1)) % count;
}

}  // namespace qd::ui
