#include "render/hud/ribbon_layout.hpp"

#include <algorithm>
#include <cmath>

#include "fonts/fonts.hpp"
#include "render/hud/style.hpp"
#include "scene/scene.hpp"

namespace qd::render {

namespace {

constexpr double kRibbonInset = 28.0;
/// Between words, in letters.
constexpr double kWordGap = 1.2;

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

double RibbonMetrics::cell(std::size_t letters) const {
    const double room = (right_ - left_ - kRibbonInset / 2.0) * scale_;
    const double most = std::floor(room / static_cast<double>(std::max<std::size_t>(letters, 1)));
    return std::max(std::min(std::round(cell_ * scale_), most), 1.0) / scale_;
}

double RibbonMetrics::stride(std::size_t letters) const {
    return width(letters) + std::round(cell() * kWordGap * scale_) / scale_;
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
        lengths_.push_back(word.text.size());
    }
}

double RibbonSlide::offset(Seconds now) const {
    return distance_ * (1.0 - easeOut(began_.progress(now, kDuration)));
}

}  // namespace qd::render
