#pragma once

#include <span>
#include <vector>

#include "ui/layout/node.hpp"
#include "ui/layout/typeface.hpp"

namespace qd::ui {

/// A width or a height. With less than `least`, text has to shrink.
struct Extent {
    double least{};
    double wanted{};
    double grow{};
};

/// Shares `room` out. What is spare goes to those that grow, and what is short comes first from
/// those that can give way.
std::vector<double> shareOut(std::span<const Extent> extents, double room);

/// A node with its width settled, and the heights that it could have at that width.
class SizedNode {
public:
    /// Children that lie side by side. A column has one for each child.
    struct Line {
        std::size_t first{};
        std::size_t end{};
        Extent height;
    };

    /// `node` must outlive it.
    SizedNode(const Node& source, Typeface& typeface, double room);

    const Node* node;
    /// As it is shown.
    Text text;
    std::vector<SizedNode> children;
    std::vector<Line> lines;
    double width{};
    Extent height;
    /// Of the lines with their gaps, which in a scrolling node may be more than `height`.
    Extent contents;

private:
    SizedNode(const Node& source, Typeface& typeface);
    void fit(double room, Typeface& typeface);
    void breakLines(double room);
    void fitLine(Line& line, double room, Typeface& typeface);

    Extent widths_;
};

}  // namespace qd::ui
