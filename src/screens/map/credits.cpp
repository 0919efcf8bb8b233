#include "screens/map/credits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "screens/charts/rewards.hpp"
#include "ui/layout/page.hpp"
#include "ui/parts.hpp"
#include "world/battle/boss.hpp"

namespace qd::screens::map {
namespace {

struct Thanks {
    Message part;
    Message work;
};

constexpr std::array kThanks{
    Thanks{message("fonts", "Letters"),
           message("JetBrains Mono, League Spartan, OpenDyslexic and DejaVu")},
    Thanks{message("Instruments"), message("FluidR3_GM, the SoundFont by Frank Wen")},
    Thanks{message("Words"),
           message("From wordfreq by Robyn Speer, with SUBTLEX, under CC BY-SA 4.0")},
    Thanks{message("Keeping the words kind"),
           message("Entries from a block list by Shutterstock, under CC BY 4.0")},
    Thanks{message("Built with"), message("SFML, FreeType, SQLite, inih, spdlog and fmt")},
};

ui::Node creditHeading(Text words) {
    return ui::text(std::move(words),
                    {.size = 28.0,
                     .colour = palette::kGold,
                     .face = Face::Display,
                     .align = Align::Centre,
                     .capitals = true},
                    {.padding = {0.0, 16.0}});
}

ui::Node creditLine(Text words, double size, Colour colour = palette::kWhite) {
    return ui::text(std::move(words), {size, colour, Face::Label, Align::Centre});
}

ui::Node castMember(Icon look, Text name) {
    const auto draw = [look = std::move(look)](ui::Page& page, Rect area) {
        Icon placed = look;
        placed.place = area.centre();
        page.widgets.emplace_back(std::move(placed));
    };
    return ui::column({}, ui::picture({.height = {104.0}}, draw),
                      creditLine(std::move(name), 24.0));
}

}  // namespace

ui::Nodes creditLines(const std::vector<run::ZoneRules>& zones) {
    ui::Nodes lines{creditHeading(tr("The heroes"))};
    for (std::size_t index = 0; index < namesOf(Runner{}).size(); ++index) {
        const auto runner = static_cast<Runner>(index);
        lines.push_back(
            castMember({.sprite = fmt::format("portrait-{}", nameOf(runner)), .scale = 1.25},
                       game::titleOf(runner)));
    }
    lines.push_back(creditHeading(tr("The rascals")));
    for (const run::ZoneRules& zone : zones) {
        const auto* boss = std::ranges::find(world::kBossSpecs, zone.boss, &world::BossSpec::kind);
        if (boss != world::kBossSpecs.end()) {
            lines.push_back(
                castMember(charts::bossIcon(zone.boss.text, {}, 108.0), tr(boss->title)));
        }
    }
    lines.push_back(creditHeading(tr("With thanks")));
    for (const Thanks& thanks : kThanks) {
        lines.push_back(ui::column({.padding = {0.0, 8.0}, .gap = 6.0},
                                   creditLine(tr(thanks.part), 17.0, palette::kSky),
                                   creditLine(tr(thanks.work), 21.0)));
    }
    lines.push_back(creditHeading(tr("And you")));
    lines.push_back(
        creditLine(tr("You typed every word of the way. Thank you for playing!"), 24.0));
    lines.push_back(ui::space({.height = {150.0}}));
    return lines;
}

}  // namespace qd::screens::map
