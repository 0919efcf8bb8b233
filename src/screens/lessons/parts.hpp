#pragma once

#include "typing/lessons/copy_line.hpp"
#include "ui/layout/typeface.hpp"
#include "ui/parts.hpp"

// What the lessons' screens are put together from.
namespace qd::screens::lessons {

struct Poster {
    /// Small, at the top left.
    Text caption;
    /// A dot for each step, of which the first `done` are filled.
    std::size_t steps{};
    std::size_t done{};
    Text headline;
    Text detail;
};

/// A whole screen with few words, and large ones.
ui::Node posterPage(const ui::Typeface& typeface, const Poster& poster, ui::Node body,
                    const std::vector<ui::KeyHint>& hints);

/// The line to copy. One key over and over is a key cap, with a dot for each press.
ui::Node lineView(const typing::CopyLine& line);

void describeStar(Widgets& widgets, Vec2 centre, double radius, bool won);

/// Quill at a desk, who sits up as `upright` goes from 0 to 1.
ui::Node sittingPicture(double upright);

}  // namespace qd::screens::lessons
