#include "screens/prism/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace qd::screens::prism {
namespace {

constexpr double kLargestCell = 116.0;
constexpr double kTraySlotWidth = 90.0;
/// A slot's word grows with its width, and a larger one would hide its mirror.
constexpr double kMostSlotGrowth = 1.5;

}  // namespace

Geometry::Geometry(const puzzle::Level& level, Rect area, Rect tray, double textScale)
    : cellSize_{std::floor(
          std::min({kLargestCell, area.width / level.columns, area.height / level.rows}))},
      board_{.width = cellSize_ * level.columns, .height = cellSize_ * level.rows},
      tray_{tray},
      widestSlot_{kTraySlotWidth * std::clamp(textScale, 1.0, kMostSlotGrowth)},
      mirrors_{level.mirrors} {
    board_.left = std::round(area.centre().x - board_.width / 2.0);
    board_.top = std::round(area.centre().y - board_.height / 2.0);
}

Vec2 Geometry::centreOf(puzzle::Cell cell) const {
    return Vec2{board_.left, board_.top} + Vec2{cell.column + 0.5, cell.row + 0.5} * cellSize_;
}

Rect Geometry::areaOf(puzzle::Cell cell, double scale) const {
    const Vec2 centre = centreOf(cell);
    return grownBy({.left = centre.x, .top = centre.y}, cellSize_ * scale / 2.0);
}

std::optional<puzzle::Cell> Geometry::cellAt(Vec2 place) const {
    if (!board_.contains(place)) {
        return std::nullopt;
    }
    return puzzle::Cell{.row = static_cast<int>((place.y - board_.top) / cellSize_),
                        .column = static_cast<int>((place.x - board_.left) / cellSize_)};
}

Rect Geometry::traySlot(std::size_t mirror) const {
    const double fromCentre = static_cast<double>(mirror) - static_cast<double>(mirrors_) / 2.0;
    const double width =
        std::min(widestSlot_, (tray_.width - 14.0) / static_cast<double>(mirrors_));
    return {tray_.centre().x + fromCentre * width, tray_.centre().y - 55.0, width, 110.0};
}

}  // namespace qd::screens::prism
