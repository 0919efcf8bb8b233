#include "run/set_pieces/rides/stations.hpp"

#include <algorithm>

namespace qd::run::rides {
namespace {

/// Less than the shortest run-up to the next hazard.
constexpr Px kPastTheLanding = 30_px;

}  // namespace

void StationRule::step(const Moment& /*moment*/) {
    const Course& course = run().course;
    // A word's worth is known only once the next is planned.
    for (unseen_ = std::max(unseen_, course.words().first()); course.words().has(unseen_ + 1);
         ++unseen_) {
        const PlannedWord& word = course[unseen_].plan;
        if (word.setPiece() != kind()) {
            continue;
        }
        due_ -= worthOf(course, unseen_);
        if (due_ <= 0s && suits(word)) {
            stations_.push_back({.word = unseen_});
            due_ += every_;
        }
    }
    // A lost life lays the course afresh.
    for (Station& station : stations_) {
        if (station.outcome == Outcome::Open && course.words().has(station.word)) {
            const Px after = std::max(course[station.word].takeOff,
                                      course[station.word + 1].clearFrom + kPastTheLanding);
            station.distance = course.isBuilt(station.word) ? std::optional{after} : std::nullopt;
        }
    }
}

KindName StationRule::tokenOf(WordNumber word) const {
    return std::ranges::count(stations_, word, &Station::word) > 0 ? token_ : KindName{};
}

void StationRule::settle(WordNumber word, bool won) {
    const auto station = std::ranges::find(stations_, word, &Station::word);
    if (station != stations_.end() && station->outcome == Outcome::Open) {
        station->outcome = won ? Outcome::Won : Outcome::Lost;
        play(won);
    }
}

}  // namespace qd::run::rides
