#pragma once

#include <vector>

#include "ui/layout/node.hpp"
#include "ui/text_buffer.hpp"

namespace qd::ui {

/// Lines that take whatever is typed or pasted. They wrap, and scroll to follow the caret.
class TextArea {
public:
    /// `longest` is in characters. A paste that would pass it is refused whole.
    TextArea(Events& events, std::size_t longest) : buffer_{events, longest} {}

    /// With `\n` between its lines. A paste may have brought tabs.
    const Text& value() const { return buffer_.value(); }
    void setValue(Text value);

    /// Takes characters, a paste, Enter, both Backspaces, Delete, Home, End, the arrows, the wheel
    /// and a click, and says whether it did. Up in the first row and Down in the last are left for
    /// the screen, as are Tab and Escape.
    bool handle(const Stroke& stroke);
    /// It grows to fill its row or column. `prompt` stands in it while it is empty, and without the
    /// focus it has no caret.
    Node view(Text prompt, bool hasFocus = true) const;

private:
    /// A part of the value, without its line break.
    struct Row {
        std::size_t start{};
        std::size_t length{};
    };

    /// What only the layout knows, as of the last one.
    struct Viewport {
        Rect area;
        double rowHeight = 1.0;
        std::size_t columns = 60;
        std::size_t firstRow{};
        /// For each row in view, how far across each place in it is.
        std::vector<std::vector<double>> places;
        bool followsCaret = true;
    };

    std::vector<Row> rows() const;
    std::size_t caretRow(const std::vector<Row>& all) const;
    bool moveByRow(const Stroke& stroke);
    bool point(const Pointer& pointer);
    void draw(Page& page, Rect area, const TextStyle& style, bool hasFocus) const;

    TextBuffer buffer_;
    mutable Viewport viewport_;
};

}  // namespace qd::ui
