#pragma once

#include <cstdint>
#include <utility>

#include "run/set_pieces/rule.hpp"

namespace qd::run {

/// A locked door at the end of a calm part. Its word opens a Prism puzzle, which opens a vault of
/// rings. Whoever leaves the puzzle goes on by a hatch.
class PrismDoor final : public SetPieceRule {
public:
    enum class Lock : std::uint8_t { Shut, Puzzling, Open, Bypassed };
    struct Door {
        WordNumber word{};
        /// Of its middle. It moves until its word is built.
        Px distance;
        Lock lock{};
    };
    static constexpr Px kVaultLength = 3000_px;

    using SetPieceRule::SetPieceRule;

    void step(const Moment& moment) override;
    void onWord(const typing::WordTyped& word) override;
    bool takePuzzleRequest() override { return std::exchange(asks_, false); }
    void onPuzzleLeft(bool solved) override;
    std::optional<std::size_t> wordsInSight() const override;
    KindName tokenOf(WordNumber word) const override;

    /// The one that is coming, or else the last.
    const std::optional<Door>& door() const { return door_; }

private:
    bool isShut() const { return door_ && door_->lock == Lock::Shut; }
    void findDoor();
    void fillVault();

    std::optional<Door> door_;
    bool asks_ = false;
};

}  // namespace qd::run
