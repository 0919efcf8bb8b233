#include "screens/results/test_cards.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "game/typing_test/names.hpp"
#include "game/typing_test/passages.hpp"
#include "screens/results/cards.hpp"
#include "screens/results/run_chart.hpp"
#include "ui/layout/page.hpp"
#include "ui/parts.hpp"

namespace qd::screens::results {
namespace {

constexpr std::size_t kTestsInMean = 10;
/// More than two minutes at 200 wpm.
constexpr std::size_t kMostWordsShown = 500;
constexpr std::size_t kMostWordsWrittenLarge = 45;
constexpr std::size_t kMostMistypedShown = 40;
constexpr std::size_t kLongestTypedShown = 24;

/// From slow to fast, warm to cool as on the keyboard's map.
constexpr std::array kWordSpeedColours{palette::kPink, rgb(0xFFB97A), rgb(0xE6EAFF), rgb(0x8FE3FF),
                                       rgb(0x46B4FF)};
/// The least for each colour but the first, as shares of the test's raw speed.
constexpr std::array kWordSpeedSteps{0.7, 0.9, 1.12, 1.35};

Colour colourForSpeed(const typing::TypedWord& word, Wpm raw) {
    const auto reached = std::ranges::count_if(
        kWordSpeedSteps, [&](double share) { return word.speed.value_or(raw) >= raw * share; });
    return kWordSpeedColours.at(static_cast<std::size_t>(reached));
}

ui::Node wordSpeedLegend(Wpm raw) {
    ui::Node swatches = ui::row({.gap = 2.0, .across = ui::Placing::Centre});
    for (const Colour colour : kWordSpeedColours) {
        swatches.add(ui::space({.width = {16.0}, .height = {8.0}, .fill = colour, .radius = 2.0}));
    }
    return ui::row({.gap = 8.0},
                   ui::caption(U'<' + ui::number(raw.value * kWordSpeedSteps.front())),
                   std::move(swatches),
                   ui::caption(tr("{speed}+ wpm",
                                  {{"speed", ui::number(raw.value * kWordSpeedSteps.back())}})));
}

std::optional<ui::Node> andSoManyMore(std::size_t all, std::size_t shown) {
    return ui::when(all > shown, ui::caption(tr("+{count} more", {{"count", all - shown}})));
}

ui::Node wordsBySpeed(const run::RunResult& result, const Text& credit) {
    constexpr ui::Box kBox{.width = ui::scaled(420.0), .grow = 520.0};
    const Wpm raw = result.summary.figures.raw;
    if (result.words.empty()) {
        return ui::card(kBox, tr("Words"), {}, ui::emptyNote(tr("None")));
    }
    const double size = result.words.size() <= kMostWordsWrittenLarge ? 19.0 : 16.0;
    ui::Node words = ui::wrap({});
    for (const typing::TypedWord& word : result.words | std::views::take(kMostWordsShown)) {
        const Colour line = word.wrong ? palette::kError : palette::kError.faded(0.55);
        words.add(ui::column(
            {.padding = {0.3 * size, 0.5}},
            ui::text(word.text, {.size = size,
                                 .colour = colourForSpeed(word, raw),
                                 .face = Face::Typing,
                                 .oneLine = true,
                                 .leading = 1.25}),
            ui::space({.height = {2.0}, .fill = word.slipped ? line : Colour{}, .radius = 1.0})));
    }
    words.add(andSoManyMore(result.words.size(), kMostWordsShown));
    return ui::card(kBox, tr("Words"), wordSpeedLegend(raw),
                    ui::column({.gap = 8.0}, ui::column({}, std::move(words)),
                               ui::when(!credit.empty(), ui::caption(credit))));
}

ui::Node mistypedWords(const run::RunResult& result) {
    const auto count = static_cast<std::size_t>(
        std::ranges::count(result.words, true, &typing::TypedWord::slipped));
    if (count == 0) {
        return ui::card(
            kSideCard, tr("Mistyped"), {},
            ui::column({.gap = 10.0, .across = ui::Placing::Centre, .along = ui::Placing::Centre},
                       ui::icon("icon-check", 1.3), ui::emptyNote(tr("None"))));
    }
    const auto word = [](const Text& text, Colour colour) {
        return ui::text(text.substr(0, kLongestTypedShown),
                        {.size = 16.0, .colour = colour, .face = Face::Typing, .oneLine = true},
                        {.grow = 1.0});
    };
    ui::Node rows = ui::column({.gap = 5.0});
    for (const typing::TypedWord& typed : result.words) {
        if (typed.slipped && rows.children.size() < kMostMistypedShown) {
            rows.add(ui::row({.gap = 10.0}, word(typed.text, palette::kWhite),
                             word(typed.typed, typed.wrong ? palette::kError : palette::kOrange)));
        }
    }
    rows.add(andSoManyMore(count, kMostMistypedShown));
    return ui::card(kSideCard, tr("Mistyped"), ui::caption(tr("AS TYPED"), palette::kOrange),
                    std::move(rows));
}

ui::Node lastTen(const history::Profile& profile, const history::PlayedRun& run) {
    const std::vector<history::RunMark> marks = profile.speeds.latest(seriesOf(run), kTestsInMean);
    const ui::Node kind = ui::caption(optionsText(game::testNameFrom(run.contest.words)));
    if (marks.empty()) {
        return ui::card(
            kSideCard, tr("Mean"), {},
            ui::column({.gap = 8.0}, ui::emptyNote(tr("No test like this has counted yet")), kind));
    }
    Wpm speed;
    Percent accuracy;
    for (const history::RunMark& mark : marks) {
        speed += mark.wpm / static_cast<double>(marks.size());
        accuracy += mark.accuracy / static_cast<double>(marks.size());
    }
    const auto bars = [marks](ui::Page& page, Rect area) {
        const history::RunMark fastest = std::ranges::max(marks, {}, &history::RunMark::wpm);
        const double pitch = area.width / kTestsInMean;
        for (std::size_t index = 0; index < kTestsInMean; ++index) {
            const bool isPlayed = index < marks.size();
            const double height =
                isPlayed ? std::max(3.0, area.height * (marks[index].wpm / fastest.wpm)) : 3.0;
            page.widgets.emplace_back(
                Panel{.area = {area.left + pitch * static_cast<double>(index),
                               area.bottom() - height, pitch - 4.0, height},
                      .fill = index + 1 == marks.size() ? palette::kGold : palette::kEdge,
                      .radius = 1.5});
        }
    };
    return ui::card(
        kSideCard, trPlural("Mean of {count} test", "Mean of last {count}", std::ssize(marks)), {},
        ui::column(
            {.gap = 8.0},
            ui::row({.gap = 8.0, .across = ui::Placing::End},
                    ui::text(ui::number(speed.value, 1),
                             {.size = 44.0, .face = Face::Display, .leading = 0.9}, {.grow = 1.0}),
                    ui::text(ui::percent(accuracy.value, 1), {20.0, palette::kLime})),
            ui::picture({.height = {36.0}, .grow = 1.0}, bars), kind));
}

Text creditFor(const game::Services& services, const game::RunRequest& request, Seed seed) {
    if (!request.test.passage) {
        return {};
    }
    const game::Passage passage = pickPassage(services.folders.assets, *request.test.passage, seed);
    return passage.author.empty() ? Text{}
                                  : tr("From {work}, by {author}",
                                       {{"work", passage.work}, {"author", passage.author}});
}

}  // namespace

ui::Nodes testCards(const game::Services& services, const game::RunRequest& request,
                    const game::RunReport& report) {
    const run::RunResult& result = report.run.result;
    return {ui::wrap({.grow = 1.0, .gap = ui::kCardGap}, testChart(result),
                     lastTen(services.trainer.history().profile(), report.run)),
            ui::wrap({.grow = 1.0, .gap = ui::kCardGap},
                     wordsBySpeed(result, creditFor(services, request, report.run.seed)),
                     mistypedWords(result))};
}

}  // namespace qd::screens::results
