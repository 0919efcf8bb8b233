#include "ui/layout/scroll.hpp"

#include <algorithm>
#include <utility>

namespace qd::ui {

bool Scroll::handle(const Stroke& stroke) {
    constexpr double kStep = 88.0;
    const int keyStep =
        (isKey(stroke, Command::Down) ? 1 : 0) - (isKey(stroke, Command::Up) ? 1 : 0);
    return moveBy(kStep * (keyStep + wheelStep(stroke)));
}

bool Scroll::moveBy(double units) {
    const double next = std::clamp(offset_ + units, 0.0, range_);
    return std::exchange(offset_, next) != next;
}

std::size_t Scroll::nearestShown(std::size_t child) const {
    while (child + 1 < children_.size() && children_[child].top < offset_ - 0.5) {
        ++child;
    }
    while (child > 0 && child < children_.size() &&
           children_[child].bottom > offset_ + height_ + 0.5) {
        --child;
    }
    return child;
}

double Scroll::settle(std::vector<Span> children, double height, double range) {
    children_ = std::move(children);
    height_ = height;
    // A page is laid out again if the bar comes or goes, and the child may then be elsewhere.
    const bool isFinal = overflows() == (range > 0.0);
    range_ = range;
    if (wanted_ && *wanted_ < children_.size()) {
        const Span child = children_[*wanted_];
        offset_ = std::min(std::max(offset_, child.bottom - height), child.top);
    }
    if (isFinal) {
        wanted_.reset();
    }
    moveBy(0.0);
    return offset_;
}

int wheelStep(const Stroke& stroke) {
    const auto* pointer = std::get_if<Pointer>(&stroke);
    const Gesture gesture = pointer != nullptr ? pointer->gesture : Gesture::Move;
    return (gesture == Gesture::WheelDown ? 1 : 0) - (gesture == Gesture::WheelUp ? 1 : 0);
}

}  // namespace qd::ui
