#pragma once

#include <memory>
#include <optional>

#include "race/room/channel.hpp"

namespace qd::race {

/// What a game knows of its room. All of it has been checked, and screened for children.
struct RoomView {
    /// Null until the host has let it in.
    std::shared_ptr<const Lobby> lobby;
    /// The latest race's. Null before the first.
    std::shared_ptr<const Call> call;
    std::shared_ptr<const Standings> standings;
    /// The last result, which stays when the next race is called.
    std::shared_ptr<const Progress> result;
    /// What to add to this computer's clock to get the host's.
    Seconds hostAhead{};
    /// Why it is out of the room, once it is.
    std::optional<Parting> parting;
};

/// One game's side of a room.
class Guest {
public:
    Guest(Hello hello, std::shared_ptr<const typing::BlockList> blocked)
        : hello_{std::move(hello)}, blocked_{std::move(blocked)} {}

    void connect(std::unique_ptr<Wire> wire, Seconds now);
    bool isConnected() const { return channel_.has_value(); }
    void work(Seconds now);
    void send(const Letter& letter);
    void part(Parting why);
    const RoomView& view() const { return view_; }

private:
    /// Each returns false for a letter that no honest host sends.
    bool hear(const Pong& pong, Seconds now);
    bool hear(Lobby lobby);
    bool hear(Call call);
    bool hear(Progress progress);
    bool screen(std::vector<Racer>& racers, std::optional<std::size_t> own) const;

    Hello hello_;
    std::shared_ptr<const typing::BlockList> blocked_;
    std::optional<Channel> channel_;
    Seconds pingedAt_{};
    Seconds quickestTrip_ = Seconds::max();
    RoomView view_;
};

}  // namespace qd::race
