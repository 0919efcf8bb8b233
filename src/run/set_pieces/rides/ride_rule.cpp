#include "run/set_pieces/rides/ride_rule.hpp"

#include <algorithm>

namespace qd::run::rides {
namespace {

constexpr Points kRidePoints{200};

}  // namespace

Seconds worthOf(const Course& course, WordNumber word) {
    if (!course.words().has(word) || course[word].plan.part == nullptr) {
        return 0s;
    }
    const PlannedWord& plan = course[word].plan;
    const bool goesOn = course.words().has(word + 1) && course[word + 1].plan.part == plan.part;
    const double ends = goesOn ? course[word + 1].plan.throughPart : 1.0;
    return plan.part->line.length * std::max(0.0, ends - plan.throughPart);
}

void RideRule::play(bool won) {
    if (won) {
        ++wins_;
        run().tally.award(ScoreSource::Moves, kRidePoints);
    }
    run().events.emplace_back(SetPiecePlayed{kind_, won, run().world.heroPlace()});
}

}  // namespace qd::run::rides
