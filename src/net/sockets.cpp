#include "net/sockets.hpp"

#include <SFML/Network/IpAddress.hpp>
#include <SFML/Network/TcpListener.hpp>
#include <SFML/Network/TcpSocket.hpp>
#include <SFML/Network/UdpSocket.hpp>
#include <SFML/System/Time.hpp>
#include <array>
#include <atomic>
#include <thread>
#include <utility>

namespace qd::net {
namespace {

using race::Address;
using race::Computer;
using race::Port;
using Status = sf::Socket::Status;
/// It is optional from SFML 3 on.
using FoundAddress = decltype(sf::IpAddress::getLocalAddress());

constexpr auto kRest = 8ms;
/// In bytes, at one call.
constexpr std::size_t kMostRead = 16'384;

sf::IpAddress ipOf(Computer computer) {
    return sf::IpAddress{static_cast<std::uint32_t>(computer)};
}

Computer computerOf(const std::optional<sf::IpAddress>& address) {
    return Computer{address ? address->toInteger() : 0};
}

class SocketWire final : public race::Wire {
public:
    sf::TcpSocket socket;

    void begin() {
        socket.setBlocking(false);
        otherEnd_ = computerOf(socket.getRemoteAddress());
    }

    bool receive(std::string& bytes) override {
        std::size_t count = 0;
        const Status status = socket.receive(buffer_.data(), buffer_.size(), count);
        bytes.append(buffer_.data(), count);
        return isWhole(status);
    }

    bool send(std::string& bytes) override {
        std::size_t count = 0;
        const Status status = socket.send(bytes.data(), bytes.size(), count);
        bytes.erase(0, count);
        return isWhole(status);
    }

    Computer otherEnd() const override { return otherEnd_; }

private:
    static bool isWhole(Status status) {
        return status != Status::Disconnected && status != Status::Error;
    }

    Computer otherEnd_{};
    std::array<char, kMostRead> buffer_{};
};

class SocketDoor final : public race::Door {
public:
    sf::TcpListener listener;

    std::unique_ptr<race::Wire> accept() override {
        if (listener.accept(next_->socket) != Status::Done) {
            return nullptr;
        }
        next_->begin();
        return std::exchange(next_, std::make_unique<SocketWire>());
    }

    Port port() const override { return Port{listener.getLocalPort()}; }

private:
    std::unique_ptr<SocketWire> next_ = std::make_unique<SocketWire>();
};

class SocketPostbox final : public race::Postbox {
public:
    sf::UdpSocket socket;

    void send(const race::Datagram& datagram) override {
        // Any datagram may be lost, so one that cannot be sent is no different.
        std::ignore =
            socket.send(datagram.bytes.data(), datagram.bytes.size(), ipOf(datagram.other.computer),
                        static_cast<std::uint16_t>(datagram.other.port));
    }

    std::optional<race::Datagram> receive() override {
        std::size_t count = 0;
        FoundAddress sender;
        std::uint16_t port = 0;
        if (socket.receive(buffer_.data(), buffer_.size(), count, sender, port) != Status::Done) {
            return std::nullopt;
        }
        return race::Datagram{{computerOf(sender), Port{port}}, {buffer_.data(), count}};
    }

private:
    std::array<char, kMostRead> buffer_{};
};

class NetworkThread final : public race::Resource {
public:
    explicit NetworkThread(std::function<void()> work)
        : thread_{[this, work = std::move(work)] {
              for (; !stops_; std::this_thread::sleep_for(kRest)) {
                  work();
              }
          }} {}
    NetworkThread(const NetworkThread&) = delete;
    NetworkThread& operator=(const NetworkThread&) = delete;
    ~NetworkThread() override {
        stops_ = true;
        thread_.join();
    }

private:
    std::atomic<bool> stops_ = false;
    std::thread thread_;
};

class SystemNetwork final : public race::Network {
public:
    std::unique_ptr<race::Door> listen(Address address) override {
        auto door = std::make_unique<SocketDoor>();
        door->listener.setBlocking(false);
        const Status status =
            door->listener.listen(static_cast<std::uint16_t>(address.port), ipOf(address.computer));
        return status == Status::Done ? std::move(door) : nullptr;
    }

    std::unique_ptr<race::Wire> connect(Address address) override {
        auto wire = std::make_unique<SocketWire>();
        if (wire->socket.connect(ipOf(address.computer), static_cast<std::uint16_t>(address.port),
                                 sf::seconds(1.0F)) != Status::Done) {
            return nullptr;
        }
        wire->begin();
        return wire;
    }

    std::unique_ptr<race::Postbox> openPostbox(Port port) override {
        auto postbox = std::make_unique<SocketPostbox>();
        postbox->socket.setBlocking(false);
        const Status status = postbox->socket.bind(static_cast<std::uint16_t>(port));
        return status == Status::Done ? std::move(postbox) : nullptr;
    }

    Computer ownComputer() const override { return computerOf(sf::IpAddress::getLocalAddress()); }
    Seconds now() const override { return std::chrono::steady_clock::now() - start_; }
    void rest() override { std::this_thread::sleep_for(kRest); }

    std::unique_ptr<race::Resource> attend(std::function<void()> work) override {
        return std::make_unique<NetworkThread>(std::move(work));
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

std::unique_ptr<race::Network> systemNetwork() {
    return std::make_unique<SystemNetwork>();
}

}  // namespace qd::net
