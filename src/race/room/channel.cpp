#include "race/room/channel.hpp"

#include <utility>

namespace qd::race {
namespace {

constexpr std::size_t kMostUnsent = 2 * kLongestFromHost;

class ShortWire final : public Wire {
public:
    ShortWire(std::shared_ptr<std::string> in, std::shared_ptr<std::string> out)
        : in_{std::move(in)}, out_{std::move(out)} {}

    bool receive(std::string& bytes) override {
        bytes += std::exchange(*in_, {});
        return in_.use_count() > 1;
    }
    bool send(std::string& bytes) override {
        *out_ += std::exchange(bytes, {});
        return true;
    }
    Computer otherEnd() const override { return Computer::Any; }

private:
    std::shared_ptr<std::string> in_;
    std::shared_ptr<std::string> out_;
};

}  // namespace

std::vector<Letter> Channel::receive(Seconds now) {
    std::vector<Letter> letters;
    if (broken_) {
        return letters;
    }
    // What came before a cut is still read, since it may be the result.
    const bool isWhole = wire_->receive(unread_);
    std::size_t from = 0;
    for (std::size_t end = unread_.find('\n'); end != std::string::npos && !broken_;
         end = unread_.find('\n', from)) {
        auto letter = end - from <= longest_ && letters_.take(now)
                          ? decode(std::string_view{unread_}.substr(from, end - from))
                          : std::nullopt;
        broken_ = !letter;
        if (letter) {
            letters.push_back(std::move(*letter));
        }
        from = end + 1;
        heardAt_ = now;
    }
    unread_.erase(0, from);
    // The host's own game is silent only when the host itself has slept.
    const bool isSilent = now > heardAt_ + kLongestSilence && otherEnd() != Computer::Any;
    broken_ = broken_ || !isWhole || unread_.size() > longest_ || isSilent;
    sendEncoded({});
    return letters;
}

void Channel::sendEncoded(const std::string& line) {
    unsent_ += line;
    if (!broken_ && !unsent_.empty() && !wire_->send(unsent_)) {
        // The next read finds the cut.
        unsent_.clear();
    }
    broken_ = broken_ || unsent_.size() > kMostUnsent;
}

std::pair<std::unique_ptr<Wire>, std::unique_ptr<Wire>> shortWire() {
    const auto there = std::make_shared<std::string>();
    const auto back = std::make_shared<std::string>();
    return {std::make_unique<ShortWire>(there, back), std::make_unique<ShortWire>(back, there)};
}

}  // namespace qd::race
