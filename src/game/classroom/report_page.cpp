#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/geometry.hpp"
#include "game/classroom/report.hpp"
#include "game/classroom/wording.hpp"
#include "game/dates.hpp"

namespace qd::game {
namespace {

constexpr std::string_view kPageStyle = R"(
body { font: 15px/1.4 system-ui, sans-serif; color: #141a3a; max-width: 52em; margin: 2em auto; padding: 0 1em }
h1, h2 { border-left: .3em solid #ffd23f; padding-left: .4em; margin-bottom: .2em }
h3 { margin: 1.2em 0 .3em }
section { margin-bottom: 3em }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; padding: .2em .6em; border-bottom: 1px solid #d5d9ee }
thead th, .note, svg text { color: #566094; fill: #566094; font-size: 13px; font-weight: normal }
a { color: inherit }
.up { color: #0b7a6b } .down { color: #c2410c }
.charts { display: grid; grid-template-columns: 1fr 1fr; gap: 0 2em }
svg line { stroke: #d5d9ee } svg polyline { fill: none; stroke: #0b8f7e; stroke-width: 2 }
svg circle { fill: #0b8f7e }
@media print {
  body { margin: 0; font-size: 12px } a { text-decoration: none }
  section { margin: 0 } section + section { break-before: page } tr { break-inside: avoid }
}
)";

/// Markup. Anything that a player wrote gets into it only through `escaped`.
using Html = std::string;

Html escaped(TextView text) {
    Html html;
    for (const char32_t character : text) {
        const bool isMarkup = TextView{U"<>&\"'"}.find(character) != TextView::npos;
        html += isMarkup ? fmt::format("&#{};", static_cast<int>(character)) : toUtf8(character);
    }
    return html;
}

Html element(std::string_view tag, const Html& inside, std::string_view attributes = {}) {
    return fmt::format("<{0}{1}{2}>{3}</{0}>\n", tag, attributes.empty() ? "" : " ", attributes,
                       inside);
}

Html noteOf(TextView text) {
    return element("p", escaped(text), "class='note'");
}

Html tableOf(const Html& headings, const Html& rows) {
    return element("table", element("thead", element("tr", headings)) + element("tbody", rows));
}

Html figureHeadings() {
    Html cells;
    for (const Message heading : kPupilHeadings) {
        cells += element("th", escaped(tr(heading)));
    }
    return cells;
}

Html figureCells(const Pupil& pupil) {
    Html cells;
    for (const auto& [text, change] : figuresOf(pupil)) {
        cells += element("td", escaped(text) + ' ' +
                                   element("span", escaped(changeText(change)),
                                           change > 0 ? "class='up'" : "class='down'"));
    }
    return cells;
}

Html missedWordsOf(const std::vector<MissedWord>& missed, Text (*say)(const MissedWord&)) {
    constexpr int kMostWords = 15;
    Text words;
    for (const MissedWord& each : missed | std::views::take(kMostWords)) {
        words += (words.empty() ? U"" : U" · ") + say(each);
    }
    return missed.empty()
               ? ""
               : element("h3", escaped(tr("Words most missed"))) + element("p", escaped(words));
}

/// A dot for each day played. `ceiling` is where the figure can go no higher.
Html chartOf(const Pupil& pupil, TextView title, double (*valueOf)(const history::DayTotals&),
             std::optional<double> ceiling = {}) {
    constexpr Rect kPlot{34.0, 10.0, 320.0, 130.0};
    constexpr double kStep = 10.0;
    const auto totals = std::views::values(pupil.days);
    const auto [least, most] = std::ranges::minmax(totals | std::views::transform(valueOf));
    const double high = ceiling.value_or(kStep * (std::floor(most / kStep) + 1.0));
    const double low = ceiling ? kStep * (std::ceil(least / kStep) - 1.0) : 0.0;
    const auto heightOf = [&](double value) {
        return kPlot.bottom() - kPlot.height * (value - low) / (high - low);
    };
    const auto label = [](double x, double y, const char* anchor, const Html& text) {
        return element("text", text,
                       fmt::format("x='{}' y='{:.1f}' text-anchor='{}'", x, y, anchor));
    };
    Html marks;
    for (const double value : {low, (low + high) / 2.0, high}) {
        marks += fmt::format("<line x1='{0}' x2='{1}' y1='{2:.1f}' y2='{2:.1f}'/>", kPlot.left,
                             kPlot.right(), heightOf(value));
        marks +=
            label(kPlot.left - 6.0, heightOf(value) + 4.0, "end", fmt::format("{:.0f}", value));
    }
    const std::chrono::sys_days first = pupil.days.begin()->first;
    const std::chrono::sys_days last = pupil.days.rbegin()->first;
    marks += label(kPlot.right(), kPlot.bottom() + 18.0, "end", escaped(dateText(last)));
    if (first != last) {
        marks += label(kPlot.left, kPlot.bottom() + 18.0, "start", escaped(dateText(first)));
    }
    std::string points;
    for (const auto& [day, total] : pupil.days) {
        const double share = first == last ? 1.0 : Seconds{day - first} / Seconds{last - first};
        const Vec2 place{kPlot.left + kPlot.width * share, heightOf(valueOf(total))};
        points += fmt::format("{:.1f},{:.1f} ", place.x, place.y);
        marks += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='2.5'/>", place.x, place.y);
    }
    marks += fmt::format("<polyline points='{}'/>", points);
    return element("div",
                   element("h3", escaped(title)) +
                       element("svg", marks,
                               fmt::format("viewBox='0 0 360 165' role='img' aria-label='{}'",
                                           escaped(title))));
}

Html chartsOf(const Pupil& pupil) {
    if (pupil.days.empty()) {
        return noteOf(tr("No typing yet."));
    }
    const Html speed = chartOf(pupil, tr("Words a minute"), [](const history::DayTotals& day) {
        return day.wpmSum.value / day.runs;
    });
    const Html accuracy = chartOf(
        pupil, tr("Accuracy in percent"),
        [](const history::DayTotals& day) { return day.accuracySum.value / day.runs; }, 100.0);
    return element("div", speed + accuracy, "class='charts'");
}

Html marksOf(const Pupil& pupil) {
    constexpr int kMostTests = 12;
    Html rows;
    Html footnote;
    for (const TestMark& mark : pupil.marks | std::views::reverse | std::views::take(kMostTests)) {
        rows += element("tr", element("td", escaped(dateText(mark.day))) +
                                  element("td", escaped(mark.list)) +
                                  element("td", escaped(outOfText(mark.right, mark.outOf)) +
                                                    (mark.shown ? " *" : "")));
        if (mark.shown) {
            footnote =
                element("p", "* " + escaped(tr("Words were shown and covered, not spoken.")));
        }
    }
    const Html headings = element("th", escaped(tr("Tested on"))) +
                          element("th", escaped(tr("Spelling list"))) +
                          element("th", escaped(tr("Mark")));
    return rows.empty()
               ? ""
               : element("h3", escaped(tr("Spelling tests"))) + tableOf(headings, rows) + footnote;
}

Html sheetOf(const Pupil& pupil, std::size_t number, TextView date) {
    const auto say = [](const MissedWord& missed) {
        return trPlural("{word} (once)", "{word} ({count} times)", missed.times,
                        {{"word", missed.word}});
    };
    return element("section",
                   element("h2", escaped(toText(pupil.name))) + noteOf(date) +
                       tableOf(figureHeadings(), element("tr", figureCells(pupil))) +
                       chartsOf(pupil) + marksOf(pupil) + missedWordsOf(pupil.missed, say),
                   fmt::format("id='pupil-{}'", number));
}

}  // namespace

std::string reportAsHtml(const Overview& overview) {
    const Text title = tr("Quilldash report, {date}", {{"date", dateText(overview.today)}});
    Html rows;
    Html sheets;
    for (std::size_t number = 0; number < overview.pupils.size(); ++number) {
        const Pupil& pupil = overview.pupils[number];
        const Html link =
            element("a", escaped(toText(pupil.name)), fmt::format("href='#pupil-{}'", number));
        rows += element("tr", element("th", link) + figureCells(pupil));
        sheets += sheetOf(pupil, number, title);
    }
    const auto say = [](const MissedWord& missed) {
        return trPlural("{word} ({count} player)", "{word} ({count} players)", missed.pupils,
                        {{"word", missed.word}});
    };
    const Html everyone =
        element("h1", escaped(title)) +
        noteOf(
            tr("Minutes are since Monday. Speed is in words a minute, over the last ten runs. An "
               "arrow shows the change from the ten before.")) +
        tableOf(element("th", escaped(tr("Name"))) + figureHeadings(), rows) +
        missedWordsOf(overview.missed, say);
    // The policy forbids scripts and anything from elsewhere, whatever gets into the page.
    return "<!DOCTYPE html>\n<html lang='" + languageCode() +
           "'>\n<meta charset='utf-8'>\n"
           "<meta name='viewport' content='width=device-width'>\n"
           "<meta http-equiv='Content-Security-Policy' "
           "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n" +
           element("title", escaped(title)) + element("style", Html{kPageStyle}) +
           element("section", everyone) + sheets;
}

}  // namespace qd::game
