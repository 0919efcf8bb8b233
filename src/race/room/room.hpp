#pragma once

#include <functional>
#include <memory>

#include "core/guarded.hpp"
#include "race/room/guest.hpp"
#include "race/room/host.hpp"

namespace qd::race {

/// A room that this game hosts or has joined. Its calls are for the update thread, and none waits
/// for the network: a thread of its own does the talking.
class Room {
public:
    /// Joins the room at `address`.
    Room(Network& network, Address address, Hello hello,
         std::shared_ptr<const typing::BlockList> blocked);
    /// Hosts one. With a postbox, it answers those who look for rooms.
    Room(Network& network, std::unique_ptr<Door> door, std::unique_ptr<Postbox> postbox,
         HostSetup setup, Entrant entrant);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    /// A host waits a moment for its goodbyes to arrive.
    ~Room();

    RoomView view();
    /// Since the Go of that race.
    Seconds clockOf(const Call& call);

    void press(RaceNumber race, const Key& key);
    void reach(RaceNumber race, Micros time, bool givesUp);
    void tellSpeed(std::optional<Wpm> usual);
    /// Nothing happens unless this game is the host.
    void order(std::function<void(Host&)> work);

private:
    /// What the two threads share.
    struct Desk {
        RoomView view;
        std::optional<Keys> keys;
        std::optional<NewSpeed> speed;
        std::vector<std::function<void(Host&)>> orders;

        Keys& keysOf(RaceNumber race);
    };

    // The rest is the network thread's.
    void work();
    void dial(Seconds now);
    void sendKeys(const Keys& keys);

    Network& network_;
    Address address_;
    Seconds openedAt_ = network_.now();
    Seconds dialledAt_ = Seconds::min();
    Seconds keysSentAt_{};
    Guest guest_;
    std::optional<Host> host_;
    std::unique_ptr<Postbox> postbox_;
    Allowance answers_{100.0, 100.0};
    Guarded<Desk> desk_;
    std::unique_ptr<Resource> attendant_;
};

/// The racers of a room's call. It goes on without a host who has gone.
std::unique_ptr<Field> fieldOf(std::shared_ptr<Room> room, std::shared_ptr<const Call> call);

}  // namespace qd::race
