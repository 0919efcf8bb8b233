#include "ui/layout/layout.hpp"

#include <algorithm>
#include <numeric>

#include "ui/layout/scroll.hpp"
#include "ui/layout/scroll_bar.hpp"

namespace qd::ui {
namespace {

/// Where something starts that leaves `spare` room.
double offsetFor(Placing placing, double spare) {
    if (placing == Placing::Centre) {
        return spare / 2.0;
    }
    return placing == Placing::End ? spare : 0.0;
}

/// From the top of a node whose inside is this tall.
std::vector<Scroll::Span> spansOf(const SizedNode& sized, double room) {
    const Box& box = sized.node->box;
    std::vector<Extent> extents(sized.lines.size());
    std::ranges::transform(sized.lines, extents.begin(), &SizedNode::Line::height);
    room -= box.gap * (static_cast<double>(extents.size()) - 1.0);
    const std::vector<double> heights = shareOut(extents, room);
    double top = offsetFor(box.along, room - std::reduce(heights.begin(), heights.end()));
    std::vector<Scroll::Span> spans;
    for (const double height : heights) {
        spans.push_back({top, top + height});
        top += height + box.gap;
    }
    return spans;
}

}  // namespace

void Layout::layOut(const Node& root, Rect area) {
    place(SizedNode{root, page_.typeface(), area.width}, area);
}

void Layout::place(const SizedNode& sized, Rect area) {
    const Node& node = *sized.node;
    const Box& box = node.box;
    const double top = std::max(area.top, clip_.top);
    const Rect seen{area.left, top, area.width, std::min(area.bottom(), clip_.bottom) - top};
    if (node.hidden || seen.height < 0.0) {
        return;
    }
    if (box.fill.alpha > 0 || box.border.alpha > 0) {
        page_.widgets.emplace_back(Panel{area, box.fill, box.border, box.radius, box.slanted});
    }
    if (node.onPointer || node.key) {
        page_.targets_.push_back({seen, node.onPointer, node.key});
    }
    const Rect inside{area.left + box.padding.x, area.top + box.padding.y,
                      area.width - 2.0 * box.padding.x, area.height - 2.0 * box.padding.y};
    if (node.picture) {
        node.picture(page_, inside);
    } else if (!sized.text.empty()) {
        placeText(sized, inside);
    } else if (node.scroll != nullptr) {
        placeScrolling(sized, inside);
    } else {
        placeLines(sized, inside);
    }
}

void Layout::placeText(const SizedNode& sized, Rect inside) {
    const TextStyle& style = sized.node->style;
    Paragraph lines = page_.typeface().fit(sized.text, style, {inside.width, inside.height});
    const Vec2 place{
        inside.left + inside.width * shareAcross(style.align),
        inside.centre().y - static_cast<double>(std::ranges::count(lines.text, U'\n')) *
                                lines.size * kLineSpacing / 2.0};
    page_.widgets.emplace_back(Label{std::move(lines.text), place, lines.size, style.colour,
                                     style.face, style.align, 0.0, style.outlined});
}

void Layout::placeScrolling(const SizedNode& sized, Rect inside) {
    Scroll& scroll = *sized.node->scroll;
    bool hadBar = scroll.overflows();
    Rect whole = inside;
    // A list within it then has its full length, so that one scroll reaches everything.
    whole.height =
        sized.contents.least > inside.height + 0.5 ? sized.contents.wanted : inside.height;
    const double offset =
        scroll.settle(spansOf(sized, whole.height), inside.height, whole.height - inside.height);
    page_.note(hadBar, scroll.overflows());
    if (!scroll.overflows()) {
        placeLines(sized, inside);
        return;
    }
    whole.top -= offset;
    whole.width -= kScrollBarRoom;
    const Clip outer = std::exchange(
        clip_, {std::max(clip_.top, inside.top), std::min(clip_.bottom, inside.bottom())});
    page_.widgets.emplace_back(clip_);
    placeLines(sized, whole);
    page_.widgets.emplace_back(clip_ = outer);

    constexpr double kShortestThumb = 24.0;
    describeScrollBar(page_.widgets, inside, offset / whole.height, inside.height / whole.height,
                      kShortestThumb);
}

void Layout::placeLines(const SizedNode& sized, Rect inside) {
    std::size_t index = 0;
    for (const auto [top, bottom] : spansOf(sized, inside.height)) {
        placeLine(sized, sized.lines[index++],
                  {inside.left, inside.top + top, inside.width, bottom - top});
    }
}

void Layout::placeLine(const SizedNode& sized, const SizedNode::Line& line, Rect area) {
    const Box& box = sized.node->box;
    const Flow flow = sized.node->flow;
    const std::span members = std::span{sized.children}.subspan(line.first, line.end - line.first);
    double spare = area.width + box.gap;
    for (const SizedNode& child : members) {
        spare -= child.width + box.gap;
    }
    double left = area.left + offsetFor(box.along, spare);
    for (const SizedNode& child : members) {
        Rect cell{left, area.top, child.width, area.height};
        if (flow == Flow::Row || flow == Flow::Wrap) {
            cell.height = box.across == Placing::Fill ? area.height
                                                      : std::min(area.height, child.height.wanted);
            cell.top += offsetFor(box.across, area.height - cell.height);
            left += child.width + box.gap;
        } else {
            cell.left = area.left + offsetFor(box.across, area.width - child.width);
        }
        place(child, cell);
    }
}

}  // namespace qd::ui
