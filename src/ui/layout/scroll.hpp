#pragma once

#include <optional>
#include <vector>

#include "core/input.hpp"

namespace qd::ui {

/// How far a `scrolling` node has been scrolled. The layout keeps it up to date.
class Scroll {
public:
    /// The top and the bottom of something, from the top of the contents.
    struct Span {
        double top{};
        double bottom{};
    };

    /// As of the last layout.
    bool overflows() const { return range_ > 0.0; }
    bool isAtEnd() const { return offset_ >= range_; }
    /// Takes Up, Down and the wheel. Returns whether it moved.
    bool handle(const Stroke& stroke);
    bool moveBy(double units);
    /// Most of a screenful on, or from the end back to the top.
    void turnPage() { moveBy(isAtEnd() ? -range_ : 0.8 * height_); }
    /// At the next layout.
    void reveal(std::size_t child) { wanted_ = child; }
    /// Of the children that are wholly in view.
    std::size_t nearestShown(std::size_t child) const;

    /// For the layout: `range` is how much does not fit in `height`. Returns the offset.
    double settle(std::vector<Span> children, double height, double range);

private:
    std::vector<Span> children_;
    double height_{};
    double range_{};
    double offset_{};
    std::optional<std::size_t> wanted_;
};

/// -1 for a turn of the wheel upwards, 1 for one downwards, and 0 for any other stroke.
int wheelStep(const Stroke& stroke);

}  // namespace qd::ui
