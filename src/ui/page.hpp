#pragma once

#include <vector>

#include "core/input.hpp"
#include "core/unicode.hpp"
#include "scene/widgets.hpp"

// The furniture that the menu screens share.
namespace qd::ui {

/// What is left of the page between its title and its key hints.
inline constexpr Rect kPageBody{.left = 48.0, .top = 108.0, .width = 1184.0, .height = 532.0};
inline constexpr double kCardGap = 16.0;
inline constexpr double kCardPadding = 18.0;

/// The backdrop and the title, with an optional remark at the top right.
void describePage(Widgets& widgets, TextView title, TextView remark = {});
/// A rounded card. Its heading, in small capitals, takes the top 44 units.
void describeCard(Widgets& widgets, Rect area, TextView heading = {});
/// A key of the keyboard, with a darker lip below it.
void describeKeyCap(Widgets& widgets, Rect area, TextView legend, Colour face);

constexpr Rect grownBy(Rect area, double margin) {
    return {area.left - margin, area.top - margin, area.width + 2.0 * margin,
            area.height + 2.0 * margin};
}

/// About how wide `Face::Label` text is. Only the draw thread has the fonts, so give the label
/// this as its `maxWidth`.
double labelWidth(TextView text, double size);

struct KeyHint {
    Command key{};
    Text meaning;
};

/// A row of key caps with what they do, which are also the mouse's buttons. Enter's is gold. Up
/// stands for both vertical arrows and Left for both horizontal ones; those cannot be clicked.
class KeyHints {
public:
    /// `start` is the middle of the row's left edge.
    explicit KeyHints(std::vector<KeyHint> hints, Vec2 start = {kPageBody.left, 678.0});

    /// A click on a hint comes back as its key, and any other stroke as it is.
    Stroke translate(const Stroke& stroke) const;
    void describe(Widgets& widgets) const;

private:
    struct Placed {
        KeyHint hint;
        Rect cap;
        Rect whole;
    };

    std::vector<Placed> hints_;
};

}  // namespace qd::ui
