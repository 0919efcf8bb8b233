#include "screens/stage/set_pieces/rides/ride_picture.hpp"

#include <algorithm>
#include <utility>

namespace qd::screens::stage::rides {
namespace {

constexpr Seconds kArrivalTime{1.2};
constexpr Seconds kCheerTime{1.3};

}  // namespace

void RidePicture::update(const run::Run& run, const Moment& moment) {
    const run::RunState state = run.state();
    const Px hero = state.world.player.distance();
    if (moment.cut) {
        extent_ = Extent{kind_};
    }
    extent_.follow(state.course);
    span_ = extent_.spanIn(Sketch::sightFrom(state), state.world.track);
    hero_ = {moment.cut ? hero : hero_.current, hero};
    const double way = span_ && span_->contains(hero) ? 1.0 : -1.0;
    presence_ = std::clamp(moment.cut ? way : presence_ + way * (kTick / kArrivalTime), 0.0, 1.0);
    debris_.update(moment);
    if (const int wins = follow(state, moment).wins(); std::exchange(wins_, wins) != wins) {
        cheer_ = cheer(wins);
        cheeredAt_ = moment.time.current;
    }
}

void RidePicture::describe(const run::Run& run, const Moment& moment, Scene& scene) const {
    if (!span_ && presence_ <= 0.0) {
        return;
    }
    // A fast hero has left the ride out of sight before the camera and the backdrop are back.
    const Px behind = Sketch::sightFrom(run.state()).from;
    Sketch sketch{run.state(),
                  moment,
                  {span_.value_or(Span{behind, behind}), hero_, smoothStep(presence_)},
                  scene};
    draw(run.state(), sketch);
    sketch.clip(false);
    sketch.on(RideLayer::BeforeHero);
    debris_.draw(sketch);
    if (const double share = (sketch.now() - cheeredAt_) / kCheerTime; wins_ > 0 && share < 1.0) {
        const double rise = sketch.isCalm() ? 0.0 : 40.0 * std::sqrt(share);
        sketch.words({.text = cheer_,
                      .place = sketch.inWindow({-40.0, -105.0 - rise}),
                      .size = 36.0,
                      .colour = palette::kGold.faded(4.0 * (1.0 - share))});
    }
}

std::vector<run::rides::Station> RidePicture::watch(const run::rides::StationRule& rule,
                                                    Seconds now) {
    std::vector<run::rides::Station> fresh;
    settled_.resize(rule.stations().size());
    for (std::size_t index = 0; index < settled_.size(); ++index) {
        const run::rides::Station& station = rule.stations()[index];
        if (station.outcome != run::rides::Outcome::Open && !settled_[index]) {
            settled_[index] = now;
            fresh.push_back(station);
        }
    }
    return fresh;
}

}  // namespace qd::screens::stage::rides
