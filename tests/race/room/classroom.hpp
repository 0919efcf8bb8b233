#pragma once

#include <deque>

#include "race/heats.hpp"
#include "race/room/room.hpp"
#include "race/test_network.hpp"
#include "support/shipped_block_list.hpp"

namespace qd::race {

/// A host and its guests on a made-up network, each with a simulated typist.
class Classroom {
public:
    struct Desk {
        std::shared_ptr<Network> computer;
        std::shared_ptr<Room> room;
        std::unique_ptr<Field> field;
        std::deque<Key> keys;
        std::unique_ptr<Replay> own;
        std::int64_t ticks{};
        Standings standings;
    };

    explicit Classroom(TestNetwork::Weather weather = {}) : network{weather} {
        Desk& host = desks.emplace_back(Desk{.computer = network.computer()});
        address = {host.computer->ownComputer()};
        host.room = std::make_shared<Room>(
            *host.computer, host.computer->listen({}), host.computer->openPostbox(kUsualPort),
            HostSetup{U"1234", {}, shippedZoneRules(), blocked}, entrantOf(U"Host", 40_wpm));
    }

    Desk& join(const Text& name, Wpm usual = 40_wpm, const Text& code = U"1234",
               std::shared_ptr<Network> computer = {}) {
        Desk& desk = desks.emplace_back(
            Desk{.computer = computer ? std::move(computer) : network.computer()});
        desk.room =
            std::make_shared<Room>(*desk.computer, address,
                                   Hello{.code = code, .entrant = entrantOf(name, usual)}, blocked);
        return desk;
    }

    Room& host() { return *desks.front().room; }

    void startRace(Seconds time = 6s) {
        wait(3s);
        const Heat heat =
            heatOf(speedToWriteFor(host().view().lobby->racers, true), true, Seed{1}, time);
        host().order([heat](Host& host) { host.startRace(heat); });
    }

    void wait(Seconds time) {
        for (; time > 0s; time -= kTick) {
            network.advance(kTick);
            for (Desk& desk : desks) {
                if (desk.room) {
                    play(desk);
                }
            }
        }
    }

    std::vector<Text> names() {
        std::vector<Text> all;
        for (const Racer& racer : host().view().lobby->racers) {
            all.push_back(racer.name);
        }
        return all;
    }

    TestNetwork network;
    std::shared_ptr<const typing::BlockList> blocked =
        std::make_shared<typing::BlockList>(shippedBlockList());
    Address address;
    /// The host's is the first.
    std::deque<Desk> desks;

private:
    static void play(Desk& desk) {
        if (!desk.field) {
            const auto call = desk.room->view().call;
            if (!call || !call->start.own) {
                return;
            }
            const Racer& racer = call->start.racers[*call->start.own];
            const auto keys = keysFor(call->start.leg, racer.speed(), Seed{racer.name.back()});
            desk.field = fieldOf(desk.room, call);
            desk.keys.assign(keys.begin(), keys.end());
            desk.own =
                std::make_unique<Replay>(call->start.leg, Entrant{racer}, shippedZoneRules());
        }
        if (desk.field->clock() < 0s) {
            return;
        }
        for (; !desk.keys.empty() && desk.keys.front().ticks() == desk.ticks;
             desk.keys.pop_front()) {
            desk.own->press(desk.keys.front());
            desk.field->press(desk.keys.front());
        }
        const Seconds now = kTick * static_cast<double>(++desk.ticks);
        desk.own->advanceTo(std::chrono::round<Micros>(now));
        desk.standings = desk.field->advance(now, &desk.own->place());
    }
};

}  // namespace qd::race
