#pragma once

#include <map>
#include <optional>

#include "run/course/course.hpp"

namespace qd::screens::stage::rides {

/// A length of track.
struct Span {
    Px from;
    Px to;

    bool contains(Px distance) const { return distance >= from && distance < to; }
};

/// Where a set piece lies on the track. It outlasts the words, which are dropped while in sight.
class Extent {
public:
    explicit Extent(SetPiece kind) : kind_{kind} {}

    void follow(const run::Course& course);
    /// The first that reaches into `sight`. Its ends are those of tiles, or far out of sight.
    std::optional<Span> spanIn(Span sight, const world::Track& track) const;

private:
    struct Edge {
        Px distance;
        bool opens = false;
    };

    SetPiece kind_;
    /// By the word that follows each.
    std::map<WordNumber, Edge> edges_;
};

/// Whether a ride puts ground of its own here, or none, in place of the zone's.
bool hasOwnGround(const run::Course& course, Px distance);

}  // namespace qd::screens::stage::rides
