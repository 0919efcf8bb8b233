#pragma once

#include <cstddef>
#include <optional>

#include "puzzle/level.hpp"
#include "ui/page.hpp"

namespace qd::screens {

inline constexpr Rect kPrismBoardArea{.left = 380.0, .top = 30.0, .width = 860.0, .height = 511.0};
inline constexpr Rect kPrismTray{.left = 368.0, .top = 566.0, .width = 644.0, .height = 130.0};
inline constexpr Rect kPrismBackButton{
    .left = 1026.0, .top = 566.0, .width = 226.0, .height = 52.0};
inline constexpr Rect kPrismFireButton{
    .left = 1026.0, .top = 628.0, .width = 226.0, .height = 68.0};

/// Where a level's cells lie on the page: as large as fits an area, and centred in it.
class PrismLayout {
public:
    explicit PrismLayout(const puzzle::Level& level, Rect area = kPrismBoardArea);

    Rect board() const { return board_; }
    double cellSize() const { return cellSize_; }
    Vec2 centreOf(puzzle::Cell cell) const;
    /// The cell's square, scaled about its centre.
    Rect areaOf(puzzle::Cell cell, double scale = 1.0) const;
    std::optional<puzzle::Cell> cellAt(Vec2 place) const;
    Rect traySlot(std::size_t mirror) const;

private:
    double cellSize_;
    Rect board_;
    std::size_t mirrors_;
};

}  // namespace qd::screens
