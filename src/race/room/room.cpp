#include "race/room/room.hpp"

#include <utility>

#include "race/room/finder.hpp"

namespace qd::race {
namespace {

/// A guest may have been started just before its host.
constexpr Seconds kDiallingTime = 5s;
constexpr Seconds kDialEvery{0.25};
constexpr Seconds kKeysEvery{0.1};
constexpr std::ptrdiff_t kKeysInALetter = 40;
constexpr Seconds kTimeForGoodbyes = 2s;
/// With no host, a player who has finished sees the line for this long.
constexpr Seconds kLoneFinish{1.5};

class RoomField final : public Field {
public:
    RoomField(std::shared_ptr<Room> room, std::shared_ptr<const Call> call)
        : room_{std::move(room)}, call_{std::move(call)} {
        standings_.places.resize(call_->start.racers.size());
    }

    std::optional<Seconds> clock() override { return room_->clockOf(*call_); }
    void press(const Key& key) override { room_->press(call_->race, key); }

    const Standings& advance(Seconds now, const Place* own) override {
        if (standings_.isFinal) {
            return standings_;
        }
        const RoomView view = room_->view();
        if (view.result && view.result->race == call_->race) {
            return standings_ = view.result->standings;
        }
        const bool isAlone = view.parting || view.call != call_;
        if (!isAlone) {
            standings_ = *view.standings;
        } else {
            goOnAlone(now, own);
        }
        if (own != nullptr && call_->start.own) {
            standings_.places.at(*call_->start.own) = *own;
            room_->reach(call_->race, std::chrono::round<Micros>(now), own->left);
        }
        return standings_;
    }

private:
    void goOnAlone(Seconds now, const Place* own) {
        standings_.isUnjudged = true;
        for (Place& place : standings_.places) {
            place.left = !place.finish;
        }
        standings_.isFinal =
            own == nullptr || own->left || (own->finish && now > *own->finish + kLoneFinish);
        standings_.end = standings_.isFinal ? std::optional{now} : std::nullopt;
    }

    std::shared_ptr<Room> room_;
    std::shared_ptr<const Call> call_;
    Standings standings_;
};

}  // namespace

Room::Room(Network& network, Address address, Hello hello,
           std::shared_ptr<const typing::BlockList> blocked)
    : network_{network},
      address_{address},
      guest_{std::move(hello), std::move(blocked)},
      attendant_{network.attend([this] { work(); })} {}

Room::Room(Network& network, std::unique_ptr<Door> door, std::unique_ptr<Postbox> postbox,
           HostSetup setup, Entrant entrant)
    : network_{network},
      guest_{{.code = setup.code, .entrant = std::move(entrant)}, setup.blocked},
      postbox_{std::move(postbox)} {
    auto [hostsEnd, guestsEnd] = shortWire();
    host_.emplace(std::move(setup), std::move(door), std::move(hostsEnd), openedAt_);
    guest_.connect(std::move(guestsEnd), openedAt_);
    attendant_ = network.attend([this] { work(); });
}

Room::~Room() {
    attendant_.reset();
    if (!host_) {
        return;
    }
    try {
        host_->close();
        const Seconds until = network_.now() + kTimeForGoodbyes;
        for (; host_->hasCallers() && network_.now() < until; network_.rest()) {
            host_->work(network_.now());
        }
    } catch (...) {
        // The guests then find the room gone, with no goodbye.
        host_.reset();
    }
}

RoomView Room::view() {
    return desk_.with([](const Desk& desk) { return desk.view; });
}

Seconds Room::clockOf(const Call& call) {
    return network_.now() + view().hostAhead - call.go;
}

Keys& Room::Desk::keysOf(RaceNumber race) {
    return keys && keys->race == race ? *keys : keys.emplace(Keys{.race = race});
}

void Room::press(RaceNumber race, const Key& key) {
    desk_.with([&](Desk& desk) { desk.keysOf(race).keys.push_back(key); });
}

void Room::reach(RaceNumber race, Micros time, bool givesUp) {
    desk_.with([&](Desk& desk) {
        Keys& keys = desk.keysOf(race);
        keys.upTo = time;
        keys.givesUp = givesUp;
    });
}

void Room::tellSpeed(std::optional<Wpm> usual) {
    desk_.with([&](Desk& desk) { desk.speed = NewSpeed{usual}; });
}

void Room::order(std::function<void(Host&)> work) {
    desk_.with([&](Desk& desk) { desk.orders.push_back(std::move(work)); });
}

void Room::work() {
    dial(network_.now());
    const Seconds now = network_.now();
    const bool keysAreDue = now >= keysSentAt_ + kKeysEvery;
    const Desk taken = desk_.with([&](Desk& desk) {
        return Desk{.keys = keysAreDue ? std::exchange(desk.keys, {}) : std::nullopt,
                    .speed = std::exchange(desk.speed, {}),
                    .orders = std::exchange(desk.orders, {})};
    });
    if (taken.keys) {
        keysSentAt_ = now;
        sendKeys(*taken.keys);
    }
    if (taken.speed) {
        guest_.send(*taken.speed);
    }
    if (host_) {
        host_->work(now);
        for (const auto& order : taken.orders) {
            order(*host_);
        }
        if (postbox_) {
            answerSeekers(*postbox_, host_->notice(), answers_, now);
        }
    }
    guest_.work(now);
    desk_.with([this](Desk& desk) { desk.view = guest_.view(); });
}

void Room::dial(Seconds now) {
    if (guest_.isConnected() || guest_.view().parting || now < dialledAt_ + kDialEvery) {
        return;
    }
    dialledAt_ = now;
    if (auto wire = network_.connect(address_)) {
        guest_.connect(std::move(wire), network_.now());
    } else if (now > openedAt_ + kDiallingTime) {
        guest_.part(Parting::Unreachable);
    }
}

void Room::sendKeys(const Keys& keys) {
    auto from = keys.keys.begin();
    for (; keys.keys.end() - from > kKeysInALetter; from += kKeysInALetter) {
        guest_.send(Keys{.race = keys.race, .keys = {from, from + kKeysInALetter}});
    }
    guest_.send(Keys{keys.race, {from, keys.keys.end()}, keys.upTo, keys.givesUp});
}

std::unique_ptr<Field> fieldOf(std::shared_ptr<Room> room, std::shared_ptr<const Call> call) {
    return std::make_unique<RoomField>(std::move(room), std::move(call));
}

}  // namespace qd::race
