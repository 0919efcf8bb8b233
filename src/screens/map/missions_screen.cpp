#include "screens/map/missions_screen.hpp"

#include "screens/charts/rewards.hpp"
#include "screens/map/wardrobe_screen.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::map {
namespace {

class MissionsScreen final : public Screen {
public:
    explicit MissionsScreen(Context& context)
        : context_{context}, missions_{game::openMissions(context)} {
        const auto stale = std::ranges::find_if(missions_, &game::Mission::swappable);
        focus_.set(stale == missions_.end() ? 0
                                            : static_cast<std::size_t>(stale - missions_.begin()));
        scroll_.reveal(focus_.index());
    }

    std::string_view name() const override { return "missions"; }
    std::string_view music() const override { return "map"; }
    std::optional<Stroke> suggestion() const override { return Command::Escape; }

    void handle(const Input& input) override {
        const Stroke& stroke = input.stroke;
        if (isKey(stroke, Command::Escape)) {
            context_.goBack();
        } else if (isKey(stroke, Command::Tab)) {
            context_.screens.replace(openWardrobe(context_));
            context_.events.emplace_back(Chime::MenuMove);
        } else if (isKey(stroke, Command::Enter)) {
            swapFocused();
        } else if (isKey(stroke, Command::Up) || isKey(stroke, Command::Down)) {
            // The feathers come after the missions.
            focus_.step(isKey(stroke, Command::Up) ? -1 : 1,
                        std::max<std::size_t>(1, missions_.size() + (scroll_.overflows() ? 1 : 0)));
            scroll_.reveal(focus_.index());
        } else {
            scroll_.handle(stroke);
        }
    }

    ui::Node view() override {
        const history::Progress& progress = context_.progress();
        const game::Feathers held = game::feathersOf(progress);
        ui::Node list = ui::scrolling(scroll_, {.gap = 12.0});
        for (std::size_t index = 0; index < missions_.size(); ++index) {
            list.add(missionCard(index));
        }
        list.add(ui::row({.padding = ui::kCardPadding,
                          .gap = 24.0,
                          .across = ui::Placing::Centre,
                          .fill = palette::kCard},
                         charts::feathers(charts::figureOf(held), 40.0), charts::nextUnlock(held)));
        std::vector<ui::KeyHint> hints{{Command::Up, tr("Choose")},
                                       {Command::Tab, tr("Wardrobe")},
                                       {Command::Escape, tr("Map")}};
        if (canSwap()) {
            hints.insert(hints.begin(), {Command::Enter, tr("Swap")});
        }
        return ui::titledPage(tr("Missions"),
                              tr("{done} of {all} done", {{"done", game::missionsDoneOf(progress)},
                                                          {"all", game::missionSpecs().size()}}),
                              std::move(list), hints);
    }

private:
    bool canSwap() const {
        return focus_.index() < missions_.size() && missions_[focus_.index()].swappable;
    }

    void swapFocused() {
        context_.events.emplace_back(canSwap() ? Chime::MenuChoose : Chime::Refuse);
        if (canSwap()) {
            game::swapMission(context_, missions_[focus_.index()]);
            missions_ = game::openMissions(context_);
        }
    }

    ui::Node missionCard(std::size_t index) {
        const game::Mission& mission = missions_[index];
        const Text note =
            mission.swappable
                ? tr("Stuck? You can swap this one, and it will come back later.")
                : trPlural("It counts in any mode, and can be swapped after {count} run.",
                           "It counts in any mode, and can be swapped after {count} runs.",
                           game::kRunsBeforeSwap);
        return ui::clickable(
            ui::column({.grow = 1.0,
                        .padding = {18.0, 12.0},
                        .gap = 6.0,
                        .fill = palette::kCard,
                        .border = index == focus_.index() ? palette::kGold : Colour{}},
                       charts::missionRow(mission, 24.0),
                       ui::caption(note, mission.swappable ? palette::kGold : palette::kMuted)),
            [this, index] { focus_.moveTo(index); });
    }

    Context& context_;
    std::vector<game::Mission> missions_;
    ui::Focus focus_{context_.events};
    ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> openMissions(Context& context) {
    return std::make_unique<MissionsScreen>(context);
}

}  // namespace qd::screens::map
