#pragma once

#include <string_view>

#include "core/text/unicode.hpp"
#include "core/units.hpp"
#include "ui/layout/node.hpp"

namespace qd::ui {

/// A line shown for a few seconds at the top of whichever screen is up.
class Notice {
public:
    void show(std::string_view message);
    void show(TextView message) { show(toUtf8(message)); }
    /// Also logs it.
    void warn(std::string_view message);

    bool isShown() const { return timeLeft_ > Seconds{}; }
    void update();
    /// For a page of its own, over the screen's.
    Node view() const;

private:
    Text message_;
    Colour border_;
    Seconds timeLeft_{};
};

}  // namespace qd::ui
