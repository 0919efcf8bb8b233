#include "run/rush.hpp"

#include <algorithm>

namespace qd::run {
namespace {

constexpr Seconds kRushWarning{2.0};
constexpr Points kRushPointsAHazard{150};

/// Of the player's own speed. It compounds, so that no stock of lives keeps a run going for long.
double rushShare(Seconds time, const RunSetup& setup) {
    constexpr double kFirstShare = 1.07;
    return (setup.difficulty == Difficulty::Hard ? 1.03 : 1.0) *
           (setup.act ? setup.actShare(setup.act->rushPace)
                      : std::max(kFirstShare, 0.99 * std::pow(1.115, time / 60s)));
}

}  // namespace

bool Rush::follow(const Place& place) {
    const auto& words = run_.course.words();
    const auto part = words.has(place.word) ? words[place.word].plan.rush : std::nullopt;
    if (part && (stage_ == Stage::On || part->index == 0)) {
        progress_ = *part;
        if (stage_ != Stage::On) {
            begin(place);
        }
        return false;
    }
    if (stage_ == Stage::On) {
        end();
        run_.pace.refill(place.caret);
        return !crashed_;
    }
    const auto first = words.firstWhere([](const Stretch& stretch) {
        return stretch.plan.rush && stretch.plan.rush->index == 0 && !stretch.typed;
    });
    if (stage_ == Stage::None && first &&
        words[*first].end - Chars{static_cast<double>(words[*first].plan.text.size() + 1)} -
                place.caret <=
            place.ownSpeed * kRushWarning) {
        stage_ = Stage::Warning;
        progress_ = *words[*first].plan.rush;
        crashed_ = false;
        run_.events.emplace_back(RushWarned{});
    }
    return false;
}

void Rush::callOff(WordNumber current) {
    if (stage_ != Stage::On) {
        return;
    }
    for (; run_.course.words().has(current) && run_.course[current].plan.rush; ++current) {
        run_.course[current].plan.rush.reset();
        run_.course[current].plan.unbind();
    }
    end();
}

void Rush::begin(const Place& place) {
    stage_ = Stage::On;
    crashed_ = false;
    ++begun_;
    if (!run_.setup.fixedPace) {
        run_.pace.surge(place.ownSpeed * rushShare(place.time, run_.setup));
    }
    run_.pace.refill(place.caret);
    run_.events.emplace_back(RushBegan{});
}

void Rush::end() {
    stage_ = Stage::None;
    run_.pace.surge(std::nullopt);
    const Points points = run_.tally.award(ScoreSource::Rushes,
                                           kRushPointsAHazard * (crashed_ ? 0 : progress_.count));
    run_.events.emplace_back(RushEnded{!crashed_, points});
}

}  // namespace qd::run
