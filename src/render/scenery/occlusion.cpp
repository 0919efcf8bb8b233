#include "render/scenery/occlusion.hpp"

namespace qd::render {

void fillVisible(Canvas& canvas, const Occlusion& occlusion, double top, Colour topColour,
                 double bottom, Colour bottomColour) {
    // Neighbours that end at about the same height share one box: fewer, larger triangles.
    constexpr double kLikeHeights = 32.0;
    const auto endOf = [&](std::size_t column) {
        return std::min(occlusion.lineOf(column), bottom);
    };
    for (std::size_t first = 0, next = 0; first < Occlusion::kColumns; first = next) {
        double end = endOf(first);
        for (; next < Occlusion::kColumns && std::abs(endOf(next) - endOf(first)) < kLikeHeights;
             ++next) {
            end = std::max(end, endOf(next));
        }
        if (end > top) {
            // Boxes overlap by a pixel, or cracks would show between them when the camera rolls.
            const double left = occlusion.leftOf(first) - canvas.pixel();
            const double width = occlusion.leftOf(next) + canvas.pixel() - left;
            canvas.fill({left, top, width, end - top + canvas.pixel()}, topColour,
                        mix(topColour, bottomColour, (end - top) / (bottom - top)));
        }
    }
}

}  // namespace qd::render
