#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/events.hpp"
#include "puzzle/beam.hpp"
#include "puzzle/orders.hpp"
#include "puzzle/solver.hpp"

namespace qd::puzzle {

inline constexpr int kPrismTries = 3;

enum class StagePhase : std::uint8_t { Arranging, Firing, Won, Lost };

/// A beam that has been fired.
struct FiredBeam {
    Beam beam;
    Seconds age{};

    /// How far its tip has come, in cells. It goes on round a circuit.
    double reach() const;
    /// Negative while it is on its way.
    Seconds sinceEnd() const;
};

enum class RefusalCause : std::uint8_t { Occupied, NotASocket, NoMirrorChosen, AlreadyInTray };

struct StageRefusal {
    RefusalCause cause{};
    std::optional<Cell> cell;
    Seconds age{};
};

/// The rules of one go at a puzzle: the mirrors, the tries and the beam in flight.
class PrismStage {
public:
    explicit PrismStage(Puzzle puzzle);

    /// Does nothing unless the phase is `Arranging`.
    void apply(const Order& order, Events& events);
    /// Chooses a mirror without turning it, as the mouse does when it takes hold of one.
    void choose(std::size_t mirror);
    /// Turns the chosen mirror, or refuses if there is none.
    void turnChosen(Events& events);
    /// Advances by `kTick`.
    void step(Events& events);

    const Puzzle& puzzle() const { return puzzle_; }
    const Level& level() const { return puzzle_.level; }
    StagePhase phase() const { return phase_; }
    int triesLeft() const { return triesLeft_; }
    std::span<const Mirror> mirrors() const { return mirrors_; }
    std::optional<std::size_t> chosen() const { return chosen_; }
    std::optional<std::size_t> mirrorAt(Cell cell) const;
    /// The latest of each, until the next order.
    const std::optional<FiredBeam>& fired() const { return fired_; }
    const std::optional<StageRefusal>& refusal() const { return refusal_; }

    /// The next order on the way to the solution, from any arrangement.
    Order advice() const;

private:
    Chime carryOut(TouchMirror order);
    Chime carryOut(FillSocket order);
    Chime carryOut(TakeBack order);
    Chime carryOut(FireBeam order);
    Chime refuse(RefusalCause cause, std::optional<Cell> cell = std::nullopt);
    void judge(Events& events);

    Puzzle puzzle_;
    std::vector<Mirror> mirrors_;
    std::optional<std::size_t> chosen_;
    StagePhase phase_ = StagePhase::Arranging;
    int triesLeft_ = kPrismTries;
    std::optional<FiredBeam> fired_;
    std::optional<StageRefusal> refusal_;
};

}  // namespace qd::puzzle
