#pragma once

#include <utility>

#include "ui/layout/node.hpp"
#include "ui/text_buffer.hpp"

namespace qd::ui {

/// One line that takes whatever is typed or pasted.
class TextField {
public:
    /// `longest` is in characters.
    TextField(Events& events, std::size_t longest) : buffer_{events, longest} {}

    const Text& value() const { return buffer_.value(); }
    void setValue(Text value) { buffer_.setValue(std::move(value)); }
    std::size_t caret() const { return buffer_.caret(); }
    void clear() { setValue({}); }

    /// Takes characters, a paste, both Backspaces, Delete, Home, End, Left and Right, and says
    /// whether it did.
    bool handle(const Stroke& stroke);
    /// `prompt` stands in it while it is empty. Without the focus it has no caret.
    Node view(Text prompt, bool hasFocus = true) const;

private:
    TextBuffer buffer_;
};

}  // namespace qd::ui
