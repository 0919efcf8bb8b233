#include <gmock/gmock.h>

#include "race/room/classroom.hpp"
#include "race/room/finder.hpp"
#include "support/garble.hpp"

namespace qd::race {
namespace {

using testing::ElementsAre;

/// Speaks to the host byte by byte, as no game does.
class Intruder {
public:
    explicit Intruder(Classroom& room)
        : computer_{room.network.computer()}, wire_{computer_->connect(room.address)} {}

    void say(std::string bytes) { wire_->send(bytes); }
    void enter() { say(encode(Hello{.code = U"1234", .entrant = entrantOf(U"Odd", 40_wpm)})); }
    bool isConnected() { return wire_->receive(heard); }

    std::string heard;

private:
    std::shared_ptr<Network> computer_;
    std::unique_ptr<Wire> wire_;
};

TEST(RoomDoor, WrongCodesAreRefusedEverMoreSlowlyAndHoldUpNoOtherComputer) {
    Classroom room;
    const auto guesser = room.network.computer();
    for (int guess = 0; guess < 30; ++guess) {
        room.join(U"Guesser", 40_wpm, toText(std::to_string(2000 + guess)), guesser);
    }
    room.join(U"Ann");
    room.wait(1s);
    EXPECT_THAT(room.names(), ElementsAre(U"Host", U"Ann"));
    room.wait(59s);

    const auto refused = std::ranges::count_if(room.desks, [](Classroom::Desk& desk) {
        return desk.room->view().parting == Parting::WrongCode;
    });
    EXPECT_EQ(refused, 11);
}

TEST(RoomDoor, AMistypedCodeCanBePutRight) {
    Classroom room;
    const auto computer = room.network.computer();
    room.join(U"Ann", 40_wpm, U"1243", computer);
    room.wait(200ms);
    room.join(U"Ann", 40_wpm, U"1234", computer);
    room.wait(2s);
    EXPECT_THAT(room.names(), ElementsAre(U"Host", U"Ann"));
}

TEST(RoomDoor, AnotherVersionIsToldSoWhateverElseItSays) {
    Classroom room;
    Intruder newer{room};
    newer.say("{\"hello\":[2,{\"anything\":true}]}\n");
    room.wait(100ms);
    newer.isConnected();
    EXPECT_EQ(newer.heard, "{\"bye\":[\"version\"]}\n");
}

TEST(RoomDoor, ARemovedPlayerIsToldAndKeptOut) {
    Classroom room;
    const Classroom::Desk& ann = room.join(U"Ann");
    room.join(U"Bo");
    room.wait(1s);
    room.host().order([](Host& host) { host.remove(U"Ann"); });
    room.wait(1s);
    const Classroom::Desk& again = room.join(U"ANN!", 40_wpm, U"1234", ann.computer);
    room.wait(1s);

    EXPECT_EQ(ann.room->view().parting, Parting::Removed);
    EXPECT_EQ(again.room->view().parting, Parting::Removed);
    EXPECT_THAT(room.names(), ElementsAre(U"Host", U"Bo"));
}

TEST(RoomDoor, NamesAreShortPlainDistinctAndFitForChildren) {
    Classroom room;
    for (const TextView name :
         {U"Zoë", U"zoë", U"<b>{name}%s\u202E", U"arse", U"a r s e", U"4r$e 2", U"学校",
          U"  Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww", U"Cassie O’Neil"}) {
        room.join(Text{name});
    }
    room.wait(1s);
    EXPECT_THAT(room.names(),
                ElementsAre(U"Host", U"Zoë", U"zoë 2", U"bnames", U"Quill", U"Quill 2", U"Quill 3",
                            U"Quill 4", U"Wwwwwwwwwwwwwwwwwwwwwwwwwww", U"Cassie O'Neil"));
}

TEST(RoomPeers, NoBadPeerStallsOrSpoilsTheRace) {
    const std::string ping = encode(Ping{});
    const auto keysAt = [](Micros time, std::size_t count) {
        return encode(Keys{RaceNumber{1}, std::vector<Key>(count, {time, Typed{U'x'}}), time});
    };
    const auto times = [](const std::string& line, int count) {
        std::string all;
        for (; count > 0; --count) {
            all += line;
        }
        return all;
    };
    for (const std::string& trouble :
         {std::string{}, std::string{"{\"ping\":[0]"}, std::string{"\xFF\xFE\n"},
          std::string(60'000, '['), times(ping, 1000), encode(Hello{}), encode(Lobby{}),
          keysAt(1h, 1), keysAt(-1s, 1), keysAt(1s, 1) + keysAt(500ms, 1),
          times(keysAt(1s, 40), 20)}) {
        SCOPED_TRACE(trouble.substr(0, 40));
        Classroom room;
        Classroom::Desk& ann = room.join(U"Ann");
        room.wait(100ms);
        Intruder odd{room};
        odd.enter();
        room.startRace(2s);
        room.wait(kCountdown + 1s);
        ASSERT_TRUE(odd.isConnected());
        odd.say(trouble);
        room.wait(trouble.size() < 12 && !trouble.ends_with('\n') ? kLongestSilence : 5s);

        EXPECT_FALSE(odd.isConnected());
        ASSERT_TRUE(ann.standings.isFinal);
        EXPECT_TRUE(ann.standings.places[1].finish);
        EXPECT_TRUE(ann.standings.places[2].left);
    }
}

TEST(RoomPeers, OneWhoNeverReadsIsCutOff) {
    auto [writer, reader] = [] {
        TestNetwork network;
        const auto computer = network.computer();
        const auto door = computer->listen({});
        auto wire = computer->connect({computer->ownComputer()});
        return std::pair{std::move(wire), door->accept()};
    }();
    Channel channel{std::move(writer), kLongestFromGuest, 0s};
    int sent = 0;
    for (; !channel.isBroken() && sent < 1000; ++sent) {
        channel.sendEncoded(std::string(10'000, ' '));
    }
    EXPECT_LT(sent, 100);
}

TEST(RoomPeers, ACrowdOfSilentCallersKeepsNobodyOut) {
    Classroom room;
    const auto crowd = room.network.computer();
    std::vector<std::unique_ptr<Wire>> wires(300);
    room.join(U"Ann");
    std::ranges::generate(wires, [&] { return crowd->connect(room.address); });
    room.wait(1s);
    EXPECT_THAT(room.names(), ElementsAre(U"Host", U"Ann"));
    const auto stillOpen = [&] {
        return std::ranges::count_if(wires, [bytes = std::string{}](const auto& wire) mutable {
            return wire->receive(bytes);
        });
    };
    EXPECT_LE(stillOpen(), 64);
    room.wait(6s);
    EXPECT_EQ(stillOpen(), 0);
}

TEST(RoomPeers, AHostCannotShowAGuestUnfitWords) {
    for (const std::vector<Text>& words : std::vector<std::vector<Text>>{
             {U"big", U"arse"}, {U"back", U"plug"}, {U"I", U"a", U"r", U"s", U"e"}}) {
        Classroom room;
        Room& guest = *room.join(U"Ann").room;
        room.wait(1s);
        room.host().order([&words](Host& host) { host.startRace({.words = words}); });
        room.wait(1s);
        EXPECT_EQ(guest.view().parting, Parting::UnfitWords);
        EXPECT_EQ(guest.view().call, nullptr);
    }
}

TEST(RoomList, ARoomIsListedWhileItIsOpen) {
    Classroom room;
    room.join(U"Ann");
    const auto computer = room.network.computer();
    Finder finder{*computer, room.blocked};
    const auto look = [&](int seconds) {
        for (int tenth = 0; tenth < seconds * 10; ++tenth) {
            room.wait(100ms);
            finder.update();
        }
    };
    look(2);
    ASSERT_EQ(finder.rooms().size(), 1);
    EXPECT_EQ(finder.rooms().at(room.address).notice.room, U"Host");
    EXPECT_EQ(finder.rooms().at(room.address).notice.racers, 2);

    room.desks.front().room.reset();
    look(5);
    EXPECT_TRUE(finder.rooms().empty());
    EXPECT_EQ(room.desks.back().room->view().parting, Parting::Closed);
}

std::vector<std::string> oneOfEachLetter() {
    const Entrant entrant = entrantOf(U"Зоя", Wpm{41.25});
    const Heat heat = heatOf(40_wpm, true, Seed{UINT64_MAX}, 5s);
    const std::vector racers{entrant.racer, Racer{U"Bo", Runner::Moss}};
    const Place place{0.5, 2s, 3s, false, 40_wpm, {97.5}, 1, {-3.0}};
    return {encode(Hello{kProtocol, U"1234", entrant, 1s}),
            encode(Ping{2s}),
            encode(NewSpeed{30_wpm}),
            encode(Keys{RaceNumber{1},
                        {{1ms, Typed{U'a'}}, {2ms, Command::Enter}, {3ms, Command::Backspace}},
                        4ms}),
            encode(Pong{1s, 2s}),
            encode(Lobby{U"Host", racers, 1, U"english", true}),
            encode(Call{RaceNumber{1}, 9s, {racers, 0, legOf(heat, racers[0], racers)}}),
            encode(Progress{RaceNumber{1}, {{place, place}, 33s, true}}),
            encode(Goodbye{Parting::Full}),
            encode(Seek{}),
            encode(Notice{kProtocol, U"Host", kUsualPort, 3})};
}

TEST(Letters, EachIsReadAsItWasWritten) {
    for (const std::string& line : oneOfEachLetter()) {
        EXPECT_EQ(encode(decode(line).value()), line);
    }
    EXPECT_EQ(
        oneOfEachLetter().front(),
        R"({"hello":[1,"1234",[["Зоя","quill",41.25],"normal",null,["ignore","strict",true]],1000000]})"
        "\n");
}

/// With its form kept, so that it gets past the parser.
std::string withAnotherNumber(std::string line, Random& random) {
    constexpr std::array kNumbers{"0",     "1",       "-1",   "7",     "255", "0.5",
                                  "55296", "1114111", "1e14", "-1e14", "null"};
    const std::size_t from = line.find_first_of("0123456789", random.below(line.size()));
    return from == std::string::npos
               ? line
               : line.replace(from, line.find_first_not_of("0123456789.", from) - from,
                              random.pick(kNumbers));
}

TEST(Letters, GarbledOnesHarmNeitherAHostNorAGuest) {
    const std::vector<std::string> lines = oneOfEachLetter();
    Random random{Seed{5}};
    int read = 0;
    int raced = 0;
    for (int round = 0; round < 1500; ++round) {
        std::vector<std::string> sent = lines;
        std::string& line = sent[random.below(sent.size())];
        line = random.chance(0.4) ? garbled(line, random) : withAnotherNumber(line, random);
        read += decode(line) ? 1 : 0;

        auto [toGuest, guestsEnd] = shortWire();
        Guest guest{{}, std::make_shared<typing::BlockList>(shippedBlockList())};
        guest.connect(std::move(guestsEnd), 0s);
        std::string fromHost = sent[4] + sent[5] + sent[6] + sent[7];
        toGuest->send(fromHost);
        guest.work(1s);
        if (const auto call = guest.view().call; call && round % 5 == 0) {
            const Key key{1ms, Typed{call->start.leg.heat.words.front().front()}};
            placeAfter(call->start.leg, {call->start.racers.front()}, {key});
            ++raced;
        }

        TestNetwork network;
        auto [toHost, hostsEnd] = shortWire();
        Host host{{U"1234",
                   {},
                   shippedZoneRules(),
                   std::make_shared<typing::BlockList>(shippedBlockList())},
                  network.computer()->listen({}),
                  std::move(hostsEnd),
                  0s};
        toHost->send(sent[0]);
        host.work(0s);
        host.startRace(heatOf(40_wpm, true, Seed{1}, 3s));
        std::string fromGuest = sent[1] + sent[2] + sent[3];
        toHost->send(fromGuest);
        host.work(kCountdown + 1s);
    }
    EXPECT_THAT(read, testing::AllOf(testing::Gt(300), testing::Lt(1200)));
    EXPECT_GT(raced, 150);
}

TEST(Addresses, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(textOf(addressFrom(" 192.168.001.20 ").value()), "192.168.1.20");
    EXPECT_EQ(textOf(addressFrom("localhost: 80").value()), "127.0.0.1:80");
    EXPECT_EQ(addressFrom("4000"), (Address{Computer::Any, Port{4000}}));
    for (const char* wrong :
         {"", "1.2.3", "1.2.3.4.5", "256.1.1.1", "1.2.3.4:", "1.2.3.4:70000", "school-pc"}) {
        EXPECT_EQ(addressFrom(wrong), std::nullopt) << wrong;
    }
}

}  // namespace
}  // namespace qd::race
