#include "screens/prism/layout.hpp"

#include <algorithm>
#include <cmath>

namespace qd::screens {
namespace {

constexpr double kLargestPrismCell = 116.0;
constexpr double kTraySlotWidth = 90.0;

}  // namespace

PrismLayout::PrismLayout(const puzzle::Level& level, Rect area)
    : cellSize_{std::floor(
          std::min({kLargestPrismCell, area.width / level.columns, area.height / level.rows}))},
      board_{.width = cellSize_ * level.columns, .height = cellSize_ * level.rows},
      mirrors_{level.mirrors} {
    board_.left = std::round(area.centre().x - board_.width / 2.0);
    board_.top = std::round(area.centre().y - board_.height / 2.0);
}

Vec2 PrismLayout::centreOf(puzzle::Cell cell) const {
    return Vec2{board_.left, board_.top} + Vec2{cell.column + 0.5, cell.row + 0.5} * cellSize_;
}

Rect PrismLayout::areaOf(puzzle::Cell cell, double scale) const {
    const Vec2 centre = centreOf(cell);
    return ui::grownBy({.left = centre.x, .top = centre.y}, cellSize_ * scale / 2.0);
}

std::optional<puzzle::Cell> PrismLayout::cellAt(Vec2 place) const {
    if (!board_.contains(place)) {
        return std::nullopt;
    }
    return puzzle::Cell{.row = static_cast<int>((place.y - board_.top) / cellSize_),
                        .column = static_cast<int>((place.x - board_.left) / cellSize_)};
}

Rect PrismLayout::traySlot(std::size_t mirror) const {
    const double fromCentre = static_cast<double>(mirror) - static_cast<double>(mirrors_) / 2.0;
    return {kPrismTray.centre().x + fromCentre * kTraySlotWidth, kPrismTray.top + 10.0,
            kTraySlotWidth, kPrismTray.height - 20.0};
}

}  // namespace qd::screens
