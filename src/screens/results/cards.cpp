#include "screens/results/cards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "game/rank.hpp"
#include "screens/charts/chart.hpp"
#include "screens/charts/keys.hpp"
#include "typing/figures.hpp"
#include "ui/page.hpp"

namespace qd::screens {
namespace {

// The curve averages over about this many keys, so that a slow typist's is no more jagged than a
// fast one's.
constexpr double kKeysOfSmoothing = 5.0;
constexpr double kMostWiggles = 50.0;
constexpr std::size_t kMostCurvePoints = 120;
constexpr double kSlipSpacing = 6.0;
constexpr int kMostSlipsOnCurve = 14;
constexpr std::size_t kMissedWordsShown = 6;

void describeFigure(Widgets& widgets, Rect card, TextView heading, const std::string& figure,
                    Colour colour) {
    ui::describeCard(widgets, card, heading);
    widgets.emplace_back(Label{.text = toText(figure),
                               .place = {card.left + ui::kCardPadding, card.top + 72.0},
                               .size = 76.0,
                               .colour = colour,
                               .face = Face::Display,
                               .maxWidth = card.width - 2.0 * ui::kCardPadding});
}

void describeBestSpeed(Widgets& widgets, Rect card, const game::RunReport& report) {
    const auto& before = report.recordBefore;
    if (isNewBestSpeed(report)) {
        const Wpm gain =
            report.run.result.summary.figures.wpm - before.value_or(history::Record{}).wpm;
        const bool shows = before && gain >= Wpm{0.05};
        describeCardTag(widgets, card,
                        shows ? fmt::format("NEW BEST +{:.1f}", gain.value) : "NEW BEST",
                        palette::kGold);
    } else if (before && !report.run.practice) {
        describeCardTag(widgets, card, fmt::format("BEST {:.0f}", before->wpm.value),
                        palette::kWhite);
    }
}

std::string clockText(long seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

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
void describeSlips(Widgets& widgets, const Chart& chart, std::span<const Vec2> curve,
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

void describeRunLegend(Widgets& widgets, Rect card, int slips) {
    const Vec2 start{card.right() - 236.0, card.top + 24.0};
    const auto at = [start](double x) { return start + Vec2{x, 0.0}; };
    widgets.emplace_back(
        Line{.points = {at(0.0), at(22.0)}, .colour = palette::kGold, .width = 3.5});
    widgets.emplace_back(captionAt(at(29.0), "raw"));
    widgets.emplace_back(
        Line{.points = {at(80.0), at(104.0)}, .colour = palette::kWhite, .dashed = true});
    widgets.emplace_back(captionAt(at(110.0), "pace"));
    if (slips > kMostSlipsOnCurve) {
        describeSlipTick(widgets, at(178.0) + Vec2{0.0, 5.0});
    } else {
        describeSlipMark(widgets, at(174.0));
    }
    widgets.emplace_back(captionAt(at(188.0), "slip"));
}

void describeClockTicks(Widgets& widgets, const Chart& chart, Seconds clock) {
    constexpr std::array kSteps{1L, 2L, 5L, 10L, 15L, 30L, 60L, 120L, 300L, 600L, 1800L};
    const long least = std::lround(std::ceil(clock.count() / 6.0));
    const auto* const round = std::ranges::lower_bound(kSteps, least);
    const long step = round == kSteps.end() ? least : *round;
    for (long second = 0; Seconds{second} <= clock; second += step) {
        chart.describeTick(widgets, Seconds{second} / clock, clockText(second));
    }
}

void describeKeyRow(Widgets& widgets, Vec2 centre, TextView keys, double widest, Colour face) {
    const double pitch = std::min(widest, 216.0 / static_cast<double>(keys.size()));
    double left = centre.x - pitch * static_cast<double>(keys.size()) / 2.0;
    for (const char32_t key : keys) {
        describeLetterKey(widgets, {left + 2.0, centre.y - pitch / 2.0, pitch - 4.0, pitch},
                          Text{key}, face);
        left += pitch;
    }
}

}  // namespace

void describeFigures(Widgets& widgets, Rect row, const game::RunReport& report, double arrival) {
    const Figures& figures = report.run.result.summary.figures;
    Rect card = row;
    card.width = (row.width - 2.0 * ui::kCardGap) / 3.0;
    describeFigure(widgets, card, U"wpm", fmt::format("{:.0f}", figures.wpm.value * arrival),
                   palette::kGold);
    describeBestSpeed(widgets, card, report);
    widgets.emplace_back(captionAt({card.right() - ui::kCardPadding, card.top + 92.0},
                                   fmt::format("RAW {:.0f}", figures.raw.value), Align::Right));

    card.left += card.width + ui::kCardGap;
    // Only a run without a slip reads 100.
    const double accuracy = std::min(figures.accuracy.value, figures.errors > 0 ? 99.0 : 100.0);
    describeFigure(widgets, card, U"Accuracy", fmt::format("{:.0f}%", accuracy * arrival),
                   palette::kLime);
    describeCardTag(widgets, card,
                    fmt::format("{} SLIP{}", figures.errors, figures.errors == 1 ? "" : "S"),
                    palette::kWhite);

    card.left += card.width + ui::kCardGap;
    describeFigure(widgets, card, U"Consistency",
                   fmt::format("{:.0f}%", figures.consistency.value * arrival), palette::kSky);
}

void describeRunChart(Widgets& widgets, Rect card, const run::RunResult& result) {
    ui::describeCard(widgets, card, U"Speed");
    const Figures& figures = result.summary.figures;
    const std::vector<double> bySecond = valuesOfSpeeds(rawBySecond(result.keys, figures.clock));
    if (bySecond.size() < 2 || figures.raw <= 0_wpm) {
        describeEmptyCard(widgets, card, "Too short for a chart");
        return;
    }
    const Seconds spread = std::min(
        figures.clock, std::max<Seconds>({700ms, Chars{kKeysOfSmoothing} / toCharRate(figures.raw),
                                          figures.clock / kMostWiggles}));
    const std::vector<Vec2> curve = acrossChart(smoothed(bySecond, spread.count()));
    const std::vector<Vec2> pace = acrossChart(valuesOfSpeeds(result.paceBySecond));

    const auto [slowest, peak] = std::ranges::minmax(curve, {}, &Vec2::y);
    // The room above is for the peak's caption.
    ValueRange range{slowest.y * 0.8, peak.y * 1.12};
    for (const Vec2 point : pace) {
        range = {std::min(range.low, point.y), std::max(range.high, point.y)};
    }
    const Chart chart{card, range};
    describeRunLegend(widgets, card, figures.errors);
    chart.describeGrid(widgets);
    describeClockTicks(widgets, chart, figures.clock);
    Line paceLine{.colour = palette::kWhite.faded(0.75), .dashed = true};
    for (const Vec2 point : pace) {
        paceLine.points.push_back(chart.placeOf(point));
    }
    widgets.emplace_back(std::move(paceLine));
    chart.describeCurve(widgets, curve, palette::kGold);
    describeSlips(widgets, chart, curve, result);
    chart.describeMark(widgets, peak, fmt::format("peak {:.0f}", peak.y));
}

void describeMissedWords(Widgets& widgets, Rect card, const run::RunResult& result) {
    ui::describeCard(widgets, card, U"Missed words");
    const std::vector<Text>& words = result.missedWords;
    if (words.empty()) {
        widgets.emplace_back(
            Icon{.sprite = "icon-check", .place = card.centre() - Vec2{0.0, 8.0}, .scale = 1.3});
        describeEmptyCard(widgets, {card.left, card.top + 32.0, card.width, card.height}, "None");
        return;
    }
    describeCardTag(widgets, card, std::to_string(words.size()), palette::kWhite);
    const std::size_t columns = words.size() > kMissedWordsShown ? 2 : 1;
    const double width = (card.width - 2.0 * ui::kCardPadding) / static_cast<double>(columns);
    const std::size_t shown = std::min(words.size(), columns * kMissedWordsShown);
    for (std::size_t index = 0; index < shown; ++index) {
        const std::size_t line = index / columns;
        const bool standsForRest = index + 1 == shown && shown < words.size();
        widgets.emplace_back(Label{
            .text = standsForRest ? toText(fmt::format("+{} more", words.size() - index))
                                  : words[index],
            .place = {card.left + ui::kCardPadding + static_cast<double>(index % columns) * width,
                      card.top + 56.0 + static_cast<double>(line) * 26.0},
            .size = 18.0,
            .colour = standsForRest ? palette::kMuted : palette::kWhite,
            .face = Face::Typing,
            .maxWidth = width - 8.0});
    }
}

void describeLessonProgress(Widgets& widgets, Rect card, const typing::Lesson& before,
                            const typing::Lesson& now, Wpm target) {
    const Vec2 top{card.centre().x, card.top};
    const auto say = [&](double down, const std::string& text, Colour colour) {
        Label label = captionAt(top + Vec2{0.0, down}, text, Align::Centre, colour);
        label.size = 18.0;
        label.maxWidth = card.width - 2.0 * ui::kCardPadding;
        widgets.emplace_back(std::move(label));
    };
    if (now.unlocked.size() > before.unlocked.size()) {
        ui::describeCard(widgets, card, U"Unlocked");
        const Text fresh = now.unlocked.substr(before.unlocked.size());
        describeKeyRow(widgets, top + Vec2{0.0, 94.0}, fresh.substr(0, typing::kFirstLetters), 84.0,
                       palette::kGold);
        say(162.0, fresh.size() == 1 ? "A new key!" : fmt::format("{} new keys!", fresh.size()),
            palette::kGold);
        say(186.0, fmt::format("{} keys so far", now.unlocked.size()), palette::kMuted);
        return;
    }
    const bool done = now.stage == typing::LessonStage::Review;
    ui::describeCard(widgets, card, done ? U"Weakest key" : U"Learning");
    describeKeyRow(widgets, top + Vec2{0.0, 78.0}, now.focus, 56.0, palette::kSky);
    if (done) {
        say(150.0, "Every key is up to speed!", palette::kGold);
        return;
    }
    if (now.speed) {
        describeMeter(widgets,
                      {card.left + ui::kCardPadding, card.top + 122.0,
                       card.width - 2.0 * ui::kCardPadding, 12.0},
                      *now.speed / target, palette::kLime);
        say(158.0, fmt::format("{:.0f} of {:.0f} wpm", std::floor(now.speed->value), target.value),
            palette::kWhite);
    } else {
        say(146.0, "Just a few more tries", palette::kWhite);
    }
    say(184.0, now.next.empty() ? "The last step" : "Next to unlock:  " + toUtf8(now.next),
        palette::kMuted);
}

}  // namespace qd::screens
