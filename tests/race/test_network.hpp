#pragma once

#include <algorithm>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <utility>

#include "core/random.hpp"
#include "race/room/network.hpp"

namespace qd::race {

/// A made-up local network in one thread, whose time passes only by `advance`.
class TestNetwork {
public:
    /// Each way. What is lost on a wire comes again later, and holds up all that follows, as in
    /// TCP.
    struct Weather {
        Seconds delay{};
        double loss{};
    };

    TestNetwork() = default;
    explicit TestNetwork(Weather weather) { world_->weather = weather; }

    /// One more, with a clock that differs from the others'.
    std::shared_ptr<Network> computer() {
        return std::make_shared<Station>(world_,
                                         static_cast<Computer>(0x0A000000 + ++world_->computers));
    }
    void advance(Seconds time) { world_->advance(time); }
    /// Time passes with nothing done.
    void sleep(Seconds time) { world_->now += time; }
    /// As if it had lost its power: nothing more leaves it, and nobody is told.
    void unplug(const Network& computer) { world_->unplugged.push_back(computer.ownComputer()); }
    /// Doors, postboxes and ends of wires.
    int openSockets() const { return static_cast<int>(world_->sockets.use_count()) - 1; }

private:
    struct Pipe {
        std::deque<std::pair<Seconds, std::string>> parcels;
        std::size_t held{};
    };
    using Porch = std::deque<std::unique_ptr<Wire>>;

    struct World {
        Seconds now{};
        Weather weather;
        Random random{Seed{1}};
        std::uint32_t computers{};
        std::uint16_t lastPort = 50'000;
        std::vector<Computer> unplugged;
        std::shared_ptr<int> sockets = std::make_shared<int>();
        std::map<Address, std::weak_ptr<Porch>> doors;
        std::map<Address, std::weak_ptr<std::deque<Datagram>>> postboxes;
        std::list<std::weak_ptr<std::function<void()>>> work;

        void advance(Seconds time) {
            for (auto ticks = std::lround(time / kTick); ticks > 0; --ticks) {
                now += kTick;
                std::erase_if(work, [](const auto& one) { return one.expired(); });
                for (const auto& one : work) {
                    (*one.lock())();
                }
            }
        }
        Port portFor(Port wanted) { return wanted == Port::Any ? Port{++lastPort} : wanted; }
        bool isPlugged(Computer computer) const {
            return std::ranges::count(unplugged, computer) == 0;
        }
    };

    struct End final : Wire {
        /// What the system would hold for an end that does not read.
        static constexpr std::size_t kBuffer = 65'536;

        End(const std::shared_ptr<World>& all, std::pair<Computer, Computer> between,
            std::shared_ptr<Pipe> from, std::shared_ptr<Pipe> to)
            : world{all}, ends{std::move(between)}, in{std::move(from)}, out{std::move(to)} {}

        bool receive(std::string& bytes) override {
            for (; !in->parcels.empty() && in->parcels.front().first <= world->now;
                 in->parcels.pop_front()) {
                bytes += in->parcels.front().second;
                in->held -= in->parcels.front().second.size();
            }
            return in.use_count() > 1 || !in->parcels.empty() || !world->isPlugged(ends.second);
        }
        bool send(std::string& bytes) override {
            const std::size_t count = std::min(bytes.size(), kBuffer - out->held);
            Seconds due = world->now + world->weather.delay;
            while (world->random.chance(world->weather.loss)) {
                due += 200ms + world->weather.delay * 2.0;
            }
            if (world->isPlugged(ends.first)) {
                out->parcels.emplace_back(due, bytes.substr(0, count));
                out->held += count;
            }
            bytes.erase(0, count);
            return true;
        }
        Computer otherEnd() const override { return ends.second; }

        std::shared_ptr<World> world;
        std::shared_ptr<int> socket = world->sockets;
        std::pair<Computer, Computer> ends;
        std::shared_ptr<Pipe> in;
        std::shared_ptr<Pipe> out;
    };

    struct OpenDoor final : Door {
        std::unique_ptr<Wire> accept() override {
            if (porch->empty()) {
                return nullptr;
            }
            auto wire = std::move(porch->front());
            porch->pop_front();
            return wire;
        }
        Port port() const override { return number; }

        std::shared_ptr<int> socket;
        std::shared_ptr<Porch> porch = std::make_shared<Porch>();
        Port number{};
    };

    struct OpenPostbox final : Postbox {
        void send(const Datagram& datagram) override {
            for (const auto& [address, postbox] : world->postboxes) {
                const Computer to = datagram.other.computer;
                if (address.port == datagram.other.port && !postbox.expired() &&
                    (to == address.computer || to == Computer::Everyone)) {
                    postbox.lock()->push_back({own, datagram.bytes});
                }
            }
        }
        std::optional<Datagram> receive() override {
            if (post->empty()) {
                return std::nullopt;
            }
            Datagram first = post->front();
            post->pop_front();
            return first;
        }

        std::shared_ptr<World> world;
        std::shared_ptr<int> socket;
        std::shared_ptr<std::deque<Datagram>> post = std::make_shared<std::deque<Datagram>>();
        Address own;
    };

    struct Attendant final : Resource {
        std::shared_ptr<std::function<void()>> work;
    };

    struct Station final : Network {
        Station(std::shared_ptr<World> all, Computer address)
            : world{std::move(all)}, own{address} {}

        std::unique_ptr<Door> listen(Address address) override {
            auto door = std::make_unique<OpenDoor>();
            door->socket = world->sockets;
            door->number = world->portFor(address.port);
            auto& porch = world->doors[{own, door->number}];
            if (!porch.expired()) {
                return nullptr;
            }
            porch = door->porch;
            return door;
        }
        std::unique_ptr<Wire> connect(Address address) override {
            const auto porch = world->doors[address].lock();
            if (!porch) {
                return nullptr;
            }
            const auto there = std::make_shared<Pipe>();
            const auto back = std::make_shared<Pipe>();
            porch->push_back(
                std::make_unique<End>(world, std::pair{address.computer, own}, there, back));
            return std::make_unique<End>(world, std::pair{own, address.computer}, back, there);
        }
        std::unique_ptr<Postbox> openPostbox(Port port) override {
            auto postbox = std::make_unique<OpenPostbox>();
            postbox->world = world;
            postbox->socket = world->sockets;
            postbox->own = {own, world->portFor(port)};
            world->postboxes[postbox->own] = postbox->post;
            return postbox;
        }
        Computer ownComputer() const override { return own; }
        Seconds now() const override {
            return world->now + 100s * (static_cast<std::uint32_t>(own) % 7);
        }
        void rest() override { world->advance(kTick); }
        std::unique_ptr<Resource> attend(std::function<void()> work) override {
            auto attendant = std::make_unique<Attendant>();
            attendant->work = std::make_shared<std::function<void()>>(std::move(work));
            world->work.push_back(attendant->work);
            return attendant;
        }

        std::shared_ptr<World> world;
        Computer own;
    };

    std::shared_ptr<World> world_ = std::make_shared<World>();
};

}  // namespace qd::race
