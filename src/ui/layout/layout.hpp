#pragma once

#include "ui/layout/page.hpp"
#include "ui/layout/sizing.hpp"

namespace qd::ui {

/// Gives each node its place, and puts its widgets and its target on the page.
class Layout {
public:
    explicit Layout(Page& page) : page_{page} {}

    void layOut(const Node& root, Rect area);

private:
    void place(const SizedNode& sized, Rect area);
    void placeText(const SizedNode& sized, Rect inside);
    void placeScrolling(const SizedNode& sized, Rect inside);
    void placeLines(const SizedNode& sized, Rect inside);
    void placeLine(const SizedNode& sized, const SizedNode::Line& line, Rect area);

    Page& page_;
    /// What the scrolling nodes round the current one let through.
    Clip clip_;
};

}  // namespace qd::ui
