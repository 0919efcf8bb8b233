#pragma once

#include "run/set_pieces/rule.hpp"

namespace qd::run {

/// Clean words thin a cloud of midges until it bursts, and another gathers. A slip lets some back.
class MidgeCloud final : public SetPieceRule {
public:
    using SetPieceRule::SetPieceRule;

    void step(const Moment& moment) override { ownSpeed_ = moment.ownSpeed; }
    void onWord(const typing::WordTyped& word) override;

    /// The share of the present cloud that is left: more than 0, and at most 1.
    double left() const { return left_; }
    std::size_t burst() const { return burst_; }

private:
    CharRate ownSpeed_ = run().pace.suits();
    double left_ = 1.0;
    std::size_t burst_{};
};

}  // namespace qd::run
