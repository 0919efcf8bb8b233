#include "run/set_pieces/tricks/finale.hpp"

#include <algorithm>
#include <memory>

namespace qd::run {
namespace {

constexpr Seconds kMachineEvery{4.5};
constexpr Seconds kPowerLasts{14.0};
/// A clean word gives back this many times what it took to type.
constexpr double kCleanWordPower = 1.25;
constexpr Seconds kBetweenBlasts{0.7};
constexpr Px kMachineHeart = 140_px;

/// Or the end of the parts, if it has none.
const ActPart* superPartOf(const Act& act) {
    return std::to_address(std::ranges::find_if(
        act.parts, [](const ActPart& part) { return part.line.section == Section::Super; }));
}

MarkedWords::Spacing emeraldSpacing(const Act& act) {
    const auto gathers = [super = superPartOf(act)](const ActPart& part) { return &part < super; };
    Seconds time{};
    for (const ActPart& part : act.parts) {
        time += gathers(part) && part.setPiece == SetPiece::Finale ? part.line.length : 0s;
    }
    return {.kind = SetPiece::Finale, .every = time / kAllEmeralds, .takesPart = gathers};
}

MarkedWords::Spacing machineSpacing(const Act& act) {
    return {.kind = SetPiece::Finale,
            .every = kMachineEvery,
            .takesPart = [super = superPartOf(act)](const ActPart& part) { return &part > super; }};
}

}  // namespace

Finale::Finale(const Parts& parts)
    : SetPieceRule{parts},
      emeralds_{parts, emeraldSpacing(*parts.setup.act)},
      machines_{parts, machineSpacing(*parts.setup.act)} {}

void Finale::step(const Moment& moment) {
    ownSpeed_ = moment.ownSpeed;
    sinceBlast_ += kTick;
    emeralds_.follow();
    machines_.follow();
    if (begun_ && run().super.isOn()) {
        power_ = std::max(0.0, power_ - (moment.isTimed ? kTick / kPowerLasts : 0.0));
        run().super.feed(power_);
    }
}

void Finale::onWord(const typing::WordTyped& word) {
    if (run().course[word.word].plan.superPhrase) {
        begun_ = true;
        power_ = 1.0;
        run().super.bestow();
    } else if (begun_) {
        rampage(word);
    } else {
        gather(word.word);
    }
}

void Finale::gather(WordNumber word) {
    const auto& words = run().course.words();
    // A very slow typist has had fewer than seven words.
    const bool isLastChance = words.has(word + 1) && words[word + 1].plan.superPhrase;
    const int found = emeralds_.settle(word, true) != nullptr ? 1 : 0;
    const int held =
        std::min(kAllEmeralds, isLastChance ? kAllEmeralds : run().tally.emeralds + found);
    if (isLastChance) {
        run().super.reserve();
    }
    while (run().tally.emeralds < held) {
        run().tally.winEmerald(run().world.placeOf({words[word].takeOff, kEmeraldHeight}),
                               run().events);
    }
}

void Finale::rampage(const typing::WordTyped& word) {
    if (word.clean) {
        const Seconds took = Chars{static_cast<double>(word.text.size() + 1)} / ownSpeed_;
        power_ = std::min(1.0, power_ + took * kCleanWordPower / kPowerLasts);
    }
    if (power_ >= kRekindles) {
        run().super.bestow();
    }
    const bool wrecks = word.clean && run().super.isOn();
    const MarkedWords::Mark* machine = machines_.play(word.word, wrecks, kMachineHeart);
    if (wrecks && machine != nullptr) {
        run().events.emplace_back(
            Exploded{run().world.placeOf({machine->distance, kMachineHeart}), 110_px});
    } else if (wrecks && sinceBlast_ >= kBetweenBlasts) {
        // High and far, where it hides no hazard.
        const Px ahead = 380_px + 70_px * static_cast<double>(word.text.size() % 6);
        sinceBlast_ = 0s;
        run().events.emplace_back(
            Exploded{run().world.placeOf({run().world.player.distance() + ahead, 340_px}), 55_px});
    }
}

KindName Finale::tokenOf(WordNumber word) const {
    if (machines_.waitsOn(word)) {
        return {"machine"};
    }
    return {emeralds_.waitsOn(word) ? "emerald" : ""};
}

}  // namespace qd::run
