#pragma once

#include "core/events.hpp"
#include "core/input.hpp"
#include "core/text/unicode.hpp"

namespace qd::ui {

/// Text and a caret: the editing that a field and an area share.
class TextBuffer {
public:
    /// `longest` is in characters.
    TextBuffer(Events& events, std::size_t longest) : events_{events}, longest_{longest} {}

    const Text& value() const { return value_; }
    /// With the caret at its end. It may be longer than could be typed.
    void setValue(Text value);
    std::size_t caret() const { return caret_; }
    void moveTo(std::size_t place);

    /// All of it, or with a sound of refusal none. Of control characters, only tabs and line
    /// breaks go in.
    void insert(TextView text);
    void refuse() { events_.emplace_back(Chime::Refuse); }
    /// Takes both Backspaces, Delete, Left and Right, and says whether it did.
    bool handle(const Stroke& stroke);

private:
    void eraseBackTo(std::size_t place);

    Events& events_;
    std::size_t longest_;
    Text value_;
    std::size_t caret_{};
};

}  // namespace qd::ui
