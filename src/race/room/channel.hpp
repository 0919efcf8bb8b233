#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "race/room/messages.hpp"

namespace qd::race {

/// In bytes. A host's longest is a call with a thousand words.
inline constexpr std::size_t kLongestFromGuest = 2048;
inline constexpr std::size_t kLongestFromHost = 300'000;
inline constexpr Seconds kLongestSilence = 10s;

/// Allows so many things a second, and a burst of those that were not used.
class Allowance {
public:
    Allowance(double perSecond, double burst) : perSecond_{perSecond}, burst_{burst} {}

    bool take(Seconds now) {
        left_ = std::min(burst_, left_ + perSecond_ * (now - std::exchange(at_, now)).count());
        const bool allowed = left_ >= 1.0;
        left_ -= allowed ? 1.0 : 0.0;
        return allowed;
    }

private:
    double perSecond_;
    double burst_;
    double left_ = burst_;
    Seconds at_{};
};

/// Letters over a wire. It breaks for good if the other end is silent, reads too slowly, or sends
/// a letter that is malformed, too long or one too many.
class Channel {
public:
    Channel(std::unique_ptr<Wire> wire, std::size_t longest, Seconds now)
        : wire_{std::move(wire)}, longest_{longest}, heardAt_{now} {}

    std::vector<Letter> receive(Seconds now);
    void send(const Letter& letter) { sendEncoded(encode(letter)); }
    void sendEncoded(const std::string& line);

    void cut() { broken_ = true; }
    bool isBroken() const { return broken_; }
    /// Whether earlier letters are still waiting for the wire.
    bool isBackedUp() const { return !unsent_.empty(); }
    Computer otherEnd() const { return wire_->otherEnd(); }

private:
    std::unique_ptr<Wire> wire_;
    std::size_t longest_;
    Seconds heardAt_;
    /// The burst is what a game sends in the longest silence.
    Allowance letters_{40.0, 400.0};
    std::string unread_;
    std::string unsent_;
    bool broken_ = false;
};

/// The two ends of a wire within one thread.
std::pair<std::unique_ptr<Wire>, std::unique_ptr<Wire>> shortWire();

}  // namespace qd::race
