#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "render/drawing/canvas.hpp"

namespace qd::render {

/// For each column of the view, the line below which something nearer will be painted. A layer of
/// the backdrop stops there, because pixels painted twice are most of a software renderer's work.
class Occlusion {
public:
    static constexpr std::size_t kColumns = 20;

    explicit Occlusion(const Rect& view) : left_{view.left}, width_{view.width / kColumns} {
        lines_.fill(view.bottom());
    }

    double leftOf(std::size_t column) const { return left_ + width_ * static_cast<double>(column); }
    double lineOf(std::size_t column) const { return lines_.at(column); }

    /// `solidFrom(left, right)` is where the nearer thing fills the whole of that column.
    template <typename Line>
    void raise(Line solidFrom) {
        for (std::size_t column = 0; column < kColumns; ++column) {
            lines_.at(column) =
                std::min(lines_.at(column), solidFrom(leftOf(column), leftOf(column + 1)));
        }
    }

    /// How far down something between `left` and `right` can be seen.
    double lowest(double left, double right) const {
        return *std::max_element(lines_.begin() + columnAt(left),
                                 lines_.begin() + columnAt(right) + 1);
    }

private:
    std::size_t columnAt(double x) const {
        return static_cast<std::size_t>(std::clamp((x - left_) / width_, 0.0, kColumns - 1.0));
    }

    double left_;
    double width_;
    std::array<double, kColumns> lines_{};
};

/// Shades from `top` to `bottom`, leaving out what is hidden.
void fillVisible(Canvas& canvas, const Occlusion& occlusion, double top, Colour topColour,
                 double bottom, Colour bottomColour);

}  // namespace qd::render
