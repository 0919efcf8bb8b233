#include "screens/charts/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/page.hpp"

namespace qd::screens {
namespace {

constexpr double kMostGridSteps = 3.0;
constexpr double kAxisTextSize = 14.0;

double gridStepFor(ValueRange range) {
    constexpr std::array kSteps{1.0, 2.0, 5.0, 10.0, 20.0, 25.0, 50.0, 100.0};
    const double least = (range.high - range.low) / kMostGridSteps;
    const auto* const step = std::ranges::lower_bound(kSteps, least);
    return step == kSteps.end() ? std::ceil(least / kSteps.back()) * kSteps.back() : *step;
}

Label axisLabel(Vec2 place, std::string_view text, Align align) {
    return {.text = toText(text),
            .place = place,
            .size = kAxisTextSize,
            .colour = palette::kMuted,
            .face = Face::Mono,
            .align = align};
}

}  // namespace

Label captionAt(Vec2 place, std::string_view text, Align align, Colour colour) {
    return {.text = toText(text), .place = place, .size = 16.0, .colour = colour, .align = align};
}

void describeCardTag(Widgets& widgets, Rect card, std::string_view text, Colour colour) {
    widgets.emplace_back(
        captionAt({card.right() - ui::kCardPadding, card.top + 24.0}, text, Align::Right, colour));
}

void describeEmptyCard(Widgets& widgets, Rect card, std::string_view text) {
    widgets.emplace_back(Label{.text = toText(text),
                               .place = card.centre() + Vec2{0.0, 8.0},
                               .colour = palette::kMuted,
                               .align = Align::Centre,
                               .maxWidth = card.width - 2.0 * ui::kCardPadding,
                               .wraps = true});
}

void describeMeter(Widgets& widgets, Rect area, double share, Colour colour) {
    const double radius = area.height / 2.0;
    widgets.emplace_back(Panel{.area = area, .fill = palette::kPanel, .radius = radius});
    if (share > 0.0) {
        area.width = std::clamp(area.width * share, area.height, area.width);
        widgets.emplace_back(Panel{.area = area, .fill = colour, .radius = radius});
    }
}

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

Chart::Chart(Rect card, ValueRange range)
    : plot_{card.left + 56.0, card.top + 52.0, card.width - 84.0, card.height - 86.0},
      step_{gridStepFor(range)},
      axis_{std::floor(range.low / step_) * step_, std::ceil(range.high / step_) * step_} {
    axis_.high = std::max(axis_.high, axis_.low + step_);
}

Vec2 Chart::placeOf(Vec2 point) const {
    const double height = std::clamp((point.y - axis_.low) / (axis_.high - axis_.low), 0.0, 1.0);
    return {plot_.left + point.x * plot_.width, plot_.bottom() - height * plot_.height};
}

void Chart::describeGrid(Widgets& widgets) const {
    for (long line = 0; line <= std::lround((axis_.high - axis_.low) / step_); ++line) {
        const double value = axis_.low + step_ * static_cast<double>(line);
        const Vec2 left = placeOf({0.0, value});
        widgets.emplace_back(Line{.points = {left, placeOf({1.0, value})},
                                  .colour = palette::kEdge.faded(0.45),
                                  .width = 1.0});
        widgets.emplace_back(
            axisLabel(left - Vec2{12.0, 0.0}, fmt::format("{:.0f}", value), Align::Right));
    }
}

void Chart::describeTick(Widgets& widgets, double share, std::string_view text) const {
    Vec2 place = placeOf({share, axis_.low}) + Vec2{0.0, 18.0};
    const double half = 0.3 * kAxisTextSize * static_cast<double>(text.size());
    place.x = std::clamp(place.x, plot_.left + half - 14.0, plot_.right() - half + 14.0);
    widgets.emplace_back(axisLabel(place, text, Align::Centre));
}

void Chart::describeCurve(Widgets& widgets, std::span<const Vec2> points, Colour colour) const {
    // By height alone, so that neighbouring strips agree.
    const auto glowAt = [&](double y) {
        return colour.faded(0.32 * (plot_.bottom() - y) / plot_.height);
    };
    Line line{.colour = colour, .width = 3.5};
    for (const Vec2 point : points) {
        const Vec2 to = placeOf(point);
        if (!line.points.empty()) {
            const Vec2 from = line.points.back();
            widgets.emplace_back(
                Polygon{.corners = {from, to, {to.x, plot_.bottom()}, {from.x, plot_.bottom()}},
                        .top = glowAt(std::min(from.y, to.y)),
                        .bottom = glowAt(plot_.bottom())});
        }
        line.points.push_back(to);
    }
    widgets.emplace_back(std::move(line));
}

void Chart::describeMark(Widgets& widgets, Vec2 point, std::string_view text) const {
    const Vec2 place = placeOf(point);
    const double half = ui::labelWidth(toText(text), 16.0) / 2.0;
    widgets.emplace_back(Disc{place, 5.5, palette::kWhite});
    widgets.emplace_back(captionAt(
        {std::clamp(place.x, plot_.left + half, plot_.right() - half + 14.0), place.y - 17.0}, text,
        Align::Centre, palette::kWhite));
}

}  // namespace qd::screens
