#pragma once

#include <algorithm>

#include "run/set_pieces/rides/stations.hpp"

namespace qd::run::rides {

/// The snowball grows with clean words and shrinks with slips. A big one flattens the snowmen.
class SnowballRule final : public StationRule {
public:
    explicit SnowballRule(const Parts& parts) : StationRule{parts, SetPiece::Snowball, 6s} {}

    /// From 0 to 1.
    double size() const { return size_; }
    bool isBig() const { return size_ >= kBig; }

    void step(const Moment& moment) override {
        StationRule::step(moment);
        const Px front = run().world.player.distance() + kReach;
        for (const Station& station : stations()) {
            if (station.distance && front >= *station.distance) {
                settle(station.word, isBig());
            }
        }
    }
    void onWord(const typing::WordTyped& word) override {
        grow(isFlawless(word) ? growthFor(worthOf(run().course, word.word)) : 0.0);
    }
    void onSlip() override { grow(-kWordsASlip * growthFor(worthOfCurrent())); }
    void onCrash() override { grow(-kBig); }

private:
    static constexpr double kBig = 0.55;
    static constexpr Px kReach = 50_px;
    /// So it shrinks for a typist who slips in more than about one word in three.
    static constexpr double kWordsASlip = 2.0;

    /// It takes about twelve seconds to grow, but every word shows and none is the whole of it.
    static double growthFor(Seconds worth) { return std::clamp(worth / 12s, 0.05, 0.25); }
    void grow(double by) { size_ = std::clamp(size_ + by, 0.0, 1.0); }

    double size_{};
};

}  // namespace qd::run::rides
