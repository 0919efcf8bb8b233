#pragma once

#include <functional>
#include <vector>

#include "ui/focus.hpp"

namespace qd::ui {

/// Calls `pressed` when the node is clicked.
Node clickable(Node node, std::function<void()> pressed);

/// A triangle that points left for -1 and right for 1, and passes that on when it is clicked.
Node arrow(int way, Colour colour, std::function<void(int way)> pressed);

struct Button {
    Text label;
    /// Smaller, below the label. May be empty.
    Text purpose;
};

enum class ButtonKind : std::uint8_t {
    /// The mouse gives it the focus by a click.
    Tab,
    /// The mouse gives it the focus by moving over it.
    Action,
    Disabled,
};

/// Buttons side by side, of which the one with the focus is lit. Where they do not fit, that one
/// stands alone between arrows. A click gives the focus, and then calls `pressed`.
Node buttonRow(Focus& focus, const std::vector<Button>& buttons, ButtonKind kind,
               const std::function<void()>& pressed = {});

}  // namespace qd::ui
