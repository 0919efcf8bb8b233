#pragma once

#include <algorithm>
#include <vector>

#include "run/set_pieces/rides/ride_rule.hpp"

namespace qd::run::rides {

/// What is on the press's bed: up to three copies of one word.
struct Proof {
    static constexpr std::size_t kCopies = 3;

    Text word;
    /// Whether each copy was clean.
    std::vector<bool> copies;

    bool isFull() const { return copies.size() == kCopies; }
    bool isPoster() const { return isFull() && std::ranges::count(copies, false) == 0; }
};

/// Each word is stamped, and three clean copies make a poster. Posters fill a bundle by the time
/// that they took, and a full bundle is a success.
class PressRule final : public RideRule {
public:
    explicit PressRule(const Parts& parts) : RideRule{parts, SetPiece::Press} {}

    const Proof& proof() const { return proof_; }
    int stamps() const { return stamps_; }
    /// From 0 to 1.
    double bundleShare() const { return bundle_ / kTimeABundle; }

    void onWord(const typing::WordTyped& word) override {
        if (proof_.isFull() || proof_.word != word.text) {
            proof_ = {.word = word.text};
            proofWorth_ = 0s;
        }
        ++stamps_;
        proof_.copies.push_back(isFlawless(word));
        proofWorth_ += worthOf(run().course, word.word);
        bundle_ += proof_.isPoster() ? proofWorth_ : 0s;
        while (bundle_ >= kTimeABundle) {
            bundle_ -= kTimeABundle;
            play(true);
        }
    }

private:
    /// About one poster at 15 wpm.
    static constexpr Seconds kTimeABundle{9.0};

    Proof proof_;
    Seconds proofWorth_{};
    Seconds bundle_{};
    int stamps_{};
};

}  // namespace qd::run::rides
