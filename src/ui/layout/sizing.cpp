#include "ui/layout/sizing.hpp"

#include <algorithm>
#include <limits>

#include "core/language/translation.hpp"
#include "ui/layout/scroll.hpp"
#include "ui/layout/scroll_bar.hpp"

namespace qd::ui {
namespace {

/// In multiples of the size.
constexpr double kWidestKeptWord = 10.0;

double totalOf(std::span<const Extent> extents, double Extent::* part) {
    double total = 0.0;
    for (const Extent& extent : extents) {
        total += extent.*part;
    }
    return total;
}

double gapsBetween(std::size_t count, double gap) {
    return count > 1 ? gap * static_cast<double>(count - 1) : 0.0;
}

/// Those that grow divide the room by their weights, unless that would squeeze one of them.
std::vector<double> shareByWeight(std::vector<Extent> extents, double room) {
    for (Extent& extent : extents) {
        extent.wanted = extent.grow > 0.0 ? 0.0 : extent.wanted;
    }
    while (true) {
        std::vector<double> shares = shareOut(extents, room);
        std::size_t index = 0;
        const auto squeezed = std::ranges::find_if(extents, [&](const Extent& extent) {
            return shares[index++] < extent.least && extent.grow > 0.0;
        });
        if (squeezed == extents.end()) {
            return shares;
        }
        *squeezed = {squeezed->least, squeezed->least};
    }
}

}  // namespace

std::vector<double> shareOut(std::span<const Extent> extents, double room) {
    const double least = totalOf(extents, &Extent::least);
    const double wanted = totalOf(extents, &Extent::wanted);
    const double weights = totalOf(extents, &Extent::grow);
    std::vector<double> shares;
    for (const Extent& extent : extents) {
        if (room >= wanted) {
            shares.push_back(extent.wanted +
                             (weights > 0.0 ? (room - wanted) * extent.grow / weights : 0.0));
        } else if (room >= least) {
            shares.push_back(mix(extent.least, extent.wanted, (room - least) / (wanted - least)));
        } else {
            shares.push_back(least > 0.0 ? extent.least * std::max(room, 0.0) / least : 0.0);
        }
    }
    return shares;
}

SizedNode::SizedNode(const Node& source, Typeface& typeface, double room)
    : SizedNode{source, typeface} {
    fit(room, typeface);
}

SizedNode::SizedNode(const Node& source, Typeface& typeface)
    : node{&source}, text{source.style.capitals ? inCapitals(source.text) : source.text} {
    const Box& box = source.box;
    if (!text.empty()) {
        // One huge word, such as a path, must not take the room of its neighbours.
        const double most = kWidestKeptWord * typeface.sizeOf(source.style);
        widths_ = {std::min(typeface.longestWord(text, source.style), most),
                   typeface.width(text, source.style)};
    }
    const bool sideBySide = source.flow == Flow::Row || source.flow == Flow::Wrap;
    children.reserve(source.children.size());
    for (const Node& each : source.children) {
        const double gap = children.empty() ? 0.0 : box.gap;
        const Extent child = children.emplace_back(SizedNode{each, typeface}).widths_;
        widths_.wanted = sideBySide ? widths_.wanted + gap + child.wanted
                                    : std::max(widths_.wanted, child.wanted);
        widths_.least = source.flow == Flow::Row ? widths_.least + gap + child.least
                                                 : std::max(widths_.least, child.least);
    }
    if (source.flow == Flow::FirstThatFits) {
        widths_.least = children.back().widths_.least;
    }
    widths_ = {widths_.least + 2.0 * box.padding.x, widths_.wanted + 2.0 * box.padding.x, box.grow};
    if (const double asked = box.width.at(typeface.scale()); asked > 0.0) {
        widths_.wanted = asked;
        widths_.least = children.empty() ? asked : std::min(widths_.least, asked);
    }
}

void SizedNode::fit(double room, Typeface& typeface) {
    const Box& box = node->box;
    width = room;
    room -= 2.0 * box.padding.x;
    room -= node->scroll != nullptr && node->scroll->overflows() ? kScrollBarRoom : 0.0;
    if (node->flow == Flow::FirstThatFits) {
        children.erase(children.begin() + (children.front().widths_.wanted <= room ? 1 : 0));
    }
    breakLines(room);
    contents.least = contents.wanted =
        text.empty()
            ? gapsBetween(lines.size(), box.gap)
            : typeface.fit(text, node->style, {room, std::numeric_limits<double>::max()}).height;
    for (Line& line : lines) {
        fitLine(line, room, typeface);
        contents.least += line.height.least;
        contents.wanted += line.height.wanted;
    }
    const double asked = box.height.at(typeface.scale());
    height = {
        node->scroll != nullptr ? asked : std::max(asked, contents.least + 2.0 * box.padding.y),
        std::max(asked, contents.wanted + 2.0 * box.padding.y), box.grow};
}

void SizedNode::breakLines(double room) {
    double used = 0.0;
    for (std::size_t index = 0; index < children.size(); ++index) {
        const double wanted = children[index].widths_.wanted;
        used += node->box.gap + wanted;
        if (lines.empty() || node->flow == Flow::Column ||
            (node->flow == Flow::Wrap && used > room + 0.01)) {
            lines.push_back({.first = index});
            used = wanted;
        }
        lines.back().end = index + 1;
    }
}

void SizedNode::fitLine(Line& line, double room, Typeface& typeface) {
    const std::span members = std::span{children}.subspan(line.first, line.end - line.first);
    std::vector<double> shares;
    if (node->flow == Flow::Row || node->flow == Flow::Wrap) {
        std::vector<Extent> extents(members.size());
        std::ranges::transform(members, extents.begin(), &SizedNode::widths_);
        shares =
            shareByWeight(std::move(extents), room - gapsBetween(members.size(), node->box.gap));
        // Lines have no weights of their own, so they fill the node evenly.
        line.height.grow = 1.0;
    } else {
        const bool fills = node->box.across == Placing::Fill;
        for (const SizedNode& child : members) {
            shares.push_back(fills ? room : std::min(room, child.widths_.wanted));
        }
        line.height.grow = node->flow == Flow::Column ? members.front().node->box.grow : 1.0;
    }
    for (std::size_t index = 0; index < members.size(); ++index) {
        members[index].fit(shares[index], typeface);
        line.height.least = std::max(line.height.least, members[index].height.least);
        line.height.wanted = std::max(line.height.wanted, members[index].height.wanted);
    }
}

}  // namespace qd::ui
