#include <algorithm>
#include <stdexcept>
#include <utility>

#include "game/races/entry.hpp"
#include "screens/dialogs.hpp"
#include "screens/races/host_menu.hpp"
#include "screens/races/meeting.hpp"
#include "screens/races/parts.hpp"

namespace qd::screens::races {
namespace {

/// A room between races: who is in, and how to join it.
class LobbyScreen final : public Screen {
public:
    LobbyScreen(Context& context, const game::RunRequest& request, bool byFlags)
        : context_{context},
          meeting_{std::make_shared<Meeting>(context, request)},
          byFlags_{byFlags},
          awaited_{request.race.players} {}

    std::string_view name() const override { return "lobby"; }
    bool isShared() const override { return true; }
    bool isWaiting() const override { return !meeting_->isHost() || awaited_; }
    void shown() override { listItems(); }

    std::optional<Stroke> suggestion() const override {
        return racerCount() > 1 ? std::optional<Stroke>{Command::Enter} : std::nullopt;
    }

    void handle(const Input& input) override {
        if (!isKey(input.stroke, Command::Escape)) {
            if (meeting_->isHost() || !scroll_.handle(input.stroke)) {
                menu_.handle(input.stroke);
            }
        } else if (meeting_->isHost() && !hostMenu_.guests().empty()) {
            context_.screens.push(
                askIfSure(context_,
                          {tr("Close the room?"), tr("Everyone will have to join again."),
                           tr("Close the room")},
                          [this] { context_.screens.pop(); }));
        } else {
            context_.goBack();
        }
    }

    void update() override {
        const race::RoomView view = meeting_->room().view();
        if (view.parting) {
            part(*view.parting);
            return;
        }
        const bool isRacing = view.call && !view.standings->isFinal;
        if (view.lobby != lobby_ || isRacing != isRacing_) {
            if (lobby_ && view.lobby->racers.size() > lobby_->racers.size()) {
                context_.events.emplace_back(Chime::MenuChoose);
            }
            if (!lobby_ || lobby_->list != view.lobby->list) {
                meeting_->refreshSpeed();
            }
            lobby_ = view.lobby;
            isRacing_ = isRacing;
            context_.events.emplace_back(ViewChanged{});
            listItems();
        }
        if (auto race = meeting_->enterNewRace()) {
            context_.screens.push(std::move(race));
        } else if (awaited_ && racerCount() >= *awaited_) {
            awaited_.reset();
            meeting_->callRace();
        }
    }

    ui::Node view() override {
        const bool isLarge = context_.typeface.isLarge();
        ui::Node side =
            ui::column({.width = {isLarge ? 420.0 : 170.0, isLarge ? 190.0 : 300.0}, .gap = 12.0},
                       meeting_->isHost() ? invitation() : terms(), menu_.view());
        std::vector<ui::KeyHint> hints{
            {Command::Escape, meeting_->isHost() ? tr("Close the room") : tr("Leave the room")}};
        if (!menu_.items().empty()) {
            hints.insert(hints.begin(), {Command::Enter, tr("Choose")});
        }
        if (meeting_->isHost() && !isLarge) {
            hints.insert(hints.begin() + 1, {Command::Left, tr("Change")});
        }
        return ui::titledPage(
            lobby_ ? tr("{name}'s room", {{"name", lobby_->room}}) : tr("Joining"), {},
            ui::row({.gap = 20.0}, std::move(side), racers()), hints);
    }

private:
    int racerCount() const { return lobby_ ? static_cast<int>(lobby_->racers.size()) : 0; }

    void part(race::Parting why) {
        if (byFlags_ && !meeting_->hasRaced()) {
            throw std::runtime_error{std::string{explain(why).english}};
        }
        context_.notice.warn(toUtf8(tr(explain(why))));
        context_.events.emplace_back(Chime::Refuse);
        context_.screens.pop();
        if (why == race::Parting::WrongCode) {
            context_.screens.push(askCode(context_, meeting_->request, false));
        }
    }

    ui::Node invitation() const {
        return ui::column(
            {.padding = {16.0, 10.0}, .gap = 2.0, .fill = palette::kCard},
            ui::row({.gap = 14.0, .across = ui::Placing::Centre},
                    ui::text(tr("Code"), {.colour = palette::kMuted}),
                    ui::text(meeting_->request.race.code,
                             {.size = 84.0,
                              .colour = palette::kGold,
                              .face = Face::Mono,
                              .align = Align::Right,
                              .oneLine = true,
                              .leading = 1.0},
                             {.width = {100.0}, .grow = 1.0})),
            meeting_->address().computer == race::Computer::Any
                ? ui::text(tr("This computer does not seem to be on a network."),
                           {16.0, palette::kOrange})
                : ui::text(
                      toText(textOf(meeting_->address())),
                      {.size = 22.0, .face = Face::Mono, .align = Align::Right, .oneLine = true}));
    }

    ui::Node terms() const {
        ui::Node card =
            ui::column({.grow = 1.0, .padding = {20.0, 18.0}, .gap = 12.0, .fill = palette::kCard});
        if (!lobby_) {
            card.add(ui::text(tr("Asking the host to let you in."), {.size = 24.0}));
        } else {
            card.add(ui::text(tr("You are in! The host will start the next race."),
                              {24.0, palette::kGold}));
            card.add(ui::text(lobby_->handicap
                                  ? tr("The handicap is on: beat your own usual speed to win.")
                                  : tr("The handicap is off: the fastest wins."),
                              {.colour = palette::kMuted}));
        }
        card.add(ui::portrait(lobby_ != nullptr));
        return card;
    }

    ui::Node chipOf(std::size_t index) const {
        const race::Racer& racer = lobby_->racers[index];
        return ui::row({.padding = {4.0, 3.0},
                        .gap = 6.0,
                        .across = ui::Placing::Centre,
                        .fill = palette::kPanel,
                        .border = index == lobby_->own ? palette::kGold : Colour{},
                        .radius = 20.0},
                       faceOf(racer.runner, colourOf(index), {20.0, 12.0}),
                       ui::text(racer.name, {.size = 18.0, .oneLine = true}),
                       ui::space({.width = {2.0}}));
    }

    ui::Node racers() {
        ui::Node chips = ui::wrap({.gap = 6.0});
        bool hasNewcomer = false;
        for (std::size_t racer = 0; std::cmp_less(racer, racerCount()); ++racer) {
            chips.add(chipOf(racer));
            hasNewcomer = hasNewcomer || !lobby_->racers[racer].usual;
        }
        Text help = menu_.items().empty() ? Text{} : menu_.items()[menu_.selected()].help;
        if (hasNewcomer && lobby_->handicap && menu_.selected() == 0) {
            help = tr(
                "Someone is new. Their first race finds their speed, and the next will be even.");
        }
        return ui::card(
            {.width = {200.0}, .grow = 1.0},
            trPlural("{count} racer", "{count} racers", racerCount()), {},
            ui::column({.gap = 8.0}, ui::scrolling(scroll_, {.grow = 1.0}, std::move(chips)),
                       ui::when(!help.empty() && !context_.typeface.isLarge(),
                                ui::text(help, {18.0, palette::kMuted}))));
    }

    void show(std::unique_ptr<Screen> screen) {
        if (screen) {
            context_.screens.push(std::move(screen));
        }
    }

    void listItems() {
        std::vector<ui::MenuItem> items;
        if (isRacing_) {
            items.push_back({.label = tr("Watch the race"), .icon = "badge-fast", .choose = [this] {
                                 show(meeting_->watchRace());
                             }});
        } else if (meeting_->isHost()) {
            items.push_back(
                {.label = tr("Start the race"),
                 .help = tr("The others choose Race, then Join a room, and type the code."),
                 .icon = "badge-fast",
                 .choose = [this] { meeting_->callRace(); }});
        }
        if (meeting_->isHost()) {
            std::ranges::move(hostMenu_.items(), std::back_inserter(items));
        }
        if (meeting_->hasRaced() && !isRacing_) {
            items.push_back({.label = tr("Last result"), .icon = "icon-crown", .choose = [this] {
                                 show(meeting_->lastResult());
                             }});
        }
        menu_.setItems(std::move(items));
    }

    Context& context_;
    std::shared_ptr<Meeting> meeting_;
    HostMenu hostMenu_{context_, *meeting_, [this] { listItems(); }};
    bool byFlags_;
    /// The first race starts by itself once so many are in.
    std::optional<int> awaited_;
    std::shared_ptr<const race::Lobby> lobby_;
    bool isRacing_ = false;
    ui::Menu menu_{context_.events, {.pitch = 52.0}};
    ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<Screen> openLobby(Context& context, const game::RunRequest& request, bool byFlags) {
    if (request.race.host) {
        // Before anyone is invited.
        readWords(context, request);
    }
    return std::make_unique<LobbyScreen>(context, request, byFlags);
}

}  // namespace qd::screens::races
