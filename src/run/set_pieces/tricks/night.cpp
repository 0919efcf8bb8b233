#include "run/set_pieces/tricks/night.hpp"

#include <algorithm>

namespace qd::run {
namespace {

constexpr Seconds kLanternEvery{7.0};
/// Of typing at the player's own speed.
constexpr Seconds kTimeToFullGlow{6.0};
constexpr Seconds kGlowFades{9.0};
constexpr double kGlowAfterSlip = 0.55;

}  // namespace

Night::Night(const Parts& parts)
    : SetPieceRule{parts}, lanterns_{parts, {.kind = SetPiece::Night, .every = kLanternEvery}} {}

void Night::step(const Moment& moment) {
    ownSpeed_ = moment.ownSpeed;
    glow_ = approach(glow_, 0.0, kTick, kGlowFades);
    lanterns_.follow();
}

void Night::onLetter(const typing::LetterTyped& /*letter*/) {
    ++fireflies_;
    glow_ = std::min(1.0, glow_ + Chars{1.0} / ownSpeed_ / kTimeToFullGlow);
}

void Night::onWord(const typing::WordTyped& word) {
    lanterns_.play(word.word, word.clean, kLanternHeight);
}

void Night::onSlip() {
    glow_ *= kGlowAfterSlip;
}

KindName Night::tokenOf(WordNumber word) const {
    return {lanterns_.waitsOn(word) ? "lantern" : ""};
}

}  // namespace qd::run
