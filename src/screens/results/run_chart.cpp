#include "screens/results/run_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "screens/charts/chart.hpp"
#include "typing/figures.hpp"
#include "ui/parts.hpp"

namespace qd::screens::results {
namespace {

// The curve averages over about this many keys, so that a slow typist's is no more jagged than a
// fast one's.
constexpr double kKeysOfSmoothing = 5.0;
constexpr double kMostWiggles = 50.0;
constexpr std::size_t kMostCurvePoints = 120;
constexpr double kSlipSpacing = 6.0;
constexpr int kMostSlipsOnCurve = 14;

/// Evenly across the chart, and no more of them than it can show.
std::vector<Vec2> acrossChart(std::span<const double> values) {
    const std::size_t count = std::min(values.size(), kMostCurvePoints);
    std::vector<Vec2> points;
    for (std::size_t index = 0; count > 1 && index < count; ++index) {
        points.push_back({static_cast<double>(index) / static_cast<double>(count - 1),
                          values[index * (values.size() - 1) / (count - 1)]});
    }
    return points;
}

std::vector<double> valuesOfSpeeds(std::span<const Wpm> speeds) {
    std::vector<double> values(speeds.size());
    std::ranges::transform(speeds, values.begin(), &Wpm::value);
    return values;
}

void describeSlipMark(Widgets& widgets, Vec2 place) {
    widgets.emplace_back(Disc{place, 9.0, palette::kCard});
    widgets.emplace_back(Disc{place, 7.5, palette::kError});
    for (const Vec2 arm : {Vec2{3.2, 3.2}, Vec2{3.2, -3.2}}) {
        widgets.emplace_back(Line{.points = {place - arm, place + arm}, .colour = palette::kWhite});
    }
}

void describeSlipTick(Widgets& widgets, Vec2 foot) {
    widgets.emplace_back(Line{.points = {foot, foot - Vec2{0.0, 10.0}}, .colour = palette::kError});
}

/// On the curve, or along the axis if there are so many that they would hide it.
void describeSlips(Widgets& widgets, const charts::Chart& chart, std::span<const Vec2> curve,
                   const run::RunResult& result) {
    const Figures& figures = result.summary.figures;
    double lastX = -kSlipSpacing;
    for (const typing::Keystroke& key : result.keys) {
        const double share = std::min(1.0, key.time / figures.clock);
        if (!isSlip(key.verdict)) {
            continue;
        }
        if (figures.errors > kMostSlipsOnCurve) {
            describeSlipTick(widgets, chart.placeOf({share, 0.0}));
        } else if (share * chart.width() >= lastX + kSlipSpacing) {
            lastX = share * chart.width();
            const double along = share * static_cast<double>(curve.size() - 1);
            const auto index = std::min(static_cast<std::size_t>(along), curve.size() - 2);
            describeSlipMark(widgets, chart.placeOf(mix(curve[index], curve[index + 1],
                                                        along - static_cast<double>(index))));
        }
    }
}

ui::Node legend(int slips, Text dashed) {
    const auto sample = [](Line line) {
        return ui::picture({.width = {24.0}}, [line](ui::Page& page, Rect area) mutable {
            line.points = {{area.left, area.centre().y}, {area.right(), area.centre().y}};
            page.widgets.emplace_back(line);
        });
    };
    const auto slip = [slips](ui::Page& page, Rect area) {
        if (slips > kMostSlipsOnCurve) {
            describeSlipTick(page.widgets, area.centre() + Vec2{0.0, 5.0});
        } else {
            describeSlipMark(page.widgets, area.centre());
        }
    };
    const ui::Node gap = ui::space({.width = {10.0}});
    return ui::row({.gap = 6.0}, sample({.colour = palette::kGold, .width = 3.5}),
                   ui::caption(tr("raw")), gap, sample({.colour = palette::kWhite, .dashed = true}),
                   ui::caption(std::move(dashed)), gap, ui::picture({.width = {16.0}}, slip),
                   ui::caption(tr("slip")));
}

void drawClockTicks(const charts::Chart& chart, Seconds clock, double textScale) {
    constexpr std::array kSteps{1L, 2L, 5L, 10L, 15L, 30L, 60L, 120L, 300L, 600L, 1800L};
    const double most = std::clamp(chart.width() / (70.0 * textScale), 1.0, 6.0);
    const long least = std::lround(std::ceil(clock.count() / most));
    const auto* const round = std::ranges::lower_bound(kSteps, least);
    const long step = round == kSteps.end() ? least : *round;
    for (long second = 0; Seconds{second} <= clock; second += step) {
        chart.drawTick(Seconds{second} / clock,
                       toText(fmt::format("{}:{:02}", second / 60, second % 60)));
    }
}

/// The wpm at the end of each second, of the keys that earned it in the end.
std::vector<double> speedSoFar(const run::RunResult& result, std::size_t seconds) {
    const Figures& figures = result.summary.figures;
    std::vector<double> speeds;
    Chars earned;
    auto key = result.keys.begin();
    for (Seconds time = 1s; speeds.size() + 1 < seconds; time += 1s) {
        for (; key != result.keys.end() && key->time < time; ++key) {
            earned += Chars{key->verdict == typing::Verdict::Earned ? 1.0 : 0.0};
        }
        speeds.push_back(toWpm(earned / time).value);
    }
    speeds.push_back(figures.wpm.value);
    return speeds;
}

constexpr ui::Box kSpeedCard{.width = ui::scaled(420.0), .grow = 520.0};

/// `raw` has a value for each second.
ui::Node speedCard(const run::RunResult& result, std::span<const double> raw,
                   std::span<const double> dashed, Text dashedName) {
    const Figures& figures = result.summary.figures;
    if (raw.size() < 2 || figures.raw <= 0_wpm) {
        return ui::card(kSpeedCard, tr("Speed"), {}, ui::emptyNote(tr("Too short for a chart")));
    }
    const std::vector<Vec2> curve = acrossChart(raw);
    const std::vector<Vec2> pace = acrossChart(dashed);

    const auto draw = [&result, curve, pace](ui::Page& page, Rect area) {
        const auto [slowest, peak] = std::ranges::minmax(curve, {}, &Vec2::y);
        // The room above is for the peak's caption.
        charts::ValueRange range{slowest.y * 0.8, peak.y * 1.12};
        for (const Vec2 point : pace) {
            range = {std::min(range.low, point.y), std::max(range.high, point.y)};
        }
        const charts::Chart chart{page, area, range};
        drawClockTicks(chart, result.summary.figures.clock, page.scale());
        Line paceLine{.colour = palette::kWhite.faded(0.75), .dashed = true};
        for (const Vec2 point : pace) {
            paceLine.points.push_back(chart.placeOf(point));
        }
        page.widgets.emplace_back(std::move(paceLine));
        chart.drawCurve(curve, palette::kGold);
        describeSlips(page.widgets, chart, curve, result);
        chart.drawMark(peak, tr("peak {speed}", {{"speed", ui::number(peak.y)}}));
    };
    return ui::card(kSpeedCard, tr("Speed"), legend(figures.errors, std::move(dashedName)),
                    ui::picture({.height = charts::kChartHeight}, draw));
}

}  // namespace

ui::Node runChart(const run::RunResult& result) {
    const Figures& figures = result.summary.figures;
    const std::vector<double> bySecond = valuesOfSpeeds(rawBySecond(result.keys, figures.clock));
    const Seconds keysApart = Chars{kKeysOfSmoothing} / toCharRate(std::max(figures.raw, 1_wpm));
    const Seconds spread = std::min(
        figures.clock, std::max<Seconds>({700ms, keysApart, figures.clock / kMostWiggles}));
    return speedCard(result, charts::smoothed(bySecond, spread.count()),
                     valuesOfSpeeds(result.paceBySecond), tr("pace"));
}

ui::Node testChart(const run::RunResult& result) {
    const std::vector<double> bySecond =
        valuesOfSpeeds(rawBySecond(result.keys, result.summary.figures.clock));
    return speedCard(result, bySecond, speedSoFar(result, bySecond.size()), tr("wpm"));
}

}  // namespace qd::screens::results
