#pragma once

#include <map>
#include <memory>

#include "race/room/channel.hpp"

namespace qd::race {

struct FoundRoom {
    Notice notice;
    Seconds heardAt{};
};

/// Asks the local network for its rooms, for as long as it lives.
class Finder {
public:
    Finder(Network& network, std::shared_ptr<const typing::BlockList> blocked)
        : network_{network},
          blocked_{std::move(blocked)},
          postbox_{network.openPostbox(Port::Any)} {}

    /// It never waits. Returns whether the rooms may have changed.
    bool update();
    /// Their names are screened.
    const std::map<Address, FoundRoom>& rooms() const { return rooms_; }

private:
    Network& network_;
    std::shared_ptr<const typing::BlockList> blocked_;
    std::unique_ptr<Postbox> postbox_;
    Seconds askedAt_ = Seconds::min();
    std::map<Address, FoundRoom> rooms_;
};

/// The host's side.
void answerSeekers(Postbox& postbox, const Notice& notice, Allowance& answers, Seconds now);

}  // namespace qd::race
