#include "screens/stage/set_pieces/rides/extent.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace qd::screens::stage::rides {
namespace {

constexpr Px kOutOfSight{1e9};

Px startOfTileAt(const world::Track& track, Px distance) {
    const bool isLaid = distance > track.tiles().front().distance && distance < track.end();
    return isLaid ? track.tileAt(distance).distance : distance;
}

}  // namespace

bool hasOwnGround(const run::Course& course, Px distance) {
    using enum SetPiece;
    constexpr std::array kOwnGround{Collapse, Cart, Ledge, Balloon, Press};
    // Beyond the last word, its ride goes on.
    SetPiece kind = None;
    for (const run::Stretch& stretch : course.words()) {
        kind = stretch.plan.setPiece();
        if (stretch.takeOff >= distance) {
            break;
        }
    }
    return std::ranges::count(kOwnGround, kind) > 0;
}

void Extent::follow(const run::Course& course) {
    const auto isMine = [&](WordNumber word) { return course[word].plan.setPiece() == kind_; };
    WordNumber word = course.words().first();
    if (edges_.empty() && course.words().has(word)) {
        edges_[word] = {-kOutOfSight, isMine(word)};
    }
    for (; course.words().has(word + 1); ++word) {
        if (isMine(word) != isMine(word + 1)) {
            edges_[word + 1] = {std::max(course[word].takeOff, course[word + 1].clearFrom),
                                isMine(word + 1)};
        }
    }
}

std::optional<Span> Extent::spanIn(Span sight, const world::Track& track) const {
    for (auto edge = edges_.begin(); edge != edges_.end(); ++edge) {
        const auto next = std::next(edge);
        const Span span{edge->second.distance,
                        next != edges_.end() ? next->second.distance : kOutOfSight};
        if (edge->second.opens && span.to > sight.from && span.from < sight.to) {
            return Span{startOfTileAt(track, span.from), startOfTileAt(track, span.to)};
        }
    }
    return std::nullopt;
}

}  // namespace qd::screens::stage::rides
