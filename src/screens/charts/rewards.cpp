#include "screens/charts/rewards.hpp"

#include <fmt/format.h>

#include "ui/layout/page.hpp"
#include "ui/parts.hpp"

namespace qd::screens::charts {

std::string medalSprite(Medal medal, bool held) {
    return fmt::format("medal-{}", held ? nameOf(medal) : "none");
}

void drawMedal(ui::Page& page, Medal medal, bool held, Vec2 centre, double scale) {
    page.widgets.emplace_back(Icon{medalSprite(medal, held), centre, scale});
    if (!held) {
        page.widgets.emplace_back(Icon{.sprite = medalSprite(medal, true),
                                       .place = centre,
                                       .scale = 0.8 * scale,
                                       .tint = rgb(0xA8B4FF).faded(0.55)});
    }
}

Text medalName(const run::Act& act, Medal medal) {
    if (medal == Medal::Goal) {
        return tr(Message{act.goal.name});
    }
    return medal == Medal::Finish ? tr("Finish") : tr("Clean");
}

Text medalTask(const run::Act& act, Medal medal) {
    if (medal == Medal::Goal) {
        return tr(Message{act.goal.text});
    }
    return medal == Medal::Finish
               ? tr("Reach the flag")
               : tr("Get {share}% right", {{"share", ui::number(game::kCleanAccuracy.value)}});
}

Icon bossIcon(std::string_view kind, Vec2 centre, double side, Colour tint) {
    // The Baron is drawn with his press.
    const double spriteSide = kind == "baron" ? 270.0 : 185.0;
    return {.sprite = fmt::format("{}-calm", kind),
            .place = centre,
            .scale = side / spriteSide,
            .tint = tint};
}

Icon unlockIcon(const game::UnlockSpec& unlock, Vec2 centre, double side, bool won) {
    // Indexed as `UnlockSpec::prize` is.
    constexpr std::array kSpriteSides{96.0, 78.0, 54.0};
    return {.sprite = unlock.sprite(),
            .place = centre,
            .scale = side / kSpriteSides.at(unlock.prize.index()),
            .tint = won ? palette::kWhite : rgb(0x30345C)};
}

ui::Node missionRow(const game::Mission& mission, double size) {
    const game::MissionSpec& spec = *mission.spec;
    const bool done = mission.isDone();
    const Colour colour = done ? palette::kLime : palette::kGold;
    const auto badge = [sprite = std::string{done ? "icon-check" : spec.icon}](ui::Page& page,
                                                                               Rect area) {
        page.widgets.emplace_back(Disc{area.centre(), area.width / 2.0, rgb(0x2C3672)});
        page.widgets.emplace_back(Icon{sprite, area.centre(), area.width / 46.0});
    };
    const Text count =
        done ? tr("Done!") : toText(fmt::format("{}/{}", mission.count, spec.target));
    const ui::Length side{size * 2.7};
    return ui::row(
        {.grow = 1.0, .gap = 9.0, .across = ui::Placing::Centre},
        ui::picture({.width = side, .height = side}, badge),
        ui::column({.grow = 1.0, .gap = 4.0}, ui::text(mission.text, {.size = size}),
                   ui::row({.gap = 8.0, .across = ui::Placing::Centre},
                           ui::meter({.height = {size * 0.65}, .grow = 1.0},
                                     static_cast<double>(mission.count) / spec.target, colour),
                           ui::text(count, {size, done ? colour : palette::kMuted}),
                           feathers(figureOf(spec.feathers), size))));
}

ui::Node feathers(Text figure, double size) {
    return ui::row({.gap = 2.0, .across = ui::Placing::Centre},
                   ui::icon("icon-feather", size / 26.0),
                   ui::text(std::move(figure),
                            {size, palette::kSky, size > 20.0 ? Face::Display : Face::Label}));
}

Text figureOf(game::Feathers count) {
    return toText(std::to_string(count.value));
}

ui::Node nextUnlock(game::Feathers held) {
    const game::NextUnlock next = game::nextUnlockAt(held);
    if (next.unlock == nullptr) {
        return ui::row({.grow = 1.0, .gap = 10.0, .across = ui::Placing::Centre},
                       ui::icon("icon-crown"),
                       ui::caption(tr("Everything is unlocked!"), palette::kGold));
    }
    const auto shadow = [unlock = next.unlock](ui::Page& page, Rect area) {
        page.widgets.emplace_back(Panel{.area = area, .fill = rgb(0x6E7AB8), .radius = 10.0});
        page.widgets.emplace_back(unlockIcon(*unlock, area.centre(), area.width - 8.0, false));
    };
    return ui::row(
        {.grow = 1.0, .gap = 10.0, .across = ui::Placing::Centre},
        ui::picture({.width = {54.0}, .height = {54.0}}, shadow),
        ui::column(
            {.grow = 1.0, .gap = 5.0}, ui::text(next.unlock->title(), {15.0, palette::kMuted}),
            ui::meter({.height = {10.0}}, next.share, palette::kSky),
            ui::text(trPlural("{count} more feather", "{count} more feathers", next.missing.value),
                     {.size = 15.0})));
}

}  // namespace qd::screens::charts
