#pragma once

#include <algorithm>
#include <utility>

#include "core/events.hpp"
#include "ui/layout/node.hpp"

namespace qd::ui {

/// The place `step` away in a ring of `count`.
constexpr std::size_t stepRound(std::size_t index, int step, std::size_t count) {
    return (index + (step < 0 ? count - 1 : 1)) % count;
}

/// Which of a set of controls the keyboard acts on.
class Focus {
public:
    explicit Focus(Events& events) : events_{events} {}

    std::size_t index() const { return index_; }
    /// In silence.
    void set(std::size_t index) { index_ = index; }
    void moveTo(std::size_t index) {
        if (std::exchange(index_, index) != index) {
            events_.emplace_back(Chime::MenuMove);
        }
    }
    void step(int way, std::size_t count) { moveTo(stepRound(index_, way, count)); }

private:
    Events& events_;
    std::size_t index_{};
};

}  // namespace qd::ui
