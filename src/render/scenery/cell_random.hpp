#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>

#include "core/units.hpp"

namespace qd::render {

/// Which of a row of equal cells, counted from the start of the world.
using Cell = std::int64_t;

inline Cell cellAt(double place, double spacing) {
    return static_cast<Cell>(std::floor(place / spacing));
}
inline double startOf(Cell cell, double spacing) {
    return static_cast<double>(cell) * spacing;
}

/// Numbers that depend only on a cell, so scenery is endless and the same in every frame without
/// being stored. Making a `Random` for each cell would take longer than painting it.
class CellRandom {
public:
    /// Rows with different salts are unlike each other.
    CellRandom(Cell cell, Cell salt) : state_{static_cast<std::uint64_t>(salt)} {
        state_ = next() + static_cast<std::uint64_t>(cell);
        state_ = next();
    }

    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return mix(low, high, unit()); }
    bool chance(double probability) { return unit() < probability; }
    template <typename Items>
    const auto& pick(const Items& items) {
        return items[next() % std::size(items)];
    }

private:
    /// SplitMix64.
    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t state_;
};

/// Places about `spacing` apart along a line.
struct Row {
    double spacing{};
    Cell salt{};
    /// The share of its cell over which a place may wander.
    double wander = 0.7;

    /// Calls `visit(place, random)` for each from `from` up to, but not including, `to`.
    template <typename Visit>
    void forEach(double from, double to, Visit visit) const {
        for (Cell cell = cellAt(from, spacing); startOf(cell, spacing) < to; ++cell) {
            CellRandom random{cell, salt};
            const double place = startOf(cell, spacing) + random.unit() * wander * spacing;
            if (place >= from && place < to) {
                visit(place, random);
            }
        }
    }
};

}  // namespace qd::render
