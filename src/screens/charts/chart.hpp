#pragma once

#include <span>
#include <vector>

#include "ui/layout/page.hpp"

namespace qd::screens::charts {

/// Each value becomes a mean of its neighbours, under a bell `spread` values wide.
std::vector<double> smoothed(std::span<const double> values, double spread);

struct ValueRange {
    double low{};
    double high{};
};

/// The least that a chart can be read at.
inline constexpr ui::Length kChartHeight{60.0, 92.0};

/// A plot, and its axes, in a picture's area. Its points are (share of the width, value).
class Chart {
public:
    /// Draws the grid. The axis takes round values that enclose `range`.
    Chart(ui::Page& page, Rect area, ValueRange range);

    Vec2 placeOf(Vec2 point) const;
    double width() const { return plot_.width; }

    void drawTick(double share, Text text) const;
    /// A line with a glow down to the axis.
    void drawCurve(std::span<const Vec2> points, Colour colour) const;
    /// A dot with a caption above it.
    void drawMark(Vec2 point, Text text) const;

private:
    ui::Page& page_;
    Rect area_;
    Rect plot_;
    double step_;
    ValueRange axis_;
};

}  // namespace qd::screens::charts
