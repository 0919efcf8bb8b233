#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "scene/widgets.hpp"

// What the results and the progress screen are drawn with.
namespace qd::screens {

/// Small text in a card, at the size of its heading.
Label captionAt(Vec2 place, std::string_view text, Align align = Align::Left,
                Colour colour = palette::kMuted);
/// At the right end of a card's heading.
void describeCardTag(Widgets& widgets, Rect card, std::string_view text, Colour colour);
/// In the middle of a card that has nothing to show.
void describeEmptyCard(Widgets& widgets, Rect card, std::string_view text);
/// A bar filled to `share` of its width.
void describeMeter(Widgets& widgets, Rect area, double share, Colour colour);

/// Each value becomes a mean of its neighbours, under a bell `spread` values wide.
std::vector<double> smoothed(std::span<const double> values, double spread);

struct ValueRange {
    double low{};
    double high{};
};

/// The plot in a card. Its points are (share of the width, value).
class Chart {
public:
    /// The axis takes round values that enclose `range`.
    Chart(Rect card, ValueRange range);

    Vec2 placeOf(Vec2 point) const;
    double width() const { return plot_.width; }

    void describeGrid(Widgets& widgets) const;
    void describeTick(Widgets& widgets, double share, std::string_view text) const;
    /// A line with a glow down to the axis.
    void describeCurve(Widgets& widgets, std::span<const Vec2> points, Colour colour) const;
    /// A dot with a caption above it.
    void describeMark(Widgets& widgets, Vec2 point, std::string_view text) const;

private:
    Rect plot_;
    double step_;
    ValueRange axis_;
};

}  // namespace qd::screens
