#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ui/layout/node.hpp"
#include "ui/layout/typeface.hpp"

namespace qd::ui {

/// A window of this size in page units, which has the page in its middle.
inline Rect windowAround(Vec2 size) {
    const Vec2 corner = kPage.centre() - size / 2.0;
    return {corner.x, corner.y, size.x, size.y};
}

/// A screen that has been laid out: what to draw, and where the mouse finds each part.
class Page {
public:
    /// `view` is asked again if the layout changes what it would return.
    Page(Typeface& typeface, const std::function<Node()>& view);

    /// Gives the mouse to the part under it. Returns what is left for the screen: the key that was
    /// clicked, nothing if a part took a click, or else the pointer itself.
    std::optional<Stroke> point(const Pointer& pointer) const;

    // The rest is for pictures.
    Typeface& typeface() const { return typeface_; }
    double scale() const { return typeface_.scale(); }
    /// One line, about `place` as a `Label` is, in the player's font and size.
    void write(Text text, Vec2 place, const TextStyle& style, double maxWidth = 0.0);
    /// Stores what only the layout knows and the view depends on, such as how many words fitted.
    template <typename T>
    void note(T& known, T found) {
        isStale_ = std::exchange(known, found) != found || isStale_;
    }

    Widgets widgets;

private:
    friend class Layout;

    struct Target {
        Rect area;
        std::function<void(Gesture)> onPointer;
        std::optional<Command> key;
    };

    Typeface& typeface_;
    std::vector<Target> targets_;
    bool isStale_ = false;
};

}  // namespace qd::ui
