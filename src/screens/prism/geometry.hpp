#pragma once

#include <cstddef>
#include <optional>

#include "core/geometry.hpp"
#include "puzzle/level.hpp"

namespace qd::screens::prism {

/// Where a level's cells lie on the page: as large as fits an area, and centred in it.
class Geometry {
public:
    Geometry(const puzzle::Level& level, Rect area, Rect tray = {}, double textScale = 1.0);
    bool operator==(const Geometry&) const = default;

    Rect board() const { return board_; }
    Rect tray() const { return tray_; }
    double cellSize() const { return cellSize_; }
    Vec2 centreOf(puzzle::Cell cell) const;
    /// The cell's square, scaled about its centre.
    Rect areaOf(puzzle::Cell cell, double scale = 1.0) const;
    std::optional<puzzle::Cell> cellAt(Vec2 place) const;
    Rect traySlot(std::size_t mirror) const;

private:
    double cellSize_;
    Rect board_;
    Rect tray_;
    double widestSlot_;
    std::size_t mirrors_;
};

}  // namespace qd::screens::prism
