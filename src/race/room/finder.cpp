#include "race/room/finder.hpp"

namespace qd::race {
namespace {

constexpr Seconds kAskEvery = 1s;
constexpr Seconds kRoomForgotten = 4s;
constexpr std::size_t kMostRooms = 40;
constexpr int kDatagramsAtOnce = 16;
/// A question is padded to this many bytes, and no answer is longer, so that nobody can use a
/// host to multiply what they send.
constexpr std::size_t kDatagramSize = 200;

template <typename Kind>
std::optional<Kind> letterIn(const Datagram& datagram) {
    const auto letter =
        datagram.bytes.size() <= kDatagramSize ? decode(datagram.bytes) : std::nullopt;
    const Kind* wanted = letter ? std::get_if<Kind>(&*letter) : nullptr;
    return wanted != nullptr ? std::optional{*wanted} : std::nullopt;
}

}  // namespace

bool Finder::update() {
    if (!postbox_) {
        return false;
    }
    const Seconds now = network_.now();
    bool heard = false;
    if (now >= askedAt_ + kAskEvery) {
        askedAt_ = now;
        std::string question = encode(Seek{});
        question.resize(kDatagramSize, ' ');
        postbox_->send({{Computer::Everyone}, question});
    }
    for (int count = 0; count < kDatagramsAtOnce; ++count) {
        const auto datagram = postbox_->receive();
        if (!datagram) {
            break;
        }
        if (auto notice = letterIn<Notice>(*datagram)) {
            const Address address{datagram->other.computer, notice->port};
            notice->room = screened(Racer{notice->room}, *blocked_).name;
            notice->racers = std::min(notice->racers, kMostRacers);
            if (rooms_.size() < kMostRooms || rooms_.contains(address)) {
                rooms_[address] = {*notice, now};
                heard = true;
            }
        }
    }
    const auto forgotten = std::erase_if(
        rooms_, [now](const auto& room) { return now > room.second.heardAt + kRoomForgotten; });
    return heard || forgotten > 0;
}

void answerSeekers(Postbox& postbox, const Notice& notice, Allowance& answers, Seconds now) {
    for (int count = 0; count < kDatagramsAtOnce; ++count) {
        const auto datagram = postbox.receive();
        if (!datagram) {
            return;
        }
        if (datagram->bytes.size() == kDatagramSize && answers.take(now) &&
            letterIn<Seek>(*datagram)) {
            postbox.send({datagram->other, encode(notice)});
        }
    }
}

}  // namespace qd::race
