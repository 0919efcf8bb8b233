#include "screens/results/cards.hpp"

#include <algorithm>
#include <cmath>

#include "game/rank.hpp"
#include "ui/parts.hpp"

namespace qd::screens::results {
namespace {

constexpr std::size_t kMissedWordsInColumn = 6;

ui::Node figureCard(Text heading, std::optional<ui::Node> tag, Text figure, Colour colour,
                    Text aside = {}) {
    return ui::card({.width = ui::scaled(180.0), .grow = 1.0}, std::move(heading), std::move(tag),
                    ui::row({.across = ui::Placing::End},
                            ui::text(std::move(figure),
                                     {.size = 76.0,
                                      .colour = colour,
                                      .face = Face::Display,
                                      .oneLine = true,
                                      .leading = 0.78},
                                     {.grow = 1.0}),
                            ui::caption(std::move(aside))));
}

std::optional<ui::Node> bestSpeedTag(const game::RunReport& report) {
    const auto& before = report.recordBefore;
    if (isNewBestSpeed(report)) {
        const Wpm gain =
            report.run.result.summary.figures.wpm - before.value_or(history::Record{}).wpm;
        return ui::caption(before && gain >= Wpm{0.05}
                               ? tr("NEW BEST +{gain}", {{"gain", ui::number(gain.value, 1)}})
                               : tr("NEW BEST"),
                           palette::kGold);
    }
    if (!before || report.run.practice) {
        return std::nullopt;
    }
    // Or a near miss would read as the record itself.
    const bool isClose =
        ui::number(before->wpm.value) == ui::number(report.run.result.summary.figures.wpm.value);
    return ui::caption(
        tr("BEST {speed}", {{"speed", ui::number(before->wpm.value, isClose ? 1 : 0)}}),
        palette::kWhite);
}

}  // namespace

ui::Node figureCards(const game::RunReport& report, double arrival) {
    const Figures& figures = report.run.result.summary.figures;
    // Rounded down wherever it is shown, so that only a run without a slip reads 100.
    const double accuracy = std::floor(figures.accuracy.value);
    return ui::wrap(
        {.gap = ui::kCardGap},
        figureCard(tr("WPM"), bestSpeedTag(report), ui::number(figures.wpm.value * arrival),
                   palette::kGold, tr("RAW {speed}", {{"speed", ui::number(figures.raw.value)}})),
        figureCard(
            tr("Accuracy"),
            ui::caption(trPlural("{count} SLIP", "{count} SLIPS", figures.errors), palette::kWhite),
            ui::percent(accuracy * arrival), palette::kLime),
        figureCard(tr("Consistency"), {}, ui::percent(figures.consistency.value * arrival),
                   palette::kSky));
}

ui::Node missedWords(const run::RunResult& result) {
    const std::vector<Text>& words = result.missedWords;
    if (words.empty()) {
        return ui::card(
            kSideCard, tr("Missed words"), {},
            ui::column({.gap = 10.0, .across = ui::Placing::Centre, .along = ui::Placing::Centre},
                       ui::icon("icon-check", 1.3), ui::emptyNote(tr("None"))));
    }
    const std::size_t columns = words.size() > kMissedWordsInColumn ? 2 : 1;
    const std::size_t shown = std::min(words.size(), columns * kMissedWordsInColumn);
    ui::Node lines =
        ui::row({.gap = 8.0}, ui::Nodes(columns, ui::column({.grow = 1.0, .gap = 6.0})));
    for (std::size_t index = 0; index < shown; ++index) {
        const bool standsForRest = index + 1 == shown && shown < words.size();
        lines.children[index % columns].add(ui::text(
            standsForRest ? tr("+{count} more", {{"count", words.size() - index}}) : words[index],
            {.size = 18.0,
             .colour = standsForRest ? palette::kMuted : palette::kWhite,
             .face = Face::Typing,
             .oneLine = true}));
    }
    return ui::card(kSideCard, tr("Missed words"),
                    ui::caption(toText(std::to_string(words.size())), palette::kWhite),
                    std::move(lines));
}

}  // namespace qd::screens::results
