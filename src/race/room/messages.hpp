#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "race/field.hpp"
#include "race/room/network.hpp"

// docs/contributing/race-protocol.md describes these. A change to any of them, or to what a key
// does in a race, needs a new `kProtocol`.
namespace qd::race {

enum class Protocol : std::uint16_t {};
inline constexpr Protocol kProtocol{1};

/// Counts a room's races, from 1.
enum class RaceNumber : std::uint32_t {};

// From a guest.

/// Of a `Hello` in another protocol, only this is read.
struct Stranger {
    Protocol protocol{};
};
struct Hello {
    Protocol protocol = kProtocol;
    Text code;
    Entrant entrant;
    /// As in a `Ping`.
    Seconds sent{};
};
struct Ping {
    /// On the guest's clock.
    Seconds sent{};
};
/// After a race.
struct NewSpeed {
    std::optional<Wpm> usual;
};
struct Keys {
    RaceNumber race{};
    std::vector<Key> keys;
    /// No key from before this is still to come.
    Micros upTo{};
    bool givesUp = false;
};

// From the host.

enum class Parting : std::uint8_t {
    OtherVersion,
    WrongCode,
    Full,
    Removed,
    Closed,
    // A guest finds these for itself.
    Unreachable,
    Lost,
    UnfitWords
};
constexpr auto namesOf(Parting /*tag*/) {
    return std::array{"version"sv, "code"sv,        "full"sv, "removed"sv,
                      "closed"sv,  "unreachable"sv, "lost"sv, "unfit"sv};
}

struct Goodbye {
    Parting why{};
};
struct Pong {
    Seconds sent{};
    /// On the host's clock.
    Seconds answered{};
};
struct Lobby {
    Text room;
    /// Without a host who watches.
    std::vector<Racer> racers;
    std::optional<std::size_t> own;
    Text list;
    bool handicap = false;
};
struct Call {
    RaceNumber race{};
    /// On the host's clock.
    Seconds go{};
    Start start;
};
struct Progress {
    RaceNumber race{};
    Standings standings;
};

// By UDP.

struct Seek {};
struct Notice {
    Protocol protocol = kProtocol;
    Text room;
    Port port{};
    std::size_t racers{};
};

using Letter = std::variant<Hello, Stranger, Ping, NewSpeed, Keys, Goodbye, Pong, Lobby, Call,
                            Progress, Seek, Notice>;

/// One line of JSON, with its end.
std::string encode(const Letter& letter);
/// None unless it is well formed, with every number and text within its bounds.
std::optional<Letter> decode(std::string_view line);

}  // namespace qd::race
