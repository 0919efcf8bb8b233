#include <fmt/format.h>
#include <gmock/gmock.h>

#include "screens/layout_faults.hpp"
#include "screens/spelling/speller.hpp"
#include "support/stretched.hpp"

namespace qd::screens {
namespace {

class SpellingFits : public testing::TestWithParam<std::tuple<int, std::string>> {
protected:
    SpellingFits() { setLanguage(stretched); }
    void TearDown() override {
        setLanguage(english);
        EXPECT_THAT(faults.all(), testing::IsEmpty());
    }

    void look() {
        game.wait(300ms);
        faults.inspect(game.scene());
    }

    void lookDown(Command key, int steps = 12) {
        for (int step = 0; step < steps; ++step) {
            faults.inspect(game.scene());
            game.press(key);
        }
    }

    Speller game{
        "word,sentence,meaning\n"
        "pronunciation,\"When we learn a new language, the pronunciation of its words is often the "
        "hardest part.\",how a word is said\n"
        "friend,My friend lives next door.,a pal\nyacht,,a boat\n",
        fmt::format("[SCREEN]\ntextsize = {}\nfont = {}\n", std::get<0>(GetParam()),
                    std::get<1>(GetParam()))};
    LayoutFaults faults;
};

TEST_P(SpellingFits, InEveryStateOfEveryScreen) {
    ASSERT_EQ(game.context().settings.textSize.value, std::get<0>(GetParam()));
    game.begin({.way = game::SpellingWay::Learn});
    look();
    game.type("p");
    look();
    game.begin({.clue = "meaning"});
    look();
    game.begin();
    look();
    game.answer("pronounciationpronounciation");
    look();
    game.answer("pronunciation");
    game.press(Command::Escape);
    look();
    for (const char* word : {"friend", "yacht", "pronunciation"}) {
        game.answer(word);
        look();
    }
    game.wait(2s);
    ASSERT_EQ(game.screenName(), "spelling_results");
    lookDown(Command::Down);
    game.open(spelling::openReview(game.context()));
    look();
    game.passDays(1);
    game.open(spelling::open(game.context(), {}));
    lookDown(Command::Tab);
    lookDown(Command::Down, 45);
    game.open(spelling::openList(game.context(), "week"));
    lookDown(Command::Down);
    lookDown(Command::Tab);
}

INSTANTIATE_TEST_SUITE_P(Looks, SpellingFits,
                         testing::Combine(testing::Values(100, 125, 200),
                                          testing::Values("mono", "dyslexic")));

}  // namespace
}  // namespace qd::screens
