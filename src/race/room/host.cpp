#include "race/room/host.hpp"

#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"

namespace qd::race {
namespace {

constexpr Seconds kTimeToSayHello = 5s;
/// A caller is left to hang up first, since a cut can lose the last words.
constexpr Seconds kTimeToLeave = 3s;
/// Of those who are not in. One more pushes out one from the computer that has the most.
constexpr std::size_t kMostKnocking = 64;
constexpr Seconds kTellingEvery{0.2};
/// Each wrong code makes its computer wait this much longer for the next try.
constexpr Seconds kWaitForAGuess = 1s;
constexpr int kMostGuessesCounted = 8;
constexpr Seconds kGuessesForgotten = 120s;

}  // namespace

Host::Host(HostSetup setup, std::unique_ptr<Door> door, std::unique_ptr<Wire> own, Seconds now)
    : setup_{std::move(setup)}, door_{std::move(door)}, port_{door_->port()}, now_{now} {
    callers_.push_back({.channel = {std::move(own), kLongestFromGuest, now}, .since = now});
}

void Host::work(Seconds now) {
    now_ = now;
    accept();
    for (Caller& caller : callers_) {
        for (const Letter& letter : caller.channel.receive(now)) {
            hear(caller, letter);
        }
        const auto guesses = guesses_.find(caller.channel.otherEnd());
        if (caller.hello && (guesses == guesses_.end() || now >= guesses->second.nextTry)) {
            tryCode(caller, *std::exchange(caller.hello, {}));
        }
    }
    dropBroken();
    std::erase_if(guesses_, [now](const auto& guesses) {
        return now > guesses.second.nextTry + kGuessesForgotten;
    });
    if (lobbyChanged_ && now >= lobbySentAt_ + kTellingEvery) {
        sendLobby();
    }
    if (now >= progressSentAt_ + kTellingEvery) {
        sendProgress();
    }
}

void Host::setTerms(Terms terms) {
    setup_.terms = std::move(terms);
    lobbyChanged_ = true;
}

void Host::startRace(const Heat& heat) {
    if (judge_ || racers().empty()) {
        return;
    }
    std::vector<Entrant> entrants;
    for (Caller& caller : callers_) {
        caller.lane = races(caller) ? std::optional{entrants.size()} : std::nullopt;
        if (caller.lane) {
            entrants.push_back(caller.entrant);
        }
    }
    race_ = RaceNumber{static_cast<std::uint32_t>(race_) + 1};
    go_ = now_ + kCountdown;
    const Judge& judge = judge_.emplace(heat, entrants, setup_.zones);
    sendLobby();
    for (Caller& caller : callers_) {
        if (caller.stage == Stage::Seated) {
            caller.channel.send(Call{race_, go_, judge.startFor(caller.lane)});
        }
    }
}

void Host::callOffRace() {
    if (judge_) {
        judge_->callOff(now_ - go_);
    }
}

void Host::remove(const Text& name) {
    for (Caller& caller : callers_) {
        if (&caller != &callers_.front() && caller.stage == Stage::Seated &&
            caller.entrant.racer.name == name) {
            removed_.emplace(caller.channel.otherEnd(), caller.calledSelf);
            dismiss(caller, Parting::Removed);
        }
    }
}

void Host::close() {
    door_.reset();
    for (Caller& caller : callers_) {
        caller.lane.reset();
        dismiss(caller, Parting::Closed);
    }
    judge_.reset();
}

Notice Host::notice() const {
    return {.room = callers_.front().entrant.racer.name, .port = port_, .racers = racers().size()};
}

void Host::accept() {
    for (std::size_t accepted = 0; door_ && accepted < kMostGuests; ++accepted) {
        auto wire = door_->accept();
        if (!wire) {
            return;
        }
        callers_.push_back({.channel = {std::move(wire), kLongestFromGuest, now_}, .since = now_});

        std::map<Computer, std::vector<Caller*>> outside;
        std::size_t count = 0;
        for (Caller& caller : callers_) {
            if (caller.stage != Stage::Seated && !caller.channel.isBroken()) {
                outside[caller.channel.otherEnd()].push_back(&caller);
                ++count;
            }
        }
        if (count > kMostKnocking) {
            std::ranges::max_element(outside, {}, [](const auto& one) { return one.second.size(); })
                ->second.front()
                ->channel.cut();
        }
    }
}

void Host::hear(Caller& caller, const Letter& letter) {
    if (caller.stage == Stage::Leaving) {
        return;
    }
    const bool isNew = caller.stage == Stage::Knocking && !caller.hello;
    const bool isSeated = caller.stage == Stage::Seated;
    const bool isInOrder = std::visit(
        Overloaded{[&](const Hello& hello) {
                       caller.hello = hello;
                       return isNew;
                   },
                   [&](const Stranger&) {
                       dismiss(caller, Parting::OtherVersion);
                       return isNew;
                   },
                   [&](const Ping& ping) {
                       caller.channel.send(Pong{ping.sent, now_});
                       return !isNew;
                   },
                   [&](const NewSpeed& speed) {
                       caller.entrant.racer.usual = speed.usual;
                       lobbyChanged_ = true;
                       return isSeated;
                   },
                   [&](const Keys& keys) {
                       const bool counts = judge_ && keys.race == race_ && caller.lane;
                       return isSeated && (!counts || judge_->take(*caller.lane, keys, now_ - go_));
                   },
                   [](const auto&) { return false; }},
        letter);
    if (!isInOrder) {
        caller.hello.reset();
        caller.channel.cut();
        dismiss(caller, Parting::Closed);
    }
}

void Host::tryCode(Caller& caller, const Hello& hello) {
    const Computer computer = caller.channel.otherEnd();
    caller.calledSelf = caseless(screened(hello.entrant.racer, *setup_.blocked).name);
    if (caseless(hello.code) != caseless(setup_.code)) {
        Guesses& guesses = guesses_[computer];
        guesses.count = std::min(guesses.count + 1, kMostGuessesCounted);
        guesses.nextTry = now_ + kWaitForAGuess * guesses.count;
        dismiss(caller, Parting::WrongCode);
    } else if (removed_.contains({computer, caller.calledSelf})) {
        dismiss(caller, Parting::Removed);
    } else if (std::cmp_greater(std::ranges::count(callers_, Stage::Seated, &Caller::stage),
                                kMostGuests)) {
        dismiss(caller, Parting::Full);
    } else {
        seat(caller, hello);
    }
}

void Host::seat(Caller& caller, const Hello& hello) {
    std::vector<Text> names;
    for (const Caller& other : callers_) {
        names.push_back(other.stage == Stage::Seated ? other.entrant.racer.name : Text{});
    }
    caller.entrant = hello.entrant;
    Racer& racer = caller.entrant.racer;
    racer = screened(racer, *setup_.blocked);
    racer.name = distinctName(racer.name, names);
    caller.stage = Stage::Seated;
    caller.channel.send(Pong{hello.sent, now_});
    lobbyChanged_ = true;
    if (judge_) {
        caller.channel.send(Call{race_, go_, judge_->startFor({})});
    }
}

void Host::dismiss(Caller& caller, Parting why) {
    if (const auto lane = std::exchange(caller.lane, {}); lane && judge_) {
        judge_->leave(*lane);
    }
    if (caller.stage != Stage::Leaving) {
        lobbyChanged_ = lobbyChanged_ || caller.stage == Stage::Seated;
        caller.stage = Stage::Leaving;
        caller.since = now_;
        caller.hello.reset();
        caller.channel.send(Goodbye{why});
    }
}

void Host::dropBroken() {
    for (auto caller = std::next(callers_.begin()); caller != callers_.end();) {
        const Seconds waited = now_ - caller->since;
        const bool dawdles =
            (caller->stage == Stage::Knocking && !caller->hello && waited > kTimeToSayHello) ||
            (caller->stage == Stage::Leaving && waited > kTimeToLeave);
        if (dawdles || caller->channel.isBroken()) {
            caller->channel.cut();
            dismiss(*caller, Parting::Closed);
            caller = callers_.erase(caller);
        } else {
            ++caller;
        }
    }
}

void Host::sendLobby() {
    lobbyChanged_ = false;
    lobbySentAt_ = now_;
    Lobby lobby{notice().room, racers(), {}, setup_.terms.list, setup_.terms.handicap};
    std::size_t place = 0;
    for (Caller& caller : callers_) {
        lobby.own = races(caller) ? std::optional{place++} : std::nullopt;
        if (caller.stage == Stage::Seated) {
            caller.channel.send(lobby);
        }
    }
}

void Host::sendProgress() {
    if (!judge_) {
        return;
    }
    progressSentAt_ = now_;
    const Standings& standings = judge_->standingsAt(now_ - go_);
    const std::string line = encode(Progress{race_, standings});
    for (Caller& caller : callers_) {
        if (caller.stage == Stage::Seated && (standings.isFinal || !caller.channel.isBackedUp())) {
            caller.channel.sendEncoded(line);
        }
    }
    if (standings.isFinal) {
        judge_.reset();
    }
}

bool Host::races(const Caller& caller) const {
    return caller.stage == Stage::Seated && (&caller != &callers_.front() || !setup_.terms.watches);
}

std::vector<Racer> Host::racers() const {
    std::vector<Racer> all;
    for (const Caller& caller : callers_) {
        if (races(caller)) {
            all.push_back(caller.entrant.racer);
        }
    }
    return all;
}

}  // namespace qd::race
