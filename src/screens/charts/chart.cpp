#include "screens/charts/chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/parts.hpp"

namespace qd::screens::charts {
namespace {

constexpr double kMostGridSteps = 3.0;
constexpr ui::TextStyle kAxisText{14.0, palette::kMuted, Face::Mono, Align::Centre};

double gridStepFor(ValueRange range) {
    constexpr std::array kSteps{1.0, 2.0, 5.0, 10.0, 20.0, 25.0, 50.0, 100.0};
    const double least = (range.high - range.low) / kMostGridSteps;
    const auto* const step = std::ranges::lower_bound(kSteps, least);
    return step == kSteps.end() ? std::ceil(least / kSteps.back()) * kSteps.back() : *step;
}

}  // namespace

std::vector<double> smoothed(std::span<const double> values, double spread) {
    const auto reach = static_cast<std::size_t>(std::ceil(3.0 * spread));
    std::vector<double> means;
    for (std::size_t middle = 0; middle < values.size(); ++middle) {
        double sum = 0.0;
        double weights = 0.0;
        const std::size_t end = std::min(values.size(), middle + reach + 1);
        for (std::size_t index = middle - std::min(middle, reach); index < end; ++index) {
            const double away = (static_cast<double>(index) - static_cast<double>(middle)) / spread;
            const double weight = std::exp(-away * away / 2.0);
            sum += weight * values[index];
            weights += weight;
        }
        means.push_back(sum / weights);
    }
    return means;
}

Chart::Chart(ui::Page& page, Rect area, ValueRange range)
    : page_{page},
      area_{area},
      step_{gridStepFor(range)},
      axis_{std::floor(range.low / step_) * step_, std::ceil(range.high / step_) * step_} {
    axis_.high = std::max(axis_.high, axis_.low + step_);
    const double left = page.typeface().width(U"000", kAxisText) + 12.0;
    const double line = 10.0 * page.scale();
    plot_ = {area.left + left, area.top + line, area.width - left - 10.0, area.height - 3.0 * line};
    ui::TextStyle style = kAxisText;
    style.align = Align::Right;
    for (long step = 0; step <= std::lround((axis_.high - axis_.low) / step_); ++step) {
        const double value = axis_.low + step_ * static_cast<double>(step);
        const Vec2 start = placeOf({0.0, value});
        page.widgets.emplace_back(
            Line{{start, placeOf({1.0, value})}, palette::kEdge.faded(0.45), 1.0});
        page.write(ui::number(value), start - Vec2{12.0, 0.0}, style);
    }
}

Vec2 Chart::placeOf(Vec2 point) const {
    const double height = std::clamp((point.y - axis_.low) / (axis_.high - axis_.low), 0.0, 1.0);
    return {plot_.left + point.x * plot_.width, plot_.bottom() - height * plot_.height};
}

void Chart::drawTick(double share, Text text) const {
    const double half = page_.typeface().width(text, kAxisText) / 2.0;
    const double x = std::min(std::max(placeOf({share, 0.0}).x, plot_.left + half - 14.0),
                              area_.right() + 4.0 - half);
    page_.write(std::move(text), {x, plot_.bottom() + 18.0 * page_.scale()}, kAxisText);
}

void Chart::drawCurve(std::span<const Vec2> points, Colour colour) const {
    // By height alone, so that neighbouring strips agree.
    const auto glowAt = [&](double y) {
        return colour.faded(0.32 * (plot_.bottom() - y) / plot_.height);
    };
    Line line{.colour = colour, .width = 3.5};
    for (const Vec2 point : points) {
        const Vec2 to = placeOf(point);
        if (!line.points.empty()) {
            const Vec2 from = line.points.back();
            page_.widgets.emplace_back(
                Polygon{.corners = {from, to, {to.x, plot_.bottom()}, {from.x, plot_.bottom()}},
                        .top = glowAt(std::min(from.y, to.y)),
                        .bottom = glowAt(plot_.bottom())});
        }
        line.points.push_back(to);
    }
    page_.widgets.emplace_back(std::move(line));
}

void Chart::drawMark(Vec2 point, Text text) const {
    constexpr ui::TextStyle kStyle{.size = 16.0, .align = Align::Centre};
    const Vec2 place = placeOf(point);
    const double half = page_.typeface().width(text, kStyle) / 2.0;
    page_.widgets.emplace_back(Disc{place, 5.5, palette::kWhite});
    page_.write(std::move(text),
                {std::min(std::max(place.x, plot_.left + half), area_.right() - half),
                 std::max(place.y - 7.0 - 10.0 * page_.scale(), area_.top)},
                kStyle);
}

}  // namespace qd::screens::charts
