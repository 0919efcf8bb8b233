#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "race/room/finder.hpp"
#include "screens/dialogs.hpp"
#include "screens/races/meeting.hpp"

namespace qd::screens::races {
namespace {

constexpr std::size_t kLongestAddress = 24;

class RoomsScreen final : public Screen {
public:
    RoomsScreen(Context& context, game::RunRequest request)
        : context_{context}, request_{std::move(request)} {}

    std::string_view name() const override { return "rooms"; }
    bool isShared() const override { return true; }

    void shown() override {
        finder_.emplace(*context_.network, context_.blocked());
        listRooms();
    }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else {
            menu_.handle(input.stroke);
        }
    }

    void update() override {
        if (finder_ && finder_->update()) {
            listRooms();
            context_.events.emplace_back(ViewChanged{});
        }
    }

    ui::Node view() override {
        const Text help =
            listed_.empty()
                ? tr("Looking for rooms. If yours does not appear, type the address that is on the "
                     "host's screen.")
                : tr("Choose your host's room.");
        return ui::titledPage(
            tr("Join a room"), {},
            ui::column({.padding = {24.0, 20.0}, .gap = 18.0, .fill = palette::kCard},
                       ui::text(help, {.size = 22.0}), menu_.view(),
                       ui::portrait(!listed_.empty())),
            {{Command::Enter, tr("Choose")},
             {Command::Up, tr("Move")},
             {Command::Escape, tr("Back")}});
    }

private:
    void listRooms() {
        std::vector<ui::MenuItem> items;
        std::vector<race::Address> addresses;
        for (const auto& [address, room] : finder_->rooms()) {
            const bool matches = room.notice.protocol == race::kProtocol;
            const auto racers = static_cast<std::int64_t>(room.notice.racers);
            addresses.push_back(address);
            items.push_back(
                {.label = tr("{name}'s room at {address}",
                             {{"name", room.notice.room}, {"address", textOf(address)}}),
                 .value = matches ? trPlural("{count} racer", "{count} racers", racers)
                                  : tr("another version"),
                 .icon = "icon-crown",
                 .choose = [this, where = address, matches] {
                     if (!matches) {
                         throw BadInput{toUtf8(tr(explain(race::Parting::OtherVersion)))};
                     }
                     join(where);
                 }});
        }
        items.push_back({.label = tr("Type an address"), .icon = "icon-quill", .choose = [this] {
                             askAddress();
                         }});
        // The selection stays with its room as others come and go.
        const std::size_t selected = menu_.selected();
        const auto kept = selected < listed_.size()
                              ? std::ranges::find(addresses, listed_[selected])
                              : addresses.end();
        const bool moves = addresses != listed_;
        const auto place = listed_.empty() ? 0 : kept - addresses.begin();
        listed_ = std::move(addresses);
        menu_.setItems(std::move(items));
        if (moves) {
            menu_.select(static_cast<std::size_t>(place));
        }
    }

    void askAddress() {
        context_.screens.push(
            askLine(context_,
                    {tr("Type an address"), tr("It is on the host's screen, under the code."),
                     tr("Next"), U"192.168.1.20"},
                    typed_, kLongestAddress, [this](const Text& text) {
                        typed_ = text;
                        std::string spelt = toUtf8(text);
                        // A number pad has a comma for its point in many countries.
                        std::ranges::replace(spelt, ',', '.');
                        const auto address = race::addressFrom(spelt);
                        if (!address || address->computer == race::Computer::Any) {
                            throw BadInput{
                                toUtf8(tr("An address is four numbers with dots between them."))};
                        }
                        join(*address);
                    }));
    }

    void join(race::Address address) {
        finder_.reset();
        game::RunRequest request = request_;
        request.race.join = address;
        context_.screens.push(askCode(context_, std::move(request), false));
    }

    Context& context_;
    game::RunRequest request_;
    /// Only while this screen is looking.
    std::optional<race::Finder> finder_;
    std::vector<race::Address> listed_;
    Text typed_;
    ui::Menu menu_{context_.events};
};

}  // namespace

std::unique_ptr<Screen> openRooms(Context& context, const game::RunRequest& request) {
    return std::make_unique<RoomsScreen>(context, request);
}

std::unique_ptr<Screen> askCode(Context& context, game::RunRequest request, bool byFlags) {
    return askLine(
        context,
        {tr("Room code"), tr("Type the code that is on the host's screen."), tr("Join"), U"····"},
        {}, game::kLongestRoomCode,
        [&context, request = std::move(request), byFlags](const Text& code) mutable {
            // What was said of the last try does not hold for this one.
            context.notice = {};
            request.race.code = code;
            std::erase(request.race.code, U' ');
            context.screens.push(openLobby(context, request, byFlags));
        });
}

}  // namespace qd::screens::races
