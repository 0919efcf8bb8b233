#pragma once

#include "core/events.hpp"
#include "ui/layout/node.hpp"

namespace qd::ui {

/// One line that takes whatever is typed.
class TextField {
public:
    /// `longest` is in characters.
    TextField(Events& events, std::size_t longest) : events_{events}, longest_{longest} {}

    const Text& value() const { return value_; }
    void clear();

    /// Takes characters, both Backspaces, Left and Right, and says whether it did.
    bool handle(const Stroke& stroke);
    /// `prompt` stands in it while it is empty.
    Node view(Text prompt) const;

private:
    void type(char32_t character);
    void eraseBackTo(std::size_t place);

    Events& events_;
    std::size_t longest_;
    Text value_;
    std::size_t caret_{};
};

}  // namespace qd::ui
