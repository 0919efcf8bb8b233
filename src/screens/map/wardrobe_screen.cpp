#include "screens/map/wardrobe_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "run/cards/table.hpp"
#include "scene/world_view.hpp"
#include "screens/charts/rewards.hpp"
#include "screens/map/missions_screen.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::map {
namespace {

enum class Rail : std::uint8_t { Runners, Trails, Unlocks };
constexpr std::size_t kRails = 3;
constexpr Colour kShadowTint = rgb(0x30345C);

std::size_t lengthOf(Rail rail) {
    if (rail == Rail::Unlocks) {
        return game::unlockSpecs().size();
    }
    return rail == Rail::Runners ? namesOf(Runner{}).size() : namesOf(Trail{}).size();
}

/// Zero for what is there from the start.
game::Feathers priceOf(const decltype(game::UnlockSpec::prize)& prize) {
    const auto unlocks = game::unlockSpecs();
    const auto found = std::ranges::find(unlocks, prize, &game::UnlockSpec::prize);
    return found == unlocks.end() ? game::Feathers{} : found->at;
}

game::Feathers priceOf(Rail rail, std::size_t index) {
    if (rail == Rail::Unlocks) {
        return game::unlockSpecs()[index].at;
    }
    return rail == Rail::Runners ? priceOf(static_cast<Runner>(index))
                                 : priceOf(static_cast<Trail>(index));
}

Text aboutRunner(Runner runner) {
    const auto card = game::cardOf(runner);
    if (!card) {
        return tr("{name} starts with no card", {{"name", game::titleOf(runner)}});
    }
    return tr("{name} starts with the card “{card}”: {effect}",
              {{"name", game::titleOf(runner)},
               {"card", tr(run::cardCalled(*card).word)},
               {"effect", tr(run::cardCalled(*card).text)}});
}

ui::Node runnerPicture(Runner runner, bool won, bool worn) {
    return ui::picture({.height = {110.0}, .grow = 1.0}, [=](ui::Page& page, Rect area) {
        // The small picture spares the decoding of a runner's own sheet.
        const bool isSmall = !worn && runner != Runner::Quill;
        const double spriteHeight = isSmall ? 108.0 : 236.0;
        page.widgets.emplace_back(
            Icon{.sprite = isSmall ? fmt::format("stand-{}", nameOf(runner))
                                   : portraitOf(runner, worn ? "portrait-cheer" : "portrait-idle"),
                 .place = {area.centre().x, area.bottom()},
                 .scale = std::min(area.height, area.width) / spriteHeight,
                 .tint = won ? palette::kWhite : kShadowTint});
        if (const auto card = game::cardOf(runner)) {
            ui::drawCard(page, *card, {area.right() - 32.0, area.top + 32.0}, 56.0);
        }
    });
}

ui::Node trailPicture(Trail trail, bool won) {
    return ui::picture({.height = {50.0}, .grow = 1.0}, [=](ui::Page& page, Rect area) {
        page.widgets.emplace_back(Icon{
            .sprite = trail == Trail::None ? "icon-cross" : fmt::format("trail-{}", nameOf(trail)),
            .place = area.centre(),
            .tint = won ? palette::kWhite : kShadowTint});
    });
}

class WardrobeScreen final : public Screen {
public:
    explicit WardrobeScreen(Context& context)
        : context_{context}, held_{game::feathersOf(context_.progress())} {
        const auto unlocks = game::unlockSpecs();
        const auto won = std::ranges::count_if(
            unlocks, [this](const game::UnlockSpec& unlock) { return unlock.at <= held_; });
        cursors_ = {static_cast<std::size_t>(context_.progress().outfit.runner),
                    static_cast<std::size_t>(context_.progress().outfit.trail),
                    std::min(static_cast<std::size_t>(won), unlocks.size() - 1)};
    }

    std::string_view name() const override { return "wardrobe"; }
    std::string_view music() const override { return "map"; }
    std::optional<Stroke> suggestion() const override { return Command::Escape; }

    void handle(const Input& input) override {
        const Stroke& stroke = input.stroke;
        if (isKey(stroke, Command::Escape) || isKey(stroke, Command::Enter)) {
            context_.goBack();
        } else if (isKey(stroke, Command::Tab)) {
            context_.screens.replace(openMissions(context_));
            context_.events.emplace_back(Chime::MenuMove);
        } else if (isKey(stroke, Command::Up) || isKey(stroke, Command::Down)) {
            focus_.step(isKey(stroke, Command::Up) ? -1 : 1, kRails);
            scroll_.reveal(focus_.index());
        } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
            const auto rail = static_cast<Rail>(focus_.index());
            pick(rail, ui::stepRound(cursorOf(rail), isKey(stroke, Command::Left) ? -1 : 1,
                                     lengthOf(rail)));
        } else {
            scroll_.handle(stroke);
        }
    }

    ui::Node view() override {
        return ui::titledPage(
            tr("Wardrobe"), trPlural("{count} feather", "{count} feathers", held_.value),
            ui::scrolling(scroll_, {.gap = 10.0}, railCard(Rail::Runners, tr("Runner")),
                          railCard(Rail::Trails, tr("Trail")),
                          railCard(Rail::Unlocks, tr("Unlocks"))),
            {{Command::Left, tr("Choose")},
             {Command::Up, tr("Row")},
             {Command::Tab, tr("Missions")},
             {Command::Escape, tr("Map")}});
    }

private:
    std::size_t cursorOf(Rail rail) const { return cursors_.at(static_cast<std::size_t>(rail)); }

    /// What is locked can be looked at. Anything else is put on at once.
    void pick(Rail rail, std::size_t index) {
        focus_.set(static_cast<std::size_t>(rail));
        cursors_.at(focus_.index()) = index;
        history::Outfit outfit = context_.progress().outfit;
        if (const bool won = priceOf(rail, index) <= held_; won && rail == Rail::Runners) {
            outfit.runner = static_cast<Runner>(index);
        } else if (won && rail == Rail::Trails) {
            outfit.trail = static_cast<Trail>(index);
        }
        const bool changes = outfit != context_.progress().outfit;
        if (changes) {
            context_.trainer.history().chooseOutfit(outfit);
        }
        context_.events.emplace_back(changes ? Chime::MenuChoose : Chime::MenuMove);
    }

    Text aboutCursor(Rail rail) const {
        const std::size_t index = cursorOf(rail);
        Text about;
        if (rail == Rail::Runners) {
            about = aboutRunner(static_cast<Runner>(index));
        } else if (rail == Rail::Trails) {
            about = game::titleOf(static_cast<Trail>(index));
        } else {
            const game::UnlockSpec& unlock = game::unlockSpecs()[index];
            about =
                tr("{title}. {detail}", {{"title", unlock.title()}, {"detail", unlock.detail()}});
        }
        if (const game::Feathers price = priceOf(rail, index); price > held_) {
            return trPlural("{about} ({count} more feather)", "{about} ({count} more feathers)",
                            (price - held_).value, {{"about", about}});
        }
        return about;
    }

    ui::Node tile(Rail rail, std::size_t index) {
        const game::Feathers price = priceOf(rail, index);
        const bool won = price <= held_;
        const auto runner = static_cast<Runner>(index);
        const auto trail = static_cast<Trail>(index);
        const bool worn = (rail == Rail::Runners && runner == context_.progress().outfit.runner) ||
                          (rail == Rail::Trails && trail == context_.progress().outfit.trail);
        ui::Node node = ui::column({.grow = 1.0,
                                    .padding = {3.0, 5.0},
                                    .gap = 3.0,
                                    .fill = won ? rgb(0x2F3A7C) : rgb(0x56619C),
                                    .radius = 10.0});
        if (worn) {
            node.box.fill = rgb(0x0C8F8F);
        }
        if (index == cursorOf(rail)) {
            node.box.border =
                static_cast<Rail>(focus_.index()) == rail ? palette::kGold : palette::kMuted;
        }
        if (rail == Rail::Unlocks) {
            node.add(ui::picture({.height = {62.0}}, [index, won](ui::Page& page, Rect area) {
                const game::UnlockSpec& unlock = game::unlockSpecs()[index];
                page.widgets.emplace_back(
                    charts::unlockIcon(unlock, {area.centre().x, area.top + 21.0}, 42.0, won));
                page.widgets.emplace_back(Label{charts::figureOf(unlock.at),
                                                {area.centre().x, area.bottom() - 8.0},
                                                15.0,
                                                won ? palette::kSky : palette::kWhite,
                                                Face::Label,
                                                Align::Centre,
                                                area.width});
            }));
        } else {
            node.add(rail == Rail::Runners ? runnerPicture(runner, won, worn)
                                           : trailPicture(trail, won));
            node.add(ui::when(rail == Rail::Runners || !won, tileFoot(rail, index)));
        }
        return ui::clickable(std::move(node), [this, rail, index] { pick(rail, index); });
    }

    /// A runner's name, or the feathers that win what is locked.
    ui::Node tileFoot(Rail rail, std::size_t index) const {
        const game::Feathers price = priceOf(rail, index);
        if (price > held_ || rail != Rail::Runners) {
            return ui::row({.along = ui::Placing::Centre},
                           charts::feathers(charts::figureOf(price), 18.0));
        }
        return ui::text(game::titleOf(static_cast<Runner>(index)),
                        {20.0, palette::kWhite, Face::Display, Align::Centre});
    }

    ui::Node railCard(Rail rail, Text heading) {
        ui::Node tiles = ui::row({.gap = rail == Rail::Unlocks ? 4.0 : 12.0});
        for (std::size_t index = 0; index < lengthOf(rail); ++index) {
            tiles.add(tile(rail, index));
        }
        const bool lit = static_cast<Rail>(focus_.index()) == rail;
        ui::Node card =
            ui::card({.grow = rail == Rail::Runners ? 1.0 : 0.0}, std::move(heading),
                     ui::caption(aboutCursor(rail), lit ? palette::kGold : palette::kWhite),
                     std::move(tiles));
        card.box.padding.y = 10.0;
        return card;
    }

    Context& context_;
    game::Feathers held_;
    /// Indexed by `Rail`, which is what has the focus.
    std::array<std::size_t, kRails> cursors_{};
    ui::Focus focus_{context_.events};
    ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> openWardrobe(Context& context) {
    return std::make_unique<WardrobeScreen>(context);
}

}  // namespace qd::screens::map
