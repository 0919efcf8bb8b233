#include "screens/map/act_card.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "scene/world_view.hpp"
#include "screens/charts/rewards.hpp"
#include "screens/map/island.hpp"

namespace qd::screens::map {
namespace {

constexpr Vec2 kViewSize{254.0, 140.0};
constexpr Colour kActCardRim = rgb(0xFFC46B);

ui::Node actPicture(const Context& context, const run::Act& act, std::size_t stop) {
    const std::string_view boss = context.zones.at(indexOf(act.zone)).boss.text;
    const Runner runner = context.progress().outfit.runner;
    const auto draw = [&act, boss, runner, stop](ui::Page& page, Rect area) {
        const double scale = std::min(area.width / kViewSize.x, area.height / kViewSize.y);
        const Vec2 centre = area.centre();
        page.widgets.emplace_back(Icon{fmt::format("map-view-{}", regionOf(stop)), centre, scale});
        if (act.hasBoss()) {
            page.widgets.emplace_back(charts::bossIcon(boss, centre, 122.0 * scale));
        } else if (act.setPiece() != SetPiece::None) {
            page.widgets.emplace_back(
                Icon{fmt::format("thumb-{}", nameOf(act.setPiece())), centre, 1.08 * scale});
        } else {
            page.widgets.emplace_back(Icon{fmt::format("{}-run", artOf(runner)),
                                           centre + Vec2{0.0, 44.0 * scale}, scale});
        }
    };
    // It gives way to larger text.
    return ui::picture({.height = {kViewSize.y * (context.typeface.scale() > 1.0 ? 0.6 : 1.0)}},
                       draw);
}

ui::Node bestSpeed(const history::ActRecord& record) {
    return ui::wrap(
        {.padding = {12.0, 6.0},
         .gap = 6.0,
         .across = ui::Placing::Centre,
         .fill = rgb(0x283269),
         .radius = 10.0},
        ui::text(tr("BEST"), {15.0, palette::kMuted}, {.grow = 1.0}),
        ui::text(record.isFinished() ? ui::number(record.wpm.value) : U"–",
                 {.size = 32.0, .colour = palette::kGold, .face = Face::Display, .leading = 0.95}),
        ui::text(tr("WPM"), {15.0, palette::kMuted}));
}

ui::Node medalLine(const game::Level& level, Medal medal) {
    const bool held = level.record.medals.contains(medal);
    Text task = charts::medalTask(*level.act, medal);
    if (medal == Medal::Clean && !held && level.record.isFinished()) {
        task = tr("{task} (best {share}%)",
                  {{"task", task}, {"share", ui::number(std::floor(level.record.accuracy.value))}});
    }
    return ui::row({.grow = 1.0, .gap = 10.0, .across = ui::Placing::Centre},
                   ui::picture({.width = {44.0}, .height = {44.0}},
                               [medal, held](ui::Page& page, Rect area) {
                                   charts::drawMedal(page, medal, held, area.centre(), 1.3);
                               }),
                   ui::column({.grow = 1.0, .gap = 2.0},
                              ui::text(charts::medalName(*level.act, medal), {.size = 18.0}),
                              ui::text(std::move(task), {15.0, palette::kMuted})));
}

ui::Node runButton() {
    ui::Node button =
        ui::column({.fill = rgb(0xE0941C), .radius = 12.0},
                   ui::text(tr("RUN!"), {30.0, palette::kPanel, Face::Display, Align::Centre},
                            {.padding = {8.0, 7.0}, .fill = palette::kGold, .radius = 12.0}),
                   ui::space({.height = {5.0}}));
    button.key = Command::Enter;
    return button;
}

}  // namespace

ui::Node actCard(const Context& context, const game::Level& level, std::size_t stop,
                 ui::Scroll& scroll) {
    const run::Act& act = *level.act;
    const bool isLarge = context.typeface.isLarge();
    const Text place =
        tr("{zone} · {act}",
           {{"zone", tr(Message{context.zones.at(indexOf(act.zone)).title})}, {"act", act.name}});
    ui::Node body = ui::scrolling(
        scroll, {.grow = 1.0, .gap = 8.0}, ui::when(!isLarge, actPicture(context, act, stop)),
        ui::text(place, {.size = 14.0, .colour = kActCardRim, .capitals = true}),
        ui::text(tr(Message{act.title}),
                 {.size = 25.0, .face = Face::Display, .capitals = true, .leading = 1.0}),
        ui::text(tr(Message{act.idea}), {15.0, rgb(0xD5DBF7)}, {.height = ui::scaled(37.0)}),
        bestSpeed(level.record));
    for (const Medal medal : charts::kMedals) {
        body.add(medalLine(level, medal));
    }
    return ui::column({.width = {isLarge ? 200.0 : 0.0, 284.0},
                       .padding = {14.0, 12.0},
                       .gap = 8.0,
                       .fill = palette::kPanel,
                       .border = kActCardRim,
                       .radius = 18.0},
                      std::move(body), ui::when(!isLarge, runButton()));
}

}  // namespace qd::screens::map
