#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "core/input.hpp"
#include "scene/widgets.hpp"

namespace qd::ui {

class Page;
class Scroll;

/// In page units, of which one part grows with the text size.
struct Length {
    double fixed{};
    double withText{};

    constexpr double at(double textScale) const { return fixed + withText * textScale; }
};

constexpr Length scaled(double units) {
    return {.withText = units};
}

enum class Placing : std::uint8_t { Fill, Start, Centre, End };

/// A node's room, and the panel behind it.
struct Box {
    /// What it asks for, in place of what its contents would.
    Length width;
    /// The least.
    Length height;
    /// Its share of the room that is spare in its row or column.
    double grow{};
    Vec2 padding;
    double gap{};
    /// Of the children, across the flow, and along it if none grows.
    Placing across = Placing::Fill;
    Placing along = Placing::Start;
    Colour fill;
    Colour border;
    double radius = 14.0;
    bool slanted = false;
};

struct TextStyle {
    /// At a text size of 100%.
    double size = 20.0;
    Colour colour = palette::kWhite;
    Face face = Face::Label;
    Align align = Align::Left;
    bool capitals = false;
    bool outlined = false;
    /// It shrinks to fit instead of wrapping.
    bool oneLine = false;
    /// The height of one line's box, as a share of the size.
    double leading = 1.1;
};

enum class Flow : std::uint8_t { Column, Row, Wrap, Stack, FirstThatFits };

/// Draws in the area that the layout gave it.
using Picture = std::function<void(Page&, Rect)>;

/// A part of a screen, before it has a place. It depends on neither the font nor the text size.
struct Node {
    Box box;
    Flow flow = Flow::Column;
    std::vector<Node> children;
    Text text;
    TextStyle style;
    Picture picture;
    /// The screen's, and it outlives the node.
    Scroll* scroll{};
    /// Hears of the mouse moving over it, and of presses and releases.
    std::function<void(Gesture)> onPointer;
    /// A click on it is this key.
    std::optional<Command> key;
    /// It keeps its room.
    bool hidden = false;

    void add(Node child) { children.push_back(std::move(child)); }
    void add(std::vector<Node> more) { std::ranges::move(more, std::back_inserter(children)); }
    void add(std::optional<Node> child) {
        if (child) {
            add(std::move(*child));
        }
    }
};
using Nodes = std::vector<Node>;

/// Each child is a node, an optional one or a vector of them.
template <typename... Children>
Node group(Flow flow, Box box, Children&&... children) {
    Node node{.box = box, .flow = flow};
    (node.add(std::forward<Children>(children)), ...);
    return node;
}

Node column(Box box, auto&&... children) {
    return group(Flow::Column, box, std::forward<decltype(children)>(children)...);
}

Node row(Box box, auto&&... children) {
    return group(Flow::Row, box, std::forward<decltype(children)>(children)...);
}

/// A row that goes on in a new line when its children ask for more than its width.
Node wrap(Box box, auto&&... children) {
    return group(Flow::Wrap, box, std::forward<decltype(children)>(children)...);
}

/// One on top of another, the first at the back.
Node stack(Box box, auto&&... children) {
    return group(Flow::Stack, box, std::forward<decltype(children)>(children)...);
}

/// Shows `full` if there is the width for it.
inline Node firstThatFits(Node full, Node compact) {
    return group(Flow::FirstThatFits, {}, std::move(full), std::move(compact));
}

/// A column that scrolls if it cannot be made to fit. It shrinks as far as its box's height.
Node scrolling(Scroll& scroll, Box box, auto&&... children) {
    Node node = column(box, std::forward<decltype(children)>(children)...);
    node.scroll = &scroll;
    return node;
}

inline Node text(Text words, TextStyle style = {}, Box box = {}) {
    return {.box = box, .text = std::move(words), .style = style};
}

inline Node picture(Box box, Picture draw) {
    return {.box = box, .picture = std::move(draw)};
}

inline Node space(Box box = {.grow = 1.0}) {
    return {.box = box};
}

inline std::optional<Node> when(bool shown, Node node) {
    return shown ? std::optional{std::move(node)} : std::nullopt;
}

}  // namespace qd::ui
