#include "run/set_pieces/tricks/prism_door.hpp"

#include <algorithm>

namespace qd::run {
namespace {

/// From where he waits.
constexpr Px kDoorAhead = 250_px;
constexpr int kVaultColumns = 28;
constexpr Px kVaultPorch = 200_px;

}  // namespace

void PrismDoor::step(const Moment& /*moment*/) {
    // The run has gone on with no screen to show the puzzle.
    onPuzzleLeft(false);
    if (!door_ || run().world.player.distance() > door_->distance + kVaultLength * 1.3) {
        findDoor();
    }
    if (isShut()) {
        door_->distance = run().course[door_->word].takeOff + kDoorAhead;
    }
}

void PrismDoor::findDoor() {
    auto& words = run().course.words();
    for (WordNumber word = run().matcher.current(); !isShut() && words.has(word + 1); ++word) {
        const PlannedWord& plan = words[word].plan;
        if (plan.setPiece() == SetPiece::Door && plan.part->line.section == Section::Calm &&
            words[word + 1].plan.part != plan.part) {
            door_ = {.word = word};
            words[word].bars = true;
        }
    }
}

void PrismDoor::onWord(const typing::WordTyped& word) {
    if (isShut() && door_->word == word.word) {
        door_->lock = Lock::Puzzling;
        // The puzzle's orders may need any letter.
        asks_ = !run().setup.rules.ownWordsOnly;
        if (!asks_) {
            onPuzzleLeft(true);
        }
    }
}

void PrismDoor::onPuzzleLeft(bool solved) {
    if (!door_ || door_->lock != Lock::Puzzling) {
        return;
    }
    door_->lock = solved ? Lock::Open : Lock::Bypassed;
    if (solved) {
        fillVault();
    }
    run().events.emplace_back(
        SetPiecePlayed{SetPiece::Door, solved, run().world.placeOf({door_->distance, 250_px})});
}

void PrismDoor::fillVault() {
    for (int column = 0; column < kVaultColumns; ++column) {
        const Px distance =
            door_->distance + mix(kVaultPorch, kVaultLength, 1.0 * column / kVaultColumns);
        for (const Px height : {26_px, 66_px}) {
            run().world.pickups.push_back({.spot = {distance, height}});
        }
    }
}

// With nothing to read beyond the door, fingers stop there and do not type on into the puzzle.
std::optional<std::size_t> PrismDoor::wordsInSight() const {
    if (!isShut()) {
        return std::nullopt;
    }
    const WordNumber current = std::min(run().matcher.current(), door_->word);
    return static_cast<std::size_t>(door_->word) - static_cast<std::size_t>(current);
}

KindName PrismDoor::tokenOf(WordNumber word) const {
    return {isShut() && door_->word == word ? "door" : ""};
}

}  // namespace qd::run
