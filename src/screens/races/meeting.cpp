#include "screens/races/meeting.hpp"

#include <random>
#include <utility>

#include "core/errors.hpp"
#include "game/classroom/looks.hpp"
#include "game/races/entry.hpp"

namespace qd::screens::races {
namespace {

/// A port stays taken for a minute after a game has been killed.
constexpr int kPortsToTry = 8;

/// Digits, which every keyboard has. Not from the seeds, which `--seed` fixes.
Text freshCode(const typing::BlockList& blocked) {
    Text code;
    while (code.empty() || blocked.blocks(code)) {
        code = toText(std::to_string(1000 + std::random_device{}() % 9000));
    }
    return code;
}

}  // namespace

Meeting::Meeting(Context& context, game::RunRequest asked)
    : request{std::move(asked)},
      context_{context},
      entrant_{entrantFor(context, request)},
      address_{request.race.host.value_or(request.race.join.value_or(race::Address{}))} {
    // Or a class of beginners would all be Quill.
    history::History& history = context.trainer.history();
    for (const game::Member& member : game::membersOf(history)) {
        if (member.name == history.profileName() && entrant_.racer.runner == Runner::Quill) {
            entrant_.racer.runner = member.look.runner;
        }
    }
    if (isHost()) {
        host();
    } else {
        room_ = std::make_shared<race::Room>(
            *context.network, address_, race::Hello{.code = request.race.code, .entrant = entrant_},
            context.blocked());
    }
}

void Meeting::host() {
    race::Network& network = *context_.network;
    const int tries = address_ == race::Address{} ? kPortsToTry : 1;
    std::unique_ptr<race::Door> door;
    for (int tried = 0; tried < tries && !door; ++tried) {
        door = network.listen(
            {address_.computer, static_cast<race::Port>(static_cast<int>(address_.port) + tried)});
    }
    if (!door) {
        throw BadInput{
            toUtf8(tr("No room can be opened at {address}. Another program may be using that port.",
                      {{"address", textOf(address_)}}))};
    }
    // A room that is tied to one address is not offered to other networks.
    const bool isOpen = address_.computer == race::Computer::Any;
    address_ = {isOpen ? network.ownComputer() : address_.computer, door->port()};
    Text& code = request.race.code;
    code = code.empty() ? freshCode(*context_.blocked()) : code;
    room_ = std::make_shared<race::Room>(
        network, std::move(door), isOpen ? network.openPostbox(race::kUsualPort) : nullptr,
        race::HostSetup{code, terms(), context_.zones, context_.blocked()}, entrant_);
    context_.events.emplace_back(
        RoomOpened{textOf(address_), static_cast<int>(address_.port), toUtf8(code)});
}

race::Terms Meeting::terms() const {
    return {race::screened(listNameFor(context_, request), *context_.blocked()),
            request.race.handicap, request.race.watches};
}

void Meeting::announceTerms() {
    room_->order([terms = terms()](race::Host& host) { host.setTerms(terms); });
}

void Meeting::callRace() {
    const auto lobby = room_->view().lobby;
    if (!lobby || lobby->racers.empty()) {
        refuseEmptyRoom();
    }
    race::Heat heat = heatFor(context_, request, lobby->racers, request.race.handicap);
    heat.list = terms().list;
    room_->order([heat = std::move(heat)](race::Host& host) { host.startRace(heat); });
}

std::unique_ptr<Screen> Meeting::enterNewRace() {
    const race::RoomView view = room_->view();
    if (view.parting || std::exchange(entered_, view.call) == view.call) {
        return nullptr;
    }
    // It would cover the race's own news.
    context_.notice = {};
    const race::Start& start = view.call->start;
    if (!start.own) {
        return watchRace();
    }
    race::Entrant entrant = entrant_;
    entrant.racer = start.racers[*start.own];
    return openRun(context_, request, entrant, Racing{context_, start, fieldOf(room_, view.call)},
                   shared_from_this());
}

std::unique_ptr<Screen> Meeting::watchRace() {
    const race::RoomView view = room_->view();
    if (view.parting || !view.call || view.standings->isFinal) {
        return nullptr;
    }
    return openWatch(context_, Racing{context_, view.call->start, fieldOf(room_, view.call)},
                     shared_from_this());
}

std::unique_ptr<Screen> Meeting::lastResult() {
    const race::RoomView view = room_->view();
    if (!view.call || !view.standings->isFinal) {
        return nullptr;
    }
    return openPodium(context_, {request, view.call->start, *view.standings, shared_from_this()});
}

void Meeting::refreshSpeed() {
    if (const auto lobby = room_->view().lobby) {
        room_->tellSpeed(usualSpeedOn(context_, request, lobby->list));
    }
}

Text Meeting::invitation() const {
    return isHost() ? tr("Room code: {code}", {{"code", request.race.code}}) : Text{};
}

void refuseEmptyRoom() {
    throw BadInput{toUtf8(tr("Nobody else is in the room."))};
}

Message explain(race::Parting why) {
    switch (why) {
        case race::Parting::OtherVersion:
            return message("The host has another version of Quilldash. Both need the same one.");
        case race::Parting::WrongCode:
            return message("That is the wrong code for this room.");
        case race::Parting::Full:
            return message("That room is full.");
        case race::Parting::Removed:
            return message("The host has removed you from the room.");
        case race::Parting::Closed:
            return message("The host has closed the room.");
        case race::Parting::Unreachable:
            return message("No room answers at that address.");
        case race::Parting::UnfitWords:
            return message(
                "The host's words are not fit for this game, so you have left the room.");
        case race::Parting::Lost:
            break;
    }
    return message("The connection to the host was lost.");
}

}  // namespace qd::screens::races
