#include "screens/results/winnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "screens/charts/rewards.hpp"
#include "ui/layout/page.hpp"
#include "ui/parts.hpp"

namespace qd::screens::results {
namespace {

constexpr Seconds kBeforeFirstPrize = 250ms;
constexpr Seconds kBetweenPrizes = 500ms;
/// Their places in the order of arrival.
constexpr int kFeathersPrize = 3;
constexpr int kUnlocksPrize = 4;

double landingOf(double shown, int prize) {
    return std::clamp(shown - prize, 0.0, 1.0);
}

void drawLandingMedal(ui::Page& page, Rect area, Medal medal, double landing, bool isNew) {
    const Vec2 centre = area.centre();
    const double scale = std::min(area.height, 190.0) / 48.0;
    charts::drawMedal(page, medal, false, centre, scale);
    if (landing <= 0.0) {
        return;
    }
    for (int ray = 0; isNew && ray < 12; ++ray) {
        const auto at = [&](double turn, double reach) {
            return centre + direction(degrees(ray * 30.0 + turn)) * (reach * scale * landing);
        };
        const double reach = ray % 2 == 0 ? 24.0 : 21.0;
        page.widgets.emplace_back(Polygon{
            {at(-13.0, 14.0), at(0.0, reach), at(13.0, 14.0)}, palette::kGold, palette::kOrange});
    }
    const double swell = smoothStep(landing * 2.0) + 0.35 * std::sin(landing * std::numbers::pi);
    page.widgets.emplace_back(Icon{charts::medalSprite(medal, true), centre, scale * swell});
}

/// How near this try came, where that is a figure.
std::optional<ui::Node> medalProgress(const run::Act& act, const run::RunResult& result,
                                      Medal medal) {
    if (medal == Medal::Finish) {
        return std::nullopt;
    }
    const double accuracy = std::floor(result.summary.figures.accuracy.value);
    const int count = std::min(result.feats[act.goal.feat], act.goal.count);
    const double share = medal == Medal::Clean ? accuracy / game::kCleanAccuracy.value
                                               : static_cast<double>(count) / act.goal.count;
    return ui::row(
        {.gap = 8.0, .across = ui::Placing::Centre},
        ui::meter({.height = {10.0}, .grow = 1.0}, share,
                  share >= 1.0 ? palette::kLime : palette::kOrange),
        ui::caption(medal == Medal::Clean ? ui::percent(accuracy)
                                          : toText(fmt::format("{}/{}", count, act.goal.count)),
                    palette::kWhite));
}

ui::Node medalCard(const game::ActWinnings& won, const run::RunResult& result, Medal medal,
                   double shown) {
    const bool isNew = won.newMedals.contains(medal);
    const bool isWonNow = won.medals.contains(medal);
    const bool wasHeld = won.recordBefore.medals.contains(medal);
    const double arriving = landingOf(shown, static_cast<int>(medal));
    const double held = wasHeld ? 1.0 : 0.0;
    const double landing = isWonNow ? arriving : held;
    const bool needsFinish = medal != Medal::Finish && won.medals.empty();
    Text verdict = needsFinish ? tr("Finish to win it") : tr("Not yet");
    if (isWonNow) {
        verdict = isNew ? tr("New medal!") : tr("Won again");
    } else if (wasHeld) {
        verdict = tr("Won before");
    }
    ui::Node note = ui::text(
        verdict, {18.0, isNew ? palette::kGold : palette::kMuted, Face::Label, Align::Centre});
    note.hidden = arriving <= 0.0;
    return ui::column(
        {.width = ui::scaled(200.0),
         .grow = 1.0,
         .padding = {16.0, 12.0},
         .gap = 4.0,
         .fill = palette::kCard,
         .border = isNew && arriving > 0.0 ? palette::kGold : Colour{}},
        std::move(note),
        ui::picture({.height = {80.0}, .grow = 1.0},
                    [=](ui::Page& page, Rect area) {
                        drawLandingMedal(page, area, medal, landing, isNew);
                    }),
        ui::text(charts::medalName(*won.act, medal),
                 {24.0, palette::kWhite, Face::Display, Align::Centre}),
        ui::text(charts::medalTask(*won.act, medal),
                 {16.0, palette::kMuted, Face::Label, Align::Centre}),
        medalProgress(*won.act, result, medal).value_or(ui::space({.height = ui::scaled(17.6)})));
}

ui::Node unlockBanner(const game::UnlockSpec& unlock) {
    return ui::row(
        {.width = ui::scaled(380.0),
         .grow = 1.0,
         .padding = {14.0, 6.0},
         .gap = 14.0,
         .across = ui::Placing::Centre,
         .fill = palette::kGold},
        ui::picture({.width = {54.0}, .height = {54.0}},
                    [&unlock](ui::Page& page, Rect area) {
                        page.widgets.emplace_back(
                            charts::unlockIcon(unlock, area.centre(), area.width, true));
                    }),
        ui::wrap({.grow = 1.0, .gap = 4.0, .across = ui::Placing::Centre},
                 ui::text(unlock.title(), {22.0, palette::kPanel, Face::Display}, {.grow = 1.0}),
                 ui::text(unlock.detail(), {16.0, palette::kPanel})));
}

ui::Node unlockBanners(const game::Winnings& won) {
    ui::Node banners = ui::wrap({.gap = 8.0});
    for (const game::UnlockSpec* unlock : won.unlocks) {
        banners.add(unlockBanner(*unlock));
    }
    return banners;
}

ui::Node featherCard(const game::Winnings& won, double landing) {
    const game::Feathers counted{static_cast<int>(won.feathers.value * landing)};
    const game::Feathers held = won.feathersHeld - won.feathers + counted;
    return ui::card({.width = ui::scaled(250.0), .grow = 1.0}, tr("Feathers"),
                    ui::caption(tr("{count} IN ALL", {{"count", held.value}}), palette::kWhite),
                    ui::column({.gap = 10.0, .along = ui::Placing::Centre},
                               ui::row({.along = ui::Placing::Centre},
                                       charts::feathers(U'+' + charts::figureOf(counted), 54.0)),
                               charts::nextUnlock(held)));
}

ui::Node gentlerOffer() {
    ui::Node offer =
        ui::row({.padding = {18.0, 12.0},
                 .gap = 14.0,
                 .across = ui::Placing::Centre,
                 .fill = palette::kTeal},
                ui::icon("icon-heart"),
                ui::text(tr("This one is tricky! Press Tab to try it at a gentler pace."),
                         {22.0, palette::kPanel}, {.grow = 1.0}));
    offer.key = Command::Tab;
    return offer;
}

}  // namespace

double prizesShownAt(Seconds age) {
    return std::max(0.0, (age - kBeforeFirstPrize) / kBetweenPrizes);
}

int prizeCountOf(const game::Winnings& won) {
    return won.unlocks.empty() ? kUnlocksPrize : kUnlocksPrize + 1;
}

bool isWon(const game::Winnings& won, int prize) {
    if (prize < kFeathersPrize) {
        return won.act && won.act->medals.contains(static_cast<Medal>(prize));
    }
    return prize == kFeathersPrize ? won.feathers > game::Feathers{} : !won.unlocks.empty();
}

ui::Nodes actPage(const game::RunReport& report, const game::ActWinnings& act, double shown,
                  bool offersGentler) {
    const game::Winnings& won = report.won;
    ui::Node medals = ui::wrap({.grow = 1.0, .gap = ui::kCardGap});
    for (const Medal medal : charts::kMedals) {
        medals.add(medalCard(act, report.run.result, medal, shown));
    }
    ui::Node missions = ui::column({.gap = 8.0});
    for (const game::Mission& mission : won.missions) {
        missions.add(charts::missionRow(mission, 16.0));
    }
    ui::Node unlocks = unlockBanners(won);
    unlocks.hidden = shown <= kUnlocksPrize;
    // A node only to gather the rows, of which some are optional.
    return ui::column({}, ui::when(offersGentler, gentlerOffer()), std::move(medals),
                      ui::when(!won.unlocks.empty(), std::move(unlocks)),
                      ui::wrap({.gap = ui::kCardGap},
                               ui::when(!won.missions.empty(),
                                        ui::card({.width = ui::scaled(420.0), .grow = 1.7},
                                                 tr("Missions"), {}, std::move(missions))),
                               featherCard(won, landingOf(shown, kFeathersPrize))))
        .children;
}

std::optional<ui::Node> winningsNote(const game::RunReport& report) {
    constexpr double kSize = 15.0;
    const game::Winnings& won = report.won;
    ui::Node note =
        ui::column({.padding = {10.0, 6.0}, .gap = 1.0, .fill = palette::kPanel, .radius = 10.0});
    const auto addLine = [&note](std::string icon, Text words, Colour colour, Text figure) {
        note.add(ui::row({.gap = 7.0, .across = ui::Placing::Centre},
                         ui::icon(std::move(icon), 0.58),
                         ui::text(std::move(words), {kSize}, {.grow = 1.0}),
                         ui::text(std::move(figure), {kSize, colour})));
    };
    for (const game::Mission& mission : won.missions) {
        const auto step = std::ranges::find(report.run.missions, mission.spec->name.text,
                                            &history::MissionStep::mission);
        if (mission.isDone()) {
            addLine("icon-check", mission.text, palette::kLime, tr("Done!"));
        } else if (step != report.run.missions.end() && step->count > 0) {
            addLine("icon-star", mission.text, palette::kMuted,
                    toText(fmt::format("{}/{}", mission.count, mission.spec->target)));
        }
    }
    if (won.feathers > game::Feathers{}) {
        addLine("icon-feather", tr("Feathers"), palette::kSky,
                U'+' + charts::figureOf(won.feathers));
    }
    for (const game::UnlockSpec* unlock : won.unlocks) {
        addLine("icon-crown", unlock->title(), palette::kGold, tr("Unlocked!"));
    }
    return ui::when(!note.children.empty(), note);
}

}  // namespace qd::screens::results
