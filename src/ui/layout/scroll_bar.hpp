#pragma once

#include <algorithm>

#include "scene/widgets.hpp"

namespace qd::ui {

/// At the right of anything that scrolls.
inline constexpr double kScrollBarRoom = 14.0;

/// Down the right edge of `area`. `from` and `share` say what is in view, as parts of the whole.
inline void describeScrollBar(Widgets& widgets, Rect area, double from, double share,
                              double shortestThumb) {
    const Rect track{area.right() - 6.0, area.top, 6.0, area.height};
    Rect thumb = track;
    thumb.height = std::max(track.height * share, shortestThumb);
    thumb.top += (track.height - thumb.height) * from / (1.0 - share);
    widgets.emplace_back(Panel{.area = track, .fill = palette::kEdge.faded(0.4), .radius = 3.0});
    widgets.emplace_back(Panel{.area = thumb, .fill = palette::kMuted, .radius = 3.0});
}

}  // namespace qd::ui
