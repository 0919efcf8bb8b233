#include "screens/map/footer.hpp"

#include <algorithm>

#include "screens/charts/rewards.hpp"
#include "ui/buttons.hpp"
#include "ui/parts.hpp"

namespace qd::screens::map {
namespace {

constexpr ui::Box kStripPanel{.padding = {12.0, 9.0},
                              .gap = 14.0,
                              .across = ui::Placing::Centre,
                              .fill = palette::kCard,
                              .border = palette::kEdge,
                              .radius = 16.0};

}  // namespace

ui::Node missionStrip(const std::vector<game::Mission>& missions, game::Feathers held,
                      std::function<void()> showMissions) {
    ui::Node rows = ui::row(kStripPanel);
    rows.box.grow = 1.0;
    for (const game::Mission& mission : missions) {
        rows.add(charts::missionRow(mission, 15.0));
    }
    if (missions.empty()) {
        rows.add(ui::caption(tr("No mission is waiting."), palette::kGold));
    }
    ui::Node unlock = ui::row(kStripPanel, charts::feathers(charts::figureOf(held), 28.0),
                              charts::nextUnlock(held));
    unlock.box.width = ui::scaled(340.0);
    unlock.key = Command::Tab;
    return ui::row({.gap = 8.0}, ui::clickable(std::move(rows), std::move(showMissions)),
                   std::move(unlock));
}

ui::Node keyLine(const std::vector<game::Mission>& missions, bool cardScrolls,
                 std::function<void()> showMissions) {
    const bool canSwap = std::ranges::any_of(missions, &game::Mission::swappable);
    ui::Node line = ui::keyHints({{Command::Enter, tr("Run")}, {Command::Tab, tr("Wardrobe")}},
                                 {.padding = {14.0, 4.0},
                                  .along = ui::Placing::Centre,
                                  .fill = palette::kPanel,
                                  .radius = 0.0});
    line.add(
        ui::clickable(ui::letterHint(kMissionsKey, canSwap ? tr("Swap a mission") : tr("Missions")),
                      std::move(showMissions)));
    line.add(cardScrolls
                 ? ui::keyHints({{Command::Left, tr("Move")}, {Command::Up, tr("More")}}).children
                 : ui::Nodes{ui::legendHint(U"←↑↓→", tr("Move"))});
    line.add(ui::keyHints({{Command::Escape, tr("Back")}}).children);
    return line;
}

}  // namespace qd::screens::map
