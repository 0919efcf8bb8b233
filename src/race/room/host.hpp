#pragma once

#include <list>
#include <map>
#include <set>

#include "race/room/channel.hpp"
#include "race/room/judge.hpp"

namespace qd::race {

/// What the host has chosen for the next race.
struct Terms {
    Text list;
    bool handicap = true;
    bool watches = false;
};

struct HostSetup {
    Text code;
    Terms terms;
    std::vector<run::ZoneRules> zones;
    std::shared_ptr<const typing::BlockList> blocked;
};

/// Keeps a room: who is let in, and each race from its call to its result. Times are the
/// network's.
class Host {
public:
    /// `own` leads to the host's own game, which is a guest like the rest.
    Host(HostSetup setup, std::unique_ptr<Door> door, std::unique_ptr<Wire> own, Seconds now);

    void work(Seconds now);
    void setTerms(Terms terms);
    /// Unless one is under way, or nobody would run.
    void startRace(const Heat& heat);
    void callOffRace();
    /// That name is not let in again from that computer.
    void remove(const Text& name);
    /// Says goodbye to everyone, and lets nobody else in.
    void close();

    /// Whether any other computer is still connected.
    bool hasCallers() const { return callers_.size() > 1; }
    Notice notice() const;

private:
    enum class Stage : std::uint8_t { Knocking, Seated, Leaving };
    struct Caller {
        Channel channel;
        Seconds since{};
        Stage stage = Stage::Knocking;
        /// Waits here until its code may be tried.
        std::optional<Hello> hello;
        Entrant entrant;
        /// Its name, without the number that tells it from another.
        Text calledSelf;
        std::optional<std::size_t> lane;
    };
    /// The wrong codes from one computer.
    struct Guesses {
        int count{};
        Seconds nextTry{};
    };

    void accept();
    void hear(Caller& caller, const Letter& letter);
    void tryCode(Caller& caller, const Hello& hello);
    void seat(Caller& caller, const Hello& hello);
    void dismiss(Caller& caller, Parting why);
    void dropBroken();
    void sendLobby();
    void sendProgress();
    bool races(const Caller& caller) const;
    std::vector<Racer> racers() const;

    HostSetup setup_;
    std::unique_ptr<Door> door_;
    Port port_;
    /// The host's own game is the first.
    std::list<Caller> callers_;
    std::map<Computer, Guesses> guesses_;
    std::set<std::pair<Computer, Text>> removed_;
    Seconds now_;
    bool lobbyChanged_ = false;
    Seconds lobbySentAt_{};
    Seconds progressSentAt_{};

    RaceNumber race_{};
    Seconds go_{};
    /// While a race is under way.
    std::optional<Judge> judge_;
};

}  // namespace qd::race
