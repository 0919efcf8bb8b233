#include "screens/races/commentary.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace qd::screens::races {
namespace {

constexpr Seconds kNewsTime{1.8};
/// Places mean nothing in the scramble of the start.
constexpr Seconds kScramble{2.5};
/// In a big field, places change faster than anyone can read.
constexpr Seconds kQuickestNews{0.7};
constexpr Seconds kWarningOfEnd = 15s;

}  // namespace

void Commentary::update() {
    newsAge_ += kTick;
    if (newsAge_ > kNewsTime) {
        news_.clear();
    }
    if (homeFor_ || (racing_.order().isHome(own_) && isSettled())) {
        if (!homeFor_ && hasWon()) {
            events_.emplace_back(Chime::Cheer);
        }
        homeFor_ = homeFor_.value_or(0s) + kTick;
    }
    followPosition();
    const std::vector<race::Place>& places = racing_.standings().places;
    if (std::exchange(crashes_, places[own_].crashes) < places[own_].crashes) {
        tell(tr("That crash cost a second"), false);
    }
    for (std::size_t racer = 0; racer < places.size(); ++racer) {
        if (places[racer].left && !left_[racer] && racer != own_ &&
            !racing_.standings().isUnjudged) {
            tell(tr("{name} has dropped out", {{"name", racing_.start().racers[racer].name}}),
                 false);
        }
        left_[racer] = places[racer].left;
    }
}

bool Commentary::isSettled() const {
    const std::vector<race::Place>& places = racing_.standings().places;
    return std::ranges::none_of(places, [&](const race::Place& other) {
        return other.isTyping() && other.at < places[own_].finish;
    });
}

bool Commentary::hasWon() const {
    return !racing_.standings().isUnjudged && orderOf(racing_.standings().places).front() == own_;
}

void Commentary::followPosition() {
    const race::RunningOrder& order = racing_.order();
    const int before = std::exchange(position_, order.positionOf(own_));
    if (before == position_ || racing_.now() < kScramble ||
        (!news_.empty() && newsAge_ < kQuickestNews)) {
        return;
    }
    const std::size_t other = order.order().at(static_cast<std::size_t>(before) - 1);
    const bool gained = position_ < before;
    const Argument name{"name", racing_.start().racers[other].name};
    if (!racing_.standings().places[other].left) {
        events_.emplace_back(gained ? Chime::Overtake : Chime::Overtaken);
        tell(gained ? tr("You passed {name}!", {name}) : tr("{name} passed you", {name}), gained);
    }
}

void Commentary::tell(Text news, bool isGood) {
    news_ = std::move(news);
    isGoodNews_ = isGood;
    newsAge_ = 0s;
}

RaceGap Commentary::gapTo(std::size_t racer) const {
    const race::RunningOrder& order = racing_.order();
    const Argument gap{"seconds", ui::number(std::abs(order.leadOf(racer, own_).count()), 1)};
    return {upperCase(racing_.start().racers[racer].name), colourOf(racer),
            order.positionOf(racer) < position_ ? tr("{seconds} s ahead", {gap})
                                                : tr("{seconds} s behind", {gap})};
}

RaceView Commentary::describe() const {
    const race::RunningOrder& order = racing_.order();
    const race::Standings& standings = racing_.standings();
    const std::vector<race::Racer>& racers = racing_.start().racers;
    RaceView view{.position = racing_.now() > 1s ? ordinal(position_) : U"–",
                  // TRANSLATORS: under "2nd", for the size of the race. Keep it short.
                  .field = tr("OF {count}", {{"count", racers.size()}}),
                  .news = news_,
                  .isGoodNews = isGoodNews_,
                  .newsAge = newsAge_};
    std::tie(view.call, view.callAge) = racing_.call();
    if (homeFor_) {
        view.call = hasWon() ? tr("YOU WIN!") : tr("FINISHED!");
        view.callAge = *homeFor_;
    }
    const Seconds left = standings.end.value_or(Seconds::max()) - racing_.now();
    if (!standings.isFinal && left < kWarningOfEnd) {
        view.news = tr("The race ends in {seconds} s",
                       {{"seconds", std::llround(std::ceil(std::max(left.count(), 0.0)))}});
        view.isGoodNews = false;
        view.newsAge = kNewsTime;
    }

    const auto mark = [&](std::size_t racer) {
        view.markers.push_back({racers[racer].runner, colourOf(racer), order.shareOf(racer),
                                standings.places[racer].left});
    };
    for (const std::size_t racer : order.order() | std::views::reverse) {
        if (racer != own_) {
            mark(racer);
        }
    }
    mark(own_);
    for (const std::size_t racer : order.order()) {
        if (std::abs(order.positionOf(racer) - position_) == 1 && !standings.places[racer].left &&
            racing_.now() > kScramble) {
            view.gaps.push_back(gapTo(racer));
        }
    }
    return view;
}

}  // namespace qd::screens::races
