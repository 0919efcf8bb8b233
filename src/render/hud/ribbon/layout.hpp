#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/geometry.hpp"
#include "fonts/fonts.hpp"
#include "render/animation_timer.hpp"
#include "scene/hud_view.hpp"

namespace qd::render {

/// The measures of the ribbon's text, in page units. They depend on the window and the text size,
/// and never on what else is on the ribbon.
class RibbonMetrics {
public:
    /// `scale` is the pixels in a page unit.
    RibbonMetrics(const Rect& ribbon, double scale, Percent textSize);
    /// For still lines.
    RibbonMetrics(const LinesFrame& frame, double scale);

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

inline bool isOver(const RibbonView& view) {
    return view.mood == Mood::GameOver || view.mood == Mood::Finished;
}

/// How far Backspace has gone into the finished word, its gap included.
inline std::size_t backInFinished(const RibbonView& view) {
    return std::min(view.takenBack - std::min(view.takenBack, view.typed),
                    view.finished.size() + 1);
}

/// One word's place on the ribbon.
struct WordSlot {
    const RibbonWord& word;
    /// From the current word.
    std::size_t number{};
    double left{};
    double cell{};
    /// In still lines, it is before the current word.
    bool passed = false;

    bool isCurrent() const { return number == 0 && !passed; }
    /// It is a pair, with one word over the other.
    bool isStacked() const { return !word.upper.empty() && !word.veiled; }
    double size() const { return cell / fonts::kCellWidth; }
    double xOf(std::size_t letter) const { return left + cell * static_cast<double>(letter); }
    double right() const { return xOf(word.text.size()); }
};

/// Where everything on the ribbon is in one frame.
struct RibbonPlaces {
    RibbonPlaces(const RibbonView& view, const Rect& ribbon, const RibbonMetrics& measures,
                 double wordStart);
    /// One row of still lines.
    RibbonPlaces(const LinesView& lines, std::size_t row, const RibbonMetrics& measures);

    /// Of a place in the text, from the start of the current word.
    double xOf(Chars place) const;
    /// The top of a marked word's underline, along which the fuse runs.
    double underline() const { return std::min(middle + reach + 6.0, area.bottom() - 9.0); }
    /// The middles of a pair's rows are this far from the ribbon's.
    double pairRise() const { return area.height * 0.225; }

    Rect area;
    RibbonMetrics metrics;
    /// Of the current word.
    double start;
    /// Half way up the capitals.
    double middle;
    /// Half the height of the box round the current word.
    double reach;
    /// The words that can be seen.
    std::vector<WordSlot> slots;
    bool inLines = false;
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
