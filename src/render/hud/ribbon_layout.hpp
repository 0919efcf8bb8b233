#pragma once

#include <cstddef>
#include <vector>

#include "core/geometry.hpp"
#include "render/animation_timer.hpp"
#include "scene/hud_view.hpp"

namespace qd::render {

/// The measures of the ribbon's text, in page units. They depend on the window and the text size,
/// and never on what else is on the ribbon.
class RibbonMetrics {
public:
    /// `scale` is the pixels in a page unit.
    RibbonMetrics(const Rect& ribbon, double scale, Percent textSize);

    /// Where the current word starts, and where text ends.
    double left() const { return left_; }
    double right() const { return right_; }
    /// The width of each letter: a whole number of pixels, and less only for a word that would
    /// not fit otherwise.
    double cell(std::size_t letters = 1) const;
    double width(std::size_t letters) const { return cell(letters) * static_cast<double>(letters); }
    /// From the start of a word to the start of the next.
    double stride(std::size_t letters) const;

private:
    double left_;
    double right_;
    double scale_;
    double cell_;
};

/// Slides the text left when a word is finished. At all other times it holds still.
class RibbonSlide {
public:
    static constexpr Seconds kDuration{0.09};

    void follow(const RibbonView& ribbon, const RibbonMetrics& metrics, Seconds now);

    /// How far right of its place the current word still is.
    double offset(Seconds now) const;

private:
    std::size_t wordNumber_{};
    std::vector<std::size_t> lengths_;
    double distance_{};
    AnimationTimer began_;
};

}  // namespace qd::render
