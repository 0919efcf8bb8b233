#include "puzzle/stage.hpp"

#include <algorithm>
#include <utility>

namespace qd::puzzle {
namespace {

constexpr Seconds kBeamTimePerCell = 75ms;
/// Enough to see that a circuit will never end.
constexpr double kCircuitLaps = 2.0;

}  // namespace

double FiredBeam::reach() const {
    return age / kBeamTimePerCell;
}

Seconds FiredBeam::sinceEnd() const {
    const double laps = beam.end == BeamEnd::Circuit ? kCircuitLaps : 1.0;
    return age - kBeamTimePerCell * laps * static_cast<double>(beam.path.size() - 1);
}

PrismStage::PrismStage(Puzzle puzzle) : puzzle_{std::move(puzzle)} {
    for (MirrorFacing facing{}; mirrors_.size() < level().mirrors; facing = turned(facing)) {
        mirrors_.push_back({.facing = facing});
    }
}

void PrismStage::apply(const Order& order, Events& events) {
    if (phase_ == StagePhase::Arranging) {
        fired_.reset();
        refusal_.reset();
        events.emplace_back(std::visit([this](auto each) { return carryOut(each); }, order));
    }
}

void PrismStage::choose(std::size_t mirror) {
    if (phase_ == StagePhase::Arranging) {
        chosen_ = mirror;
    }
}

void PrismStage::turnChosen(Events& events) {
    if (chosen_) {
        apply(TouchMirror{*chosen_}, events);
    } else if (phase_ == StagePhase::Arranging) {
        fired_.reset();
        events.emplace_back(refuse(RefusalCause::NoMirrorChosen));
    }
}

Chime PrismStage::carryOut(TouchMirror order) {
    Mirror& mirror = mirrors_.at(order.index);
    if (std::exchange(chosen_, order.index) != order.index && !mirror.cell) {
        return Chime::MirrorTake;
    }
    mirror.facing = turned(mirror.facing);
    return Chime::MirrorTurn;
}

Chime PrismStage::carryOut(FillSocket order) {
    if (!level().contains(order.cell) || level().at(order.cell) != Square::Socket) {
        return refuse(RefusalCause::NotASocket, order.cell);
    }
    if (!chosen_) {
        return refuse(RefusalCause::NoMirrorChosen);
    }
    if (const auto occupant = mirrorAt(order.cell); occupant && occupant != chosen_) {
        return refuse(RefusalCause::Occupied, order.cell);
    }
    mirrors_[*chosen_].cell = order.cell;
    return Chime::MirrorPlace;
}

Chime PrismStage::carryOut(TakeBack /*order*/) {
    if (!chosen_) {
        return refuse(RefusalCause::NoMirrorChosen);
    }
    if (!mirrors_[*chosen_].cell) {
        return refuse(RefusalCause::AlreadyInTray);
    }
    mirrors_[*chosen_].cell.reset();
    chosen_.reset();
    return Chime::MirrorTake;
}

Chime PrismStage::carryOut(FireBeam /*order*/) {
    fired_ = FiredBeam{.beam = traceBeam(level(), mirrors_)};
    phase_ = StagePhase::Firing;
    chosen_.reset();
    return Chime::BeamFire;
}

Chime PrismStage::refuse(RefusalCause cause, std::optional<Cell> cell) {
    refusal_ = StageRefusal{.cause = cause, .cell = cell};
    return Chime::Refuse;
}

void PrismStage::step(Events& events) {
    if (refusal_) {
        refusal_->age += kTick;
    }
    if (!fired_) {
        return;
    }
    const auto reached = static_cast<std::size_t>(fired_->reach());
    fired_->age += kTick;
    const auto reaches = static_cast<std::size_t>(fired_->reach());
    if (phase_ != StagePhase::Firing) {
        return;
    }
    const Beam& beam = fired_->beam;
    if (reaches > reached &&
        std::ranges::binary_search(beam.bounces, reaches % (beam.path.size() - 1))) {
        events.emplace_back(Chime::BeamBounce);
    }
    if (fired_->sinceEnd() >= 0s) {
        judge(events);
    }
}

void PrismStage::judge(Events& events) {
    if (fired_->beam.end == BeamEnd::Emerald) {
        phase_ = StagePhase::Won;
        events.emplace_back(PrismSolved{});
        return;
    }
    phase_ = --triesLeft_ > 0 ? StagePhase::Arranging : StagePhase::Lost;
    events.emplace_back(Chime::BeamFail);
}

std::optional<std::size_t> PrismStage::mirrorAt(Cell cell) const {
    const auto found = std::ranges::find(mirrors_, std::optional{cell}, &Mirror::cell);
    if (found == mirrors_.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - mirrors_.begin());
}

Order PrismStage::advice() const {
    const auto isSpare = [this](const Mirror& mirror) {
        return std::ranges::count(puzzle_.solution, mirror.cell, &Mirror::cell) == 0;
    };
    for (const Mirror& wanted : puzzle_.solution) {
        const auto occupant = mirrorAt(*wanted.cell);
        if (!occupant && chosen_ && isSpare(mirrors_[*chosen_])) {
            return FillSocket{*wanted.cell};
        }
        if (!occupant) {
            const auto spare = std::ranges::find_if(mirrors_, isSpare);
            return TouchMirror{static_cast<std::size_t>(spare - mirrors_.begin())};
        }
        if (mirrors_[*occupant].facing != wanted.facing) {
            return TouchMirror{*occupant};
        }
    }
    return FireBeam{};
}

}  // namespace qd::puzzle
