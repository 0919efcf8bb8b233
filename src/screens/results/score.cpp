#include "screens/results/score.hpp"

#include <algorithm>
#include <array>

#include "game/rank.hpp"
#include "run/cards/table.hpp"
#include "screens/results/cards.hpp"
#include "ui/layout/page.hpp"
#include "ui/parts.hpp"

namespace qd::screens::results {
namespace {

struct PartLook {
    Message name;
    Colour colour;
};

/// Indexed by `ScoreSource`.
constexpr std::array kPartLooks{
    PartLook{message("Words"), palette::kSky},     PartLook{message("Moves"), palette::kLime},
    PartLook{message("Fights"), palette::kPink},   PartLook{message("Rings"), palette::kGold},
    PartLook{message("Rushes"), palette::kOrange}, PartLook{message("Choices"), rgb(0xB79CFF)}};
static_assert(kPartLooks.size() == run::ScoreParts{}.size());

std::optional<ui::Node> recordTag(const game::RunReport& report) {
    const Points score = report.run.result.summary.score;
    const auto best = report.scoreToBeat();
    if (!best) {
        return ui::when(!whyNoRecord(report.run),
                        ui::caption(tr("YOUR FIRST SCORE TO BEAT"), palette::kGold));
    }
    if (isNewBestScore(report)) {
        return ui::caption(tr("{points} OVER YOUR BEST!", {{"points", ui::points(score - *best)}}),
                           palette::kGold);
    }
    return ui::caption(
        score < *best ? tr("{points} SHORT OF YOUR BEST ({best})",
                           {{"points", ui::points(*best - score)}, {"best", ui::points(*best)}})
                      : tr("YOUR BEST IS {best}", {{"best", ui::points(*best)}}),
        palette::kWhite);
}

ui::Node scoreBar(const game::RunReport& report, double arrival) {
    const auto best = report.scoreToBeat();
    const auto whole = static_cast<double>(
        std::max({report.run.result.summary.score, best.value_or(Points{}), Points{1}}).value);
    const auto draw = [=, parts = report.run.result.scoreParts](ui::Page& page, Rect area) {
        page.widgets.emplace_back(Panel{.area = area, .fill = palette::kPanel, .radius = 6.0});
        const auto widthOf = [&](Points points) {
            return area.width * static_cast<double>(points.value) / whole;
        };
        double left = area.left;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const double width = widthOf(parts.at(index)) * arrival;
            if (width > 3.0) {
                page.widgets.emplace_back(Panel{.area = {left, area.top, width - 2.0, area.height},
                                                .fill = kPartLooks.at(index).colour,
                                                .radius = std::min(4.0, width / 2.0 - 1.0)});
            }
            left += width;
        }
        if (best) {
            page.widgets.emplace_back(
                Icon{"icon-crown", {area.left + widthOf(*best) - 8.0, area.centre().y}, 0.9});
        }
    };
    return ui::picture({.height = {18.0}}, draw);
}

ui::Node handCard(const std::vector<KindName>& cards) {
    ui::Node named = ui::row({.gap = 14.0});
    for (const KindName card : cards) {
        named.add(ui::row(
            {.gap = 6.0}, ui::cardIcon(card, 40.0),
            ui::text(tr(run::cardCalled(card).word), {.size = 17.0, .face = Face::Typing})));
    }
    // A large hand is fanned out in one row.
    const auto fan = [cards](ui::Page& page, Rect area) {
        const double side = area.height;
        const double pitch =
            std::min(side + 6.0,
                     (area.width - side) / std::max(1.0, static_cast<double>(cards.size()) - 1.0));
        Vec2 place{area.left + side / 2.0, area.centre().y};
        for (const KindName card : cards) {
            ui::drawCard(page, card, place, side);
            place.x += pitch;
        }
    };
    return ui::card(
        {.width = ui::scaled(420.0), .grow = 520.0}, tr("Cards"), {},
        ui::firstThatFits(std::move(named), ui::picture({.height = {20.0, 20.0}}, fan)));
}

}  // namespace

ui::Node scoreCard(const game::RunReport& report, double arrival) {
    ui::Node parts = ui::wrap({.gap = 8.0});
    for (std::size_t index = 0; index < kPartLooks.size(); ++index) {
        const Points points = report.run.result.scoreParts.at(index);
        const PartLook& look = kPartLooks.at(index);
        parts.add(
            ui::column({.width = ui::scaled(112.0), .grow = 1.0, .gap = 2.0},
                       ui::caption(tr(look.name), look.colour),
                       ui::text(ui::points(points),
                                {.size = 21.0,
                                 .colour = points > Points{} ? palette::kWhite : palette::kMuted,
                                 .face = Face::Display,
                                 .oneLine = true})));
    }
    return ui::card({}, tr("Score"), recordTag(report),
                    ui::column({.gap = 9.0}, scoreBar(report, arrival), std::move(parts)));
}

std::optional<ui::Node> handAndLastWord(const run::RunResult& result) {
    ui::Node both = ui::wrap({.gap = ui::kCardGap});
    if (!result.cards.empty()) {
        both.add(handCard(result.cards));
    }
    if (!result.fatalWord.empty()) {
        both.add(ui::card(
            kSideCard, tr("Tripped on"), {},
            ui::text(
                result.fatalWord,
                {.size = 28.0, .colour = palette::kError, .face = Face::Typing, .oneLine = true})));
    }
    return ui::when(!both.children.empty(), both);
}

}  // namespace qd::screens::results
