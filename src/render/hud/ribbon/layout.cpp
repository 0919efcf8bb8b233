#include "render/hud/ribbon/layout.hpp"

#include <algorithm>
#include <cmath>

#include "fonts/fonts.hpp"
#include "render/hud/style.hpp"
#include "scene/lines_view.hpp"

namespace qd::render {

namespace {

constexpr double kRibbonInset = 28.0;
/// Between words, in letters.
constexpr double kWordGap = 1.2;
/// In rows. A pair reaches into the space between its row and the next ones.
constexpr double kPairHeight = 1.36;
static_assert(kLineLetterWidth == fonts::kCellWidth);

/// The current word starts just under the hero, except where large text needs the room.
double leadOf(const Rect& ribbon, Percent textSize) {
    const double underHero = ribbon.width * kHeroShareAcross - 110.0;
    return mix(underHero, kRibbonInset, std::clamp((textSize.value - 100.0) / 50.0, 0.0, 1.0));
}

}  // namespace

RibbonMetrics::RibbonMetrics(const Rect& ribbon, double scale, Percent textSize)
    : left_{std::round((ribbon.left + leadOf(ribbon, textSize)) * scale) / scale},
      right_{ribbon.right() - kRibbonInset / 2.0},
      scale_{scale},
      cell_{ribbonTextSize(textSize) * fonts::kCellWidth} {}

RibbonMetrics::RibbonMetrics(const LinesFrame& frame, double scale)
    : left_{std::round(frame.area.left * scale) / scale},
      right_{frame.area.right() + kRibbonInset * 0.75},
      scale_{scale},
      // Rounded down, so that a full row fits.
      cell_{std::floor(frame.area.width / static_cast<double>(frame.columns) * scale + 0.01) /
            scale} {}

double RibbonMetrics::cell(std::size_t letters) const {
    const double room = (right_ - left_ - kRibbonInset / 2.0) * scale_;
    const double most = std::floor(room / static_cast<double>(std::max<std::size_t>(letters, 1)));
    return std::max(std::min(std::round(cell_ * scale_), most), 1.0) / scale_;
}

double RibbonMetrics::stride(std::size_t letters) const {
    return width(letters) + std::round(cell() * kWordGap * scale_) / scale_;
}

RibbonPlaces::RibbonPlaces(const RibbonView& view, const Rect& ribbon,
                           const RibbonMetrics& measures, double wordStart)
    : area{ribbon},
      metrics{measures},
      start{wordStart},
      middle{ribbon.centre().y - 2.0},
      reach{std::min(measures.cell() / fonts::kCellWidth * 0.72, ribbon.height / 2.0 - 6.0)} {
    double left = start;
    for (const RibbonWord& word : view.words) {
        if (left >= metrics.right()) {
            break;
        }
        slots.push_back({word, slots.size(), left, metrics.cell(word.letters())});
        left += metrics.stride(word.letters());
    }
}

RibbonPlaces::RibbonPlaces(const LinesView& lines, std::size_t row, const RibbonMetrics& measures)
    : area{lines.frame.area},
      metrics{measures},
      start{measures.left()},
      middle{},
      reach{measures.cell() / fonts::kCellWidth * 0.38},
      inLines{true} {
    const double pitch = area.height / static_cast<double>(lines.frame.rows);
    middle = area.top + pitch * (static_cast<double>(row) + 0.5) - 2.0;
    area = {area.left - kLinesPadding.x, middle + 2.0 - pitch * kPairHeight / 2.0,
            area.width + 2.0 * kLinesPadding.x, pitch * kPairHeight};
    for (const LineWord& placed : lines.words) {
        if (placed.row == row) {
            const WordSlot& slot = slots.emplace_back(
                WordSlot{placed.word, placed.ahead.value_or(0),
                         metrics.left() + metrics.cell() * static_cast<double>(placed.column),
                         metrics.cell(placed.word.letters()), !placed.ahead});
            start = slot.isCurrent() ? slot.left : start;
        }
    }
}

double RibbonPlaces::xOf(Chars place) const {
    double letters = place.value;
    if (letters < 0.0) {
        return start + letters * metrics.cell();
    }
    for (const WordSlot& slot : slots) {
        const auto length = static_cast<double>(slot.word.text.size());
        if (letters <= length) {
            return slot.left + slot.cell * letters;
        }
        if (letters < length + 1.0) {
            return mix(slot.right(), slot.left + metrics.stride(slot.word.letters()),
                       letters - length);
        }
        letters -= length + 1.0;
    }
    return metrics.right();
}

void RibbonSlide::follow(const RibbonView& ribbon, const RibbonMetrics& metrics, Seconds now) {
    if (ribbon.wordNumber != wordNumber_) {
        const bool onward =
            ribbon.wordNumber > wordNumber_ && ribbon.wordNumber - wordNumber_ <= lengths_.size();
        const std::size_t passed = onward ? ribbon.wordNumber - wordNumber_ : 0;
        distance_ = onward ? offset(now) : 0.0;
        for (std::size_t index = 0; index < passed; ++index) {
            distance_ += metrics.stride(lengths_[index]);
        }
        began_.mark(now);
        wordNumber_ = ribbon.wordNumber;
    }
    lengths_.clear();
    for (const RibbonWord& word : ribbon.words) {
        lengths_.push_back(word.letters());
    }
}

double RibbonSlide::offset(Seconds now) const {
    return distance_ * (1.0 - easeOut(began_.progress(now, kDuration)));
}

}  // namespace qd::render
