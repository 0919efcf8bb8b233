#include "puzzle/beam.hpp"

#include <algorithm>

namespace qd::puzzle {
namespace {

bool strikesEveryMirror(const Beam& beam, const Level& level, std::span<const Mirror> mirrors) {
    const auto isUsed = [&](const Mirror& each) { return each.cell && beam.strikes(*each.cell); };
    const auto isMissed = [&](Cell cell) {
        return isFixedMirror(level.at(cell)) && !beam.strikes(cell);
    };
    return std::ranges::all_of(mirrors, isUsed) && std::ranges::none_of(level.cells(), isMissed);
}

/// Extends the beam until something stops it.
BeamEnd follow(Beam& beam, const Level& level, std::span<const Mirror> mirrors) {
    Heading heading = level.heading;
    while (true) {
        const Cell cell = beam.path.emplace_back(nextCell(beam.path.back(), heading));
        if (!level.contains(cell)) {
            return BeamEnd::Edge;
        }
        const Square square = level.at(cell);
        if (square == Square::Wall) {
            return BeamEnd::Wall;
        }
        if (square == Square::Emerald) {
            return strikesEveryMirror(beam, level, mirrors) ? BeamEnd::Emerald
                                                            : BeamEnd::MirrorUnused;
        }
        if (square == Square::Lamp && heading == level.heading) {
            return BeamEnd::Circuit;
        }
        const auto mirror = std::ranges::find(mirrors, std::optional{cell}, &Mirror::cell);
        if (mirror == mirrors.end() && !isFixedMirror(square)) {
            continue;
        }
        const std::optional<Heading> away =
            isFixedMirror(square) ? reflect(heading, square) : reflect(heading, mirror->facing);
        if (!away) {
            return BeamEnd::MirrorBack;
        }
        heading = *away;
        beam.bounces.push_back(beam.path.size() - 1);
    }
}

}  // namespace

bool Beam::strikes(Cell cell) const {
    return std::ranges::any_of(bounces, [&](std::size_t bounce) { return path[bounce] == cell; });
}

Beam traceBeam(const Level& level, std::span<const Mirror> mirrors) {
    Beam beam{.path = {level.lamp}};
    beam.end = follow(beam, level, mirrors);
    return beam;
}

}  // namespace qd::puzzle
