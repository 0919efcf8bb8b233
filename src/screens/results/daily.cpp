#include "screens/results/daily.hpp"

#include <array>
#include <cmath>

#include "game/dates.hpp"
#include "screens/results/cards.hpp"
#include "ui/buttons.hpp"
#include "ui/parts.hpp"

namespace qd::screens::results {
namespace {

constexpr std::array kWeekdays{message("Mon"), message("Tue"), message("Wed"), message("Thu"),
                               message("Fri"), message("Sat"), message("Sun")};
constexpr double kCalendarType = 15.0;

/// Four digits at most, to fit a day of the calendar.
Text briefScore(Points score) {
    if (score.value < 10'000) {
        return toText(std::to_string(score.value));
    }
    if (score.value < 1'000'000) {
        return tr("{thousands}k", {{"thousands", score.value / 1000}});
    }
    const double millions = static_cast<double>(score.value) / 1e6;
    return tr("{millions}M", {{"millions", ui::number(millions, millions < 9.95 ? 1 : 0)}});
}

ui::Node calendarDay(const history::Profile& profile, std::chrono::year_month_day date,
                     std::chrono::year_month_day today) {
    if (date.month() != today.month()) {
        return ui::column({.grow = 1.0});
    }
    const auto first = profile.dailies.find(date);
    const bool played = first != profile.dailies.end();
    const Colour lit = date == today ? palette::kGold : palette::kTeal;
    const Colour plain = palette::kMuted.faded(date > today ? 0.5 : 1.0);
    ui::Node day = ui::wrap(
        {.grow = 1.0,
         .padding = {4.0, 2.0},
         .across = ui::Placing::Centre,
         .fill = played ? lit : palette::kPanel,
         .radius = 5.0},
        ui::text(toText(std::to_string(unsigned{date.day()})),
                 {kCalendarType, played ? palette::kPanel.faded(0.7) : plain}, {.grow = 1.0}));
    if (played) {
        const auto& scored = first->second;
        day.add(scored ? ui::text(briefScore(scored->score), {kCalendarType, palette::kPanel})
                       : ui::icon("icon-check", 0.5));
    }
    return day;
}

}  // namespace

ui::Node dailyCalendar(const history::Profile& profile, std::chrono::year_month_day today) {
    using std::chrono::sys_days;
    const sys_days first{today.year() / today.month() / 1};
    const sys_days last{today.year() / today.month() / std::chrono::last};
    ui::Node names = ui::row({.gap = 3.0});
    for (const Message name : kWeekdays) {
        names.add(ui::text(tr(name), {kCalendarType, palette::kMuted, Face::Label, Align::Centre},
                           {.grow = 1.0}));
    }
    // Large text leaves no room for the names.
    ui::Node weeks = ui::column({.gap = 3.0}, ui::firstThatFits(std::move(names), ui::space({})));
    for (sys_days day = first - (std::chrono::weekday{first} - std::chrono::Monday); day <= last;) {
        ui::Node week = ui::row({.grow = 1.0, .gap = 3.0});
        for (; week.children.size() < kWeekdays.size(); day += std::chrono::days{1}) {
            week.add(calendarDay(profile, day, today));
        }
        weeks.add(std::move(week));
    }
    const auto played =
        std::distance(profile.dailies.lower_bound(first), profile.dailies.upper_bound(last));
    return ui::card(
        {.width = ui::scaled(420.0), .grow = 520.0},
        tr("{month} {year}",
           {{"month", game::monthText(today.month())}, {"year", int{today.year()}}}),
        ui::caption(trPlural("{count} DAY PLAYED", "{count} DAYS PLAYED", played), palette::kWhite),
        std::move(weeks));
}

Text lineToShare(const history::Profile& profile, std::chrono::sys_days day) {
    const auto first = profile.dailies.find(day);
    const auto scored = first != profile.dailies.end() ? first->second : std::nullopt;
    if (!scored) {
        return {};
    }
    return tr("Quilldash daily, {date}: {points} points, {speed} wpm, {accuracy}% right",
              {{"date", game::dateText(day)},
               {"points", ui::points(scored->score)},
               {"speed", ui::number(scored->wpm.value)},
               {"accuracy", ui::number(std::floor(scored->accuracy.value))}});
}

ui::Node shareCard(const Text& line, bool copied, std::function<void()> copy) {
    if (line.empty()) {
        return ui::card(
            kSideCard, tr("Share"), {},
            ui::emptyNote(tr("Today's try has no score. There is a new run tomorrow!")));
    }
    return ui::card(
        kSideCard, tr("Share"), {},
        ui::column({.gap = 8.0}, ui::text(line, {.size = 19.0}, {.grow = 1.0}),
                   ui::clickable(ui::letterHint(kCopyKey, copied ? tr("Copied!") : tr("Copy")),
                                 std::move(copy))));
}

}  // namespace qd::screens::results
