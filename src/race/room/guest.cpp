#include "race/room/guest.hpp"

#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"

namespace qd::race {
namespace {

constexpr Seconds kPingEvery{0.5};
/// Two clocks drift apart, so the quickest trip is slowly forgotten.
constexpr Seconds kTripAgeing{0.0002};

bool isWord(const Text& word) {
    return !word.empty() && std::ranges::none_of(word, isSpace);
}

}  // namespace

void Guest::connect(std::unique_ptr<Wire> wire, Seconds now) {
    hello_.sent = pingedAt_ = now;
    channel_.emplace(std::move(wire), kLongestFromHost, now).send(hello_);
}

void Guest::work(Seconds now) {
    if (!channel_) {
        return;
    }
    const std::vector<Letter> letters = channel_->receive(now);
    const bool isBroken = channel_->isBroken();
    for (const Letter& letter : letters) {
        const bool isInOrder =
            view_.parting ||
            std::visit(Overloaded{[&](const Goodbye& goodbye) {
                                      part(goodbye.why);
                                      return true;
                                  },
                                  [&](const Pong& pong) { return hear(pong, now); },
                                  [&](const Lobby& lobby) { return hear(lobby); },
                                  [&](const Call& call) { return hear(call); },
                                  [&](const Progress& progress) { return hear(progress); },
                                  [](const auto&) { return false; }},
                       letter);
        if (!isInOrder) {
            part(Parting::Lost);
        }
    }
    if (isBroken) {
        part(view_.lobby ? Parting::Lost : Parting::Unreachable);
    } else if (now >= pingedAt_ + kPingEvery) {
        pingedAt_ = now;
        send(Ping{now});
    }
}

void Guest::send(const Letter& letter) {
    if (channel_) {
        channel_->send(letter);
    }
}

void Guest::part(Parting why) {
    view_.parting = view_.parting.value_or(why);
    channel_.reset();
}

bool Guest::hear(const Pong& pong, Seconds now) {
    const Seconds trip = now - pong.sent;
    if (trip < -kTick) {
        return false;
    }
    if (trip - kTripAgeing <= quickestTrip_) {
        view_.hostAhead = pong.answered + trip / 2.0 - now;
    }
    quickestTrip_ = std::min(trip - kTripAgeing, quickestTrip_) + kTripAgeing;
    return true;
}

bool Guest::hear(Lobby lobby) {
    if (!screen(lobby.racers, lobby.own)) {
        return false;
    }
    lobby.room = screened(Racer{lobby.room}, *blocked_).name;
    lobby.list = screened(lobby.list, *blocked_);
    view_.lobby = std::make_shared<const Lobby>(std::move(lobby));
    return true;
}

bool Guest::hear(Call call) {
    Start& start = call.start;
    Heat& heat = start.leg.heat;
    if (start.racers.empty() || !screen(start.racers, start.own) || heat.words.empty() ||
        !std::ranges::all_of(heat.words, isWord) || start.leg.goal < Chars{1.0} ||
        (view_.call && call.race <= view_.call->race)) {
        return false;
    }
    if (fitWords(heat.words, blocked_->in(heat.language)) != heat.words) {
        part(Parting::UnfitWords);
        return true;
    }
    heat.list = screened(heat.list, *blocked_);
    view_.standings = std::make_shared<const Standings>(
        Standings{.places = std::vector<Place>(start.racers.size())});
    view_.call = std::make_shared<const Call>(std::move(call));
    return true;
}

bool Guest::hear(Progress progress) {
    if (!view_.call || progress.race != view_.call->race ||
        progress.standings.places.size() != view_.call->start.racers.size()) {
        return false;
    }
    view_.standings = std::make_shared<const Standings>(progress.standings);
    if (progress.standings.isFinal) {
        view_.result = std::make_shared<const Progress>(std::move(progress));
    }
    return true;
}

bool Guest::screen(std::vector<Racer>& racers, std::optional<std::size_t> own) const {
    if (racers.size() > kMostRacers || (own && *own >= racers.size())) {
        return false;
    }
    for (Racer& racer : racers) {
        racer = screened(racer, *blocked_);
    }
    return true;
}

}  // namespace qd::race
