#include "run/set_pieces/tricks/code_gates.hpp"

#include <algorithm>

namespace qd::run {
namespace {

constexpr Seconds kGateKeyEvery{6.0};
/// The marker's share of its pace while the caret is in a code.
constexpr double kDigitPace = 0.45;

bool isGateCode(const Text& text) {
    return std::ranges::all_of(text, [](char32_t key) { return key >= U'0' && key <= U'9'; });
}

}  // namespace

CodeGates::CodeGates(const Parts& parts)
    : SetPieceRule{parts},
      keys_{parts, {.kind = SetPiece::Gates, .every = kGateKeyEvery, .obstacle = kObstacle}} {}

void CodeGates::step(const Moment& moment) {
    keys_.follow();
    if (moment.isOn && moment.isTimed &&
        isGateCode(run().course[run().matcher.current()].plan.text)) {
        run().pace.shift(-(run().pace.now() * kTick) * (1.0 - kDigitPace));
    }
}

void CodeGates::onWord(const typing::WordTyped& word) {
    std::erase_if(run().world.obstacles, [&word](const world::Obstacle& obstacle) {
        return obstacle.word == word.word && obstacle.spec->kind.text == kObstacle;
    });
    keys_.play(word.word, isFlawless(word), kKeyHeight);
}

KindName CodeGates::tokenOf(WordNumber word) const {
    return {keys_.waitsOn(word) ? "key" : ""};
}

}  // namespace qd::run
