#include "screens/progress/trends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <string>

#include "screens/charts/chart.hpp"
#include "ui/page.hpp"

namespace qd::screens {
namespace {

constexpr std::size_t kMostTrendDots = 120;
// The trend follows changes that last about this share of the chart.
constexpr double kTrendSpread = 0.04;

struct TrendPoint {
    /// A run's number or a day's.
    double when{};
    Wpm wpm;
    Percent accuracy;
};

struct Trend {
    std::vector<TrendPoint> points;
    std::string first;
    std::string last;
};

std::string dateText(std::chrono::year_month_day date) {
    constexpr std::array kMonths{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                 "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    return fmt::format("{} {} {}", unsigned{date.day()}, kMonths.at(unsigned{date.month()} - 1),
                       int{date.year()});
}

Trend trendOfRuns(const history::Profile& profile) {
    Trend trend{.first = fmt::format("{} runs ago", profile.recent.size()), .last = "last run"};
    for (const history::PastRun& run : profile.recent) {
        trend.points.push_back({static_cast<double>(trend.points.size()), run.wpm, run.accuracy});
    }
    return trend;
}

/// When there are too many days to draw, neighbours share a dot.
Trend trendOfDays(const history::Profile& profile) {
    Trend trend;
    const std::size_t daysInDot = 1 + profile.days.size() / kMostTrendDots;
    history::DayTotals sum;
    std::size_t seen = 0;
    for (const auto& [day, totals] : profile.days) {
        trend.last = dateText(day);
        trend.first = seen == 0 ? trend.last : trend.first;
        sum += totals;
        ++seen;
        if (seen % daysInDot == 0 || seen == profile.days.size()) {
            trend.points.push_back({static_cast<double>(day.time_since_epoch().count()),
                                    sum.wpmSum / sum.runs, sum.accuracySum / sum.runs});
            sum = {};
        }
    }
    return trend;
}

struct TrendStyle {
    TextView heading;
    std::string_view unit;
    Colour colour;
    /// The axis reaches this far beyond the values, but never past the ceiling.
    double margin{};
    double ceiling{};
};

void describeTrend(Widgets& widgets, Rect card, const Trend& trend, std::span<const double> values,
                   const TrendStyle& style) {
    ui::describeCard(widgets, card, style.heading);
    if (values.empty()) {
        describeEmptyCard(widgets, card, "Play a run to start this chart");
        return;
    }
    const auto [least, most] = std::ranges::minmax(values);
    const Chart chart{
        card, {std::max(0.0, least - style.margin), std::min(style.ceiling, most + style.margin)}};
    chart.describeGrid(widgets);
    if (values.size() == 1) {
        chart.describeTick(widgets, 0.5, trend.last);
        chart.describeMark(widgets, {0.5, most}, fmt::format("{:.0f}{}", most, style.unit));
        return;
    }
    chart.describeTick(widgets, 0.0, trend.first);
    chart.describeTick(widgets, 1.0, trend.last);
    const std::vector<double> means =
        smoothed(values, std::max(0.4, kTrendSpread * static_cast<double>(values.size())));
    const double start = trend.points.front().when;
    std::vector<Vec2> curve;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double share =
            (trend.points[index].when - start) / (trend.points.back().when - start);
        curve.push_back({share, means[index]});
        widgets.emplace_back(
            Disc{chart.placeOf({share, values[index]}), 2.6, style.colour.faded(0.5)});
    }
    chart.describeCurve(widgets, curve, style.colour);
    describeCardTag(widgets, card,
                    fmt::format("FROM {:.0f} TO {:.0f}{}", means.front(), means.back(), style.unit),
                    style.colour);
}

}  // namespace

void describeTrends(Widgets& widgets, Rect speedCard, Rect accuracyCard,
                    const history::Profile& profile, TrendSpan span) {
    const Trend trend = span == TrendSpan::AllDays ? trendOfDays(profile) : trendOfRuns(profile);
    std::vector<double> speeds;
    std::vector<double> accuracies;
    for (const TrendPoint& point : trend.points) {
        speeds.push_back(point.wpm.value);
        accuracies.push_back(point.accuracy.value);
    }
    describeTrend(widgets, speedCard, trend, speeds,
                  {U"Speed", " WPM", palette::kGold, 2.0, std::numeric_limits<double>::max()});
    describeTrend(widgets, accuracyCard, trend, accuracies,
                  {U"Accuracy", "%", palette::kLime, 2.0, 100.0});
}

}  // namespace qd::screens
