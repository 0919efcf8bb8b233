#pragma once

#include <algorithm>
#include <cmath>

#include "scene/hud_view.hpp"
#include "scene/scene.hpp"

// Where still lines go. The update thread breaks them and the draw thread paints them.
namespace qd {

/// A letter's width, as a share of its size.
inline constexpr double kLineLetterWidth = 0.6;
/// From the lines to the edge of their panel.
inline constexpr Vec2 kLinesPadding{24.0, 5.0};

/// As many letters of this size as fit, but no more than are easy to read.
inline LinesFrame linesFrameIn(Rect area, std::size_t rows, double size) {
    constexpr double kMostColumns = 78.0;
    const double letter = size * kLineLetterWidth;
    const double columns = std::clamp(std::floor(area.width / letter), 1.0, kMostColumns);
    area.width = columns * letter;
    return {area, rows, static_cast<std::size_t>(columns)};
}

/// Over a stage, the lines keep to the ribbon's strip as far as their size allows.
struct LinesStrip {
    Rect panel;
    LinesFrame frame;

    /// `besideSupplies` leaves room at the left for the fuel and the quills.
    static LinesStrip in(Vec2 window, Percent textSize, bool besideSupplies) {
        constexpr double kLeastHeight = 114.0;
        constexpr double kFoot = 37.0;
        const double size = 26.0 * (textSize / Percent{100.0});
        const std::size_t rows = textSize > Percent{125.0} ? 2 : 3;
        const double height = std::max(kLeastHeight, 1.45 * size * static_cast<double>(rows));
        const double left = besideSupplies ? 230.0 : 16.0;
        const Rect panel{left, window.y - kFoot - height - 2.0 * kLinesPadding.y,
                         window.x - left - 16.0, height + 2.0 * kLinesPadding.y};
        return {panel, linesFrameIn({panel.left + kLinesPadding.x, panel.top + kLinesPadding.y,
                                     panel.width - 2.0 * kLinesPadding.x, height},
                                    rows, size)};
    }
};

}  // namespace qd
