#include "screens/races/screen.hpp"

#include <utility>

#include "game/races/line_up.hpp"
#include "screens/races/meeting.hpp"
#include "screens/races/parts.hpp"

namespace qd::screens::races {
namespace {

/// In whatever room is spare.
ui::Node rivalsPicture() {
    return ui::picture({.grow = 8.0}, [](ui::Page& page, Rect area) {
        constexpr double kStandingHeight = 108.0;
        const double scale = std::min(area.height / kStandingHeight, 1.6);
        double x = area.centre().x - 110.0 * scale;
        for (const char* sprite : {"stand-moss", "stand-juno", "stand-pip"}) {
            if (scale > 0.8) {
                page.widgets.emplace_back(Icon{sprite, {x, area.bottom()}, scale});
            }
            x += 110.0 * scale;
        }
    });
}

class RaceMenu final : public Screen {
public:
    RaceMenu(Context& context, game::RunRequest request)
        : context_{context}, request_{std::move(request)} {
        request_.race = {.rivals = request_.race.rivals, .handicap = request_.race.handicap};
    }

    std::string_view name() const override { return "races"; }
    std::optional<Stroke> suggestion() const override { return Command::Enter; }

    void shown() override {
        cup_ = game::nextCup(history());
        listItems();
    }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else {
            menu_.handle(input.stroke);
        }
    }

    ui::Node view() override {
        const ui::MenuHelp help = context_.menuHelp();
        ui::Node body = ui::row({.gap = 24.0}, ui::column({.grow = 1.0, .gap = 8.0},
                                                          menu_.view(help), rivalsPicture()));
        if (help == ui::MenuHelp::Elsewhere) {
            body.add(ui::column(
                {.width = {520.0}, .gap = ui::kCardGap},
                ui::card({.height = ui::scaled(130.0)}, menu_.items()[menu_.selected()].label, {},
                         ui::text(menu_.items()[menu_.selected()].help, {.size = 22.0})),
                ui::card({.grow = 1.0}, tr("Your cups"), {}, ladder())));
        }
        return ui::titledPage(tr("Race"), {}, std::move(body),
                              {{Command::Enter, tr("Choose")},
                               {Command::Up, tr("Move")},
                               {Command::Left, tr("Change")},
                               {Command::Escape, tr("Back")}});
    }

private:
    history::History& history() const { return context_.trainer.history(); }

    ui::Node ladder() const {
        constexpr std::size_t kCupsInRow = 3;
        ui::Node rows = ui::column({.gap = 8.0});
        for (std::size_t cup = 0; cup < game::kCupSpecs.size(); ++cup) {
            if (cup % kCupsInRow == 0) {
                rows.add(ui::row({.grow = 1.0, .gap = 8.0}));
            }
            const game::CupSpec& spec = game::kCupSpecs.at(cup);
            rows.children.back().add(ui::column(
                {.width = {100.0},
                 .grow = 1.0,
                 .padding = {4.0, 8.0},
                 .gap = 4.0,
                 .border = cup == cup_ ? palette::kGold : Colour{}},
                cupPicture(spec, cup < game::cupsWon(history()), {.grow = 1.0}),
                ui::text(tr(spec.title),
                         {16.0, cup <= game::nextCup(history()) ? palette::kWhite : palette::kMuted,
                          Face::Label, Align::Centre})));
        }
        return rows;
    }

    void play(const std::function<void(game::RaceChoice&)>& choose) {
        game::RunRequest request = request_;
        choose(request.race);
        context_.screens.push(request.race.host ? openLobby(context_, request, false)
                                                : start(context_, request));
    }

    void listItems() {
        const std::size_t open = game::nextCup(history()) + 1;
        menu_.setItems({
            {.label = tr("Race the rivals"),
             .value = tr(game::kCupSpecs.at(cup_).title),
             .help =
                 tr("Pip, Moss and Juno run at about your own speed. Win to move up to the next "
                    "cup."),
             .icon = "badge-fast",
             .choose = [this] { play([this](game::RaceChoice& race) { race.cup = cup_; }); },
             .adjust =
                 [this, open](int step) {
                     cup_ = ui::stepRound(cup_, step, open);
                     listItems();
                 }},
            {.label = tr("Race family ghosts"),
             .help = tr("Race the best run of everyone else who plays on this computer."),
             .icon = "icon-ghost",
             .choose = [this] { play([](game::RaceChoice& race) { race.ghosts = true; }); }},
            {.label = tr("Join a room"),
             .help = tr("Race with others on your home or school network. You need the code on the "
                        "host's screen."),
             .icon = "badge-fork",
             .choose = [this] { context_.screens.push(openRooms(context_, request_)); }},
            {.label = tr("Host a room"),
             .help = tr("Open a room on your home or school network, for up to 32 others."),
             .icon = "icon-crown",
             .choose = [this] { play([](game::RaceChoice& race) { race.host.emplace(); }); }},
            handicapItem(request_.race.handicap, [this] { listItems(); }),
        });
    }

    Context& context_;
    game::RunRequest request_;
    std::size_t cup_{};
    ui::Menu menu_{context_.events, {.pitch = 68.0}};
};

}  // namespace

std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request) {
    return std::make_unique<RaceMenu>(context, request);
}

std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request) {
    const game::RaceChoice& choice = request.race;
    if (choice.join && choice.code.empty() && !request.typistSpeed) {
        return askCode(context, request, true);
    }
    if (choice.host || choice.join) {
        return openLobby(context, request, true);
    }
    const race::Entrant entrant = entrantFor(context, request);
    game::LineUp lineUp = lineUpFor(context, request, entrant.racer);
    return openRun(
        context, request, entrant,
        Racing{context, std::move(lineUp.start), fieldOf(std::move(lineUp.rivals), context.zones)},
        nullptr, lineUp.cup);
}

Text status(const Context& context) {
    const history::History& history = context.trainer.history();
    return game::cupsWon(history) > 0 ? tr(game::kCupSpecs.at(game::nextCup(history)).title)
                                      : Text{};
}

}  // namespace qd::screens::races
