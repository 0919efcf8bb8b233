#include "screens/prism/table.hpp"

#include <cmath>
#include <utility>

#include "ui/menu.hpp"

namespace qd::screens::prism {
namespace {

/// In page units. A hand that moves less than this is clicking.
constexpr double kDragThreshold = 8.0;
constexpr Seconds kMirrorLag = 45ms;
/// Leaves room for its word below it.
constexpr Vec2 kTrayMirrorLift{0.0, -15.0};

}  // namespace

Table::Table(const puzzle::Puzzle& puzzle, const TypedLanguage& language)
    : stage_{puzzle},
      reader_{puzzle.level, language},
      geometry_{puzzle.level, kPage},
      poses_(puzzle.level.mirrors) {}

void Table::place(Rect board, Rect tray, double textScale) {
    const Geometry placed{stage_.level(), board, tray, textScale};
    if (std::exchange(geometry_, placed) != placed) {
        for (std::size_t index = 0; index < poses_.size(); ++index) {
            poses_[index] = restingPose(index);
        }
    }
}

void Table::give(const puzzle::Order& order, Events& events) {
    if (stage_.phase() == puzzle::StagePhase::Arranging) {
        reader_.clear();
        grip_.reset();
        stage_.apply(order, events);
    }
}

void Table::handle(const Stroke& stroke, Events& events) {
    if (stage_.phase() != puzzle::StagePhase::Arranging) {
        return;
    }
    if (const auto* pointer = std::get_if<Pointer>(&stroke)) {
        point(*pointer, events);
        return;
    }
    // Otherwise a mirror could be in the hand when the beam is fired or the window loses focus.
    grip_.reset();
    if (takesBack(stroke)) {
        reader_.clear();
    } else if (isKey(stroke, Command::Tab)) {
        reader_.clear();
        stage_.turnChosen(events);
    } else if (const auto* typed = std::get_if<Typed>(&stroke)) {
        if (const auto order = reader_.type(typed->character, events)) {
            stage_.apply(*order, events);
        }
    }
}

void Table::point(const Pointer& pointer, Events& events) {
    if (pointer.gesture == Gesture::Press) {
        press(pointer.place, events);
    } else if (grip_) {
        grip_->place = pointer.place;
        grip_->hasMoved = grip_->hasMoved || length(pointer.place - grip_->start) > kDragThreshold;
        if (pointer.gesture == Gesture::Release) {
            release(*std::exchange(grip_, std::nullopt), events);
        }
    }
}

void Table::press(Vec2 place, Events& events) {
    reader_.clear();
    grip_.reset();
    if (const auto mirror = mirrorUnder(place)) {
        grip_ = Grip{.mirror = *mirror, .start = place, .place = place};
    } else if (const auto cell = geometry_.cellAt(place)) {
        stage_.apply(puzzle::FillSocket{*cell}, events);
    }
}

void Table::release(const Grip& grip, Events& events) {
    if (!grip.hasMoved) {
        stage_.apply(puzzle::TouchMirror{grip.mirror}, events);
        return;
    }
    stage_.choose(grip.mirror);
    if (const auto cell = geometry_.cellAt(grip.place)) {
        stage_.apply(puzzle::FillSocket{*cell}, events);
    } else if (stage_.mirrors()[grip.mirror].cell) {
        stage_.apply(puzzle::TakeBack{}, events);
    }
}

std::optional<std::size_t> Table::mirrorUnder(Vec2 place) const {
    for (std::size_t index = 0; index < poses_.size(); ++index) {
        const auto cell = stage_.mirrors()[index].cell;
        if ((cell ? geometry_.areaOf(*cell) : geometry_.traySlot(index)).contains(place)) {
            return index;
        }
    }
    return std::nullopt;
}

bool Table::isDragged(std::size_t mirror) const {
    return grip_ && grip_->hasMoved && grip_->mirror == mirror;
}

MirrorPose Table::restingPose(std::size_t mirror) const {
    const auto [cell, facing] = stage_.mirrors()[mirror];
    return {.place = cell ? geometry_.centreOf(*cell)
                          : geometry_.traySlot(mirror).centre() + kTrayMirrorLift,
            .angle = degrees(90.0) * static_cast<double>(facing)};
}

void Table::step(Events& events) {
    stage_.step(events);
    for (std::size_t index = 0; index < poses_.size(); ++index) {
        MirrorPose& pose = poses_[index];
        const MirrorPose rest = restingPose(index);
        pose.place =
            isDragged(index) ? grip_->place : approach(pose.place, rest.place, kTick, kMirrorLag);
        const Radians ahead{std::remainder((pose.angle - rest.angle).value, degrees(360.0).value)};
        pose.angle = approach(rest.angle + ahead, rest.angle, kTick, kMirrorLag);
    }
}

}  // namespace qd::screens::prism
