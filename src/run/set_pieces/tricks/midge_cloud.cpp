#include "run/set_pieces/tricks/midge_cloud.hpp"

#include <algorithm>

namespace qd::run {
namespace {

/// Of clean typing at the player's own speed.
constexpr Seconds kTimeToBurstCloud{6.0};
/// A word with a slip undoes this many clean ones.
constexpr double kWordsUndoneBySlip = 1.5;
constexpr Rings kRingsInCloud{5};

}  // namespace

void MidgeCloud::onWord(const typing::WordTyped& word) {
    const double share =
        Chars{static_cast<double>(word.text.size() + 1)} / ownSpeed_ / kTimeToBurstCloud;
    left_ = word.clean ? left_ - share : std::min(1.0, left_ + share * kWordsUndoneBySlip);
    // What is over counts against the next, or a slow typist would waste most of a word on each.
    while (left_ <= 0.0) {
        left_ += 1.0;
        ++burst_;
        const Vec2 place = run().world.placeOf({run().world.player.distance() + 520_px, 260_px});
        run().tally.payRings(kRingsInCloud, place, run().events);
        run().events.emplace_back(SetPiecePlayed{SetPiece::Swarm, true, place});
    }
}

}  // namespace qd::run
