#include <fmt/format.h>

#include "race/room/room.hpp"
#include "screens/layout_faults.hpp"
#include "screens/races/party.hpp"
#include "screens/races/screen.hpp"
#include "support/stretched.hpp"

namespace qd::screens {
namespace {

/// A room's screens in a language 40% longer, by their text size and font.
class RoomFits : public testing::TestWithParam<std::pair<int, const char*>>, public Party {
protected:
    RoomFits() { setLanguage(stretched); }
    void TearDown() override {
        setLanguage(english);
        EXPECT_THAT(faults.all(), testing::IsEmpty());
    }

    void look(TestGame& game, int downs = 0) {
        faults.inspect(game.scene());
        for (; downs > 0; --downs) {
            game.press(Command::Down);
            faults.inspect(game.scene());
        }
    }

    std::string settings = fmt::format("[SCREEN]\ntextsize = {}\nfont = {}\nreducedmotion = on\n",
                                       GetParam().first, GetParam().second);
    TestGame& host = add("Maximiliana", 30_wpm, settings);
    TestGame& guest = add("Bartholomew", 60_wpm, settings);
    LayoutFaults faults;
};

TEST_P(RoomFits, FromTheMenuToThePodiumWithAFullRoom) {
    for (TestGame& game : games) {
        game.open(races::open(game.context(), {.mode = Mode::Race, .test = {.count = 3}}));
    }
    look(host, 3);
    host.press(Command::Enter);
    look(guest, 2);
    guest.press(Command::Enter);
    look(guest);
    wait(500ms);
    look(guest);
    guest.press(Command::Enter);
    look(guest);
    guest.type(code(), 0s);
    guest.press(Command::Enter);
    look(guest);

    const auto computer = network.computer();
    std::deque<race::Room> crowd;
    while (crowd.size() + 1 < race::kMostGuests) {
        crowd.emplace_back(*computer, race::Address{host.context().network->ownComputer()},
                           race::Hello{.code = toText(code()), .entrant = {{U"Alexandra"}}},
                           host.context().blocked());
    }
    wait(1s);
    look(guest, 40);
    look(host, 4);
    host.press(Command::Enter);
    look(host, 2);
    host.press(Command::Enter);
    wait(500ms);
    look(host);
    ASSERT_TRUE(waitFor(guest, "play"));
    guest.press(Command::Escape);
    look(guest);
    wait(7s);
    look(host);
    host.press(Command::Delete);
    ASSERT_TRUE(waitFor(host, "podium"));
    wait(2s);
    look(host, 60);
    guest.press(Command::Up, 60);
    look(guest, 60);
}

TEST_P(RoomFits, ThePodiumOfACup) {
    speeds.erase(&guest);
    host.open(races::start(host.context(), {.mode = Mode::Race, .test = {.count = 3}}));
    ASSERT_TRUE(waitFor(host, "podium"));
    wait(1s);
    look(host, 8);
}

INSTANTIATE_TEST_SUITE_P(Looks, RoomFits,
                         testing::Values(std::pair{100, "mono"}, std::pair{125, "dyslexic"},
                                         std::pair{200, "mono"}),
                         [](const auto& look) {
                             return fmt::format("At{}{}", look.param.first, look.param.second);
                         });

}  // namespace
}  // namespace qd::screens
