#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/focus.hpp"
#include "ui/layout/scroll.hpp"

namespace qd::ui {

struct MenuItem {
    Text label;
    /// Shown at the right, between arrows if it can be adjusted.
    Text value;
    /// What it does, in a sentence.
    Text help;
    /// A sprite about 32 across, or empty.
    std::string icon;
    /// Enter or a click. Without it they adjust upwards, and without either they are refused.
    std::function<void()> choose;
    /// Left is -1 and Right is 1.
    std::function<void(int step)> adjust;
    /// Shows a tick after the value.
    bool done = false;
};

struct MenuStyle {
    /// From one row to the next.
    double pitch = 52.0;
    /// The least between an adjustable value's arrows.
    double valueWidth = 78.0;
    /// Whether the mouse selects a row by passing over it.
    bool hovers = true;
};

/// Where the selected item's help goes.
enum class MenuHelp : std::uint8_t { Elsewhere, InRow };

/// A column of items for the keyboard and the mouse. It scrolls if they do not all fit.
class Menu {
public:
    explicit Menu(Events& events, MenuStyle style = {}) : events_{events}, style_{style} {}

    /// Keeps the selection's place. An item's own callback may call it.
    void setItems(std::vector<MenuItem> items);
    const std::vector<MenuItem>& items() const { return items_; }
    std::size_t selected() const { return focus_.index(); }
    void select(std::size_t index);

    /// Takes the arrows, Enter and the wheel, and sounds their chimes. Escape and Tab are left to
    /// the screen.
    void handle(const Stroke& stroke);
    Node view(MenuHelp help = MenuHelp::Elsewhere);

private:
    void choose();
    void adjust(int step);
    Node valueOf(std::size_t index, TextStyle style);
    Node rowOf(std::size_t index, MenuHelp help);

    Events& events_;
    MenuStyle style_;
    std::vector<MenuItem> items_;
    Focus focus_{events_};
    Scroll scroll_;
};

}  // namespace qd::ui
