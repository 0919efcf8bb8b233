#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/units.hpp"

// What a room needs of a network. Only `connect` and `rest` ever wait.
namespace qd::race {

/// An IPv4 address, with its first number in the highest byte.
enum class Computer : std::uint32_t {
    Any = 0,
    Own = 0x7F000001,
    Everyone = 0xFFFFFFFF,
};
enum class Port : std::uint16_t { Any = 0, Last = 0xFFFF };

/// For rooms, by TCP, and for finding them, by UDP.
inline constexpr Port kUsualPort{47815};

struct Address {
    Computer computer{};
    Port port = kUsualPort;

    auto operator<=>(const Address&) const = default;
};

/// `192.168.1.20:47815`, where `localhost` may stand for the computer, and either half may be left
/// out. Names are not looked up, since that would ask beyond the room.
std::optional<Address> addressFrom(std::string_view text);
/// Without the port, if it is the usual one.
std::string textOf(Address address);

class Resource {
public:
    Resource() = default;
    Resource(const Resource&) = delete;
    Resource& operator=(const Resource&) = delete;
    virtual ~Resource() = default;
};

/// A stream of bytes to one other game.
class Wire : public Resource {
public:
    /// Appends some of what has come. Returns false once it is cut.
    virtual bool receive(std::string& bytes) = 0;
    /// Takes what it can from the front. Returns false once it is cut.
    virtual bool send(std::string& bytes) = 0;
    virtual Computer otherEnd() const = 0;
};

class Door : public Resource {
public:
    /// Null if nobody is there.
    virtual std::unique_ptr<Wire> accept() = 0;
    virtual Port port() const = 0;
};

struct Datagram {
    /// Whom it is to, or from.
    Address other;
    std::string bytes;
};

class Postbox : public Resource {
public:
    virtual void send(const Datagram& datagram) = 0;
    virtual std::optional<Datagram> receive() = 0;
};

class Network : public Resource {
public:
    // Each is null if it fails.
    virtual std::unique_ptr<Door> listen(Address address) = 0;
    /// Waits for a second at most.
    virtual std::unique_ptr<Wire> connect(Address address) = 0;
    virtual std::unique_ptr<Postbox> openPostbox(Port port) = 0;

    /// As others on the local network know this computer.
    virtual Computer ownComputer() const = 0;
    /// For any thread.
    virtual Seconds now() const = 0;
    /// For a few milliseconds.
    virtual void rest() = 0;
    /// Calls `work` over and over, with a rest between, until the result is destroyed. The update
    /// thread is not needed for it, so a window that is being dragged holds nobody up.
    virtual std::unique_ptr<Resource> attend(std::function<void()> work) = 0;
};

}  // namespace qd::race
