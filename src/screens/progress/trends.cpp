#include "screens/progress/trends.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "game/dates.hpp"
#include "screens/charts/chart.hpp"
#include "ui/parts.hpp"

namespace qd::screens::progress {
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
    Text first;
    Text last;
};

Trend trendOfRuns(const ShownRuns& runs) {
    Trend trend{.first = trPlural("{count} run ago", "{count} runs ago", std::ssize(runs.recent)),
                .last = tr("last run")};
    for (const history::PastRun& run : runs.recent) {
        trend.points.push_back({static_cast<double>(trend.points.size()), run.wpm, run.accuracy});
    }
    return trend;
}

/// When there are too many days to draw, neighbours share a dot.
Trend trendOfDays(const ShownRuns& runs) {
    if (runs.days.empty()) {
        return {};
    }
    Trend trend{.first = game::dateText(runs.days.begin()->first),
                .last = game::dateText(runs.days.rbegin()->first)};
    const std::size_t daysInDot = 1 + runs.days.size() / kMostTrendDots;
    history::DayTotals sum;
    std::size_t seen = 0;
    for (const auto& [day, totals] : runs.days) {
        sum += totals;
        ++seen;
        if (seen % daysInDot == 0 || seen == runs.days.size()) {
            trend.points.push_back({static_cast<double>(day.time_since_epoch().count()),
                                    sum.wpmSum / sum.runs, sum.accuracySum / sum.runs});
            sum = {};
        }
    }
    return trend;
}

struct TrendStyle {
    Message heading;
    /// Of one value, and of a change.
    Message mark;
    Message change;
    Colour colour;
    /// The axis never reaches past it.
    double ceiling{};
    double (*valueOf)(const TrendPoint&){};
    /// As an accuracy is, wherever it is shown.
    bool roundsDown = false;
};

ui::Node trendCard(ui::Box box, const Trend& trend, const TrendStyle& style) {
    constexpr double kMargin = 2.0;
    if (trend.points.empty()) {
        return ui::card(box, tr(style.heading), {},
                        ui::emptyNote(tr("Play a run to start this chart")));
    }
    std::vector<double> values(trend.points.size());
    std::ranges::transform(trend.points, values.begin(), style.valueOf);
    const std::vector<double> means =
        charts::smoothed(values, std::max(0.4, kTrendSpread * static_cast<double>(values.size())));
    const auto figure = [roundsDown = style.roundsDown](double value) {
        // The mean of equal values can come out a hair under them.
        return ui::number(roundsDown ? std::floor(value + 1e-6) : value);
    };
    const auto draw = [=](ui::Page& page, Rect area) {
        const auto [least, most] = std::ranges::minmax(values);
        const charts::Chart chart{
            page, area, {std::max(0.0, least - kMargin), std::min(style.ceiling, most + kMargin)}};
        if (values.size() == 1) {
            chart.drawTick(0.5, trend.last);
            chart.drawMark({0.5, most}, tr(style.mark, {{"value", figure(most)}}));
            return;
        }
        chart.drawTick(0.0, trend.first);
        chart.drawTick(1.0, trend.last);
        const double start = trend.points.front().when;
        std::vector<Vec2> curve;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const double share =
                (trend.points[index].when - start) / (trend.points.back().when - start);
            curve.push_back({share, means[index]});
            page.widgets.emplace_back(
                Disc{chart.placeOf({share, values[index]}), 2.6, style.colour.faded(0.5)});
        }
        chart.drawCurve(curve, style.colour);
    };
    const Text change =
        tr(style.change, {{"first", figure(means.front())}, {"last", figure(means.back())}});
    return ui::card(box, tr(style.heading),
                    ui::when(values.size() > 1, ui::caption(change, style.colour)),
                    ui::picture({.height = charts::kChartHeight}, draw));
}

}  // namespace

ui::Node trends(const ShownRuns& runs, TrendSpan span) {
    const Trend trend = span == TrendSpan::AllDays ? trendOfDays(runs) : trendOfRuns(runs);
    return ui::wrap(
        {.height = {208.0}, .gap = ui::kCardGap},
        trendCard({.width = ui::scaled(420.0), .grow = 680.0}, trend,
                  {message("Speed"), message("{value} WPM"), message("FROM {first} TO {last} WPM"),
                   palette::kGold, std::numeric_limits<double>::max(),
                   [](const TrendPoint& point) { return point.wpm.value; }}),
        trendCard({.width = ui::scaled(420.0), .grow = 488.0}, trend,
                  {message("Accuracy"), message("{value}%"), message("FROM {first} TO {last}%"),
                   palette::kLime, 100.0,
                   [](const TrendPoint& point) { return point.accuracy.value; }, true}));
}

}  // namespace qd::screens::progress
