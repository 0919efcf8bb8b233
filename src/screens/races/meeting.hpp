#pragma once

#include <memory>

#include "race/room/room.hpp"
#include "screens/races/racing.hpp"

namespace qd::screens::races {

/// What the screens of one room share. The room closes with the last of them.
class Meeting : public std::enable_shared_from_this<Meeting> {
public:
    /// Hosts or joins, as the request says. Throws `BadInput` if there is no port to host on.
    Meeting(Context& context, game::RunRequest asked);

    bool isHost() const { return request.race.host.has_value(); }
    race::Room& room() { return *room_; }
    /// What a guest types to find the host.
    race::Address address() const { return address_; }
    bool hasRaced() const { return entered_ != nullptr; }

    // For the host.

    /// After a change to `request`.
    void announceTerms();
    /// Throws `BadInput` if the words are unusable, or there is nobody to race.
    void callRace();
    /// The code, for latecomers to read from the host's screen. Empty for a guest.
    Text invitation() const;

    /// The screen of a race that has been called since the last time, or null.
    std::unique_ptr<Screen> enterNewRace();
    /// Null unless a race is under way.
    std::unique_ptr<Screen> watchRace();
    /// Null unless the latest race has ended.
    std::unique_ptr<Screen> lastResult();
    /// After a race or a change of list, on which the player's usual speed depends.
    void refreshSpeed();

    /// The host's choices for the next race.
    game::RunRequest request;

private:
    race::Terms terms() const;
    void host();

    Context& context_;
    /// As the host knows the player.
    race::Entrant entrant_;
    race::Address address_;
    std::shared_ptr<race::Room> room_;
    std::shared_ptr<const race::Call> entered_;
};

/// Throws `BadInput`.
[[noreturn]] void refuseEmptyRoom();
/// For a player who has been put out of a room, or was never let in.
Message explain(race::Parting why);

/// A racer's screen. `meeting` is null for a race on this computer alone.
std::unique_ptr<Screen> openRun(Context& context, const game::RunRequest& request,
                                const race::Entrant& entrant, Racing racing,
                                std::shared_ptr<Meeting> meeting,
                                std::optional<std::size_t> cup = std::nullopt);
/// The whole field at once, for a projector.
std::unique_ptr<Screen> openWatch(Context& context, Racing racing,
                                  std::shared_ptr<Meeting> meeting);

struct Outcome {
    game::RunRequest request;
    race::Start start;
    race::Standings standings;
    std::shared_ptr<Meeting> meeting;
    /// The cup that was at stake, and whether this race won it for the first time.
    std::optional<std::size_t> cup;
    bool isNewCup = false;
};
std::unique_ptr<Screen> openPodium(Context& context, Outcome outcome);

/// With `byFlags`, a join that is refused ends the program.
std::unique_ptr<Screen> openLobby(Context& context, const game::RunRequest& request, bool byFlags);
/// The rooms of the local network.
std::unique_ptr<Screen> openRooms(Context& context, const game::RunRequest& request);
std::unique_ptr<Screen> askCode(Context& context, game::RunRequest request, bool byFlags);

}  // namespace qd::screens::races
