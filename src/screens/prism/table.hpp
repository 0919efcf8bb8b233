#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/events.hpp"
#include "core/input.hpp"
#include "puzzle/order_reader.hpp"
#include "puzzle/stage.hpp"
#include "screens/prism/geometry.hpp"

namespace qd::screens::prism {

/// Where a mirror is drawn. It glides towards where the rules have it.
struct MirrorPose {
    Vec2 place;
    /// Zero faces up and right.
    Radians angle;
};

/// A Prism stage as it lies on the page, worked by the keyboard and the mouse.
class Table {
public:
    Table(const puzzle::Puzzle& puzzle, const TypedLanguage& language);

    void handle(const Stroke& stroke, Events& events);
    /// For a button.
    void give(const puzzle::Order& order, Events& events);
    /// Moves it to where the layout has made room.
    void place(Rect board, Rect tray, double textScale);
    /// Advances by `kTick`.
    void step(Events& events);

    const puzzle::PrismStage& stage() const { return stage_; }
    const puzzle::OrderReader& reader() const { return reader_; }
    const Geometry& geometry() const { return geometry_; }
    MirrorPose poseOf(std::size_t mirror) const { return poses_[mirror]; }
    bool isDragged(std::size_t mirror) const;

private:
    struct Grip {
        std::size_t mirror{};
        Vec2 start;
        Vec2 place;
        /// Until then it is a click.
        bool hasMoved = false;
    };

    void point(const Pointer& pointer, Events& events);
    void press(Vec2 place, Events& events);
    void release(const Grip& grip, Events& events);
    std::optional<std::size_t> mirrorUnder(Vec2 place) const;
    MirrorPose restingPose(std::size_t mirror) const;

    puzzle::PrismStage stage_;
    puzzle::OrderReader reader_;
    Geometry geometry_;
    std::vector<MirrorPose> poses_;
    std::optional<Grip> grip_;
};

}  // namespace qd::screens::prism
