#include <gmock/gmock.h>

#include "run/test_run.hpp"
#include "support/simulated_run.hpp"

namespace qd::run {
namespace {

class CardRun : public TestRun {
public:
    explicit CardRun(RunSetup setup = endlessFor(60_wpm, 2)) : TestRun{std::move(setup)} {
        typeUntil([this] { return state().dealer.isOffering(); });
    }

    Text wordOf(std::size_t place) const { return U" " + state().dealer.choices().at(place).word; }
};

RunSetup holding(std::string_view card) {
    RunSetup setup = endlessFor(60_wpm, 2);
    setup.cards = {KindName{card}};
    return setup;
}

TEST(Cards, ReadingThemCostsNoTimeAndNoWpmAndAWordTakesOne) {
    CardRun run;
    run.wait(40s);
    const KindName wanted = run.all<CardsOffered>().at(0).choices.at(1);
    run.type(run.wordOf(1));
    EXPECT_EQ(run.all<CardTaken>().at(0).card, wanted);
    EXPECT_FALSE(run.state().dealer.isOffering());
    EXPECT_EQ(run.count<Crashed>(), 0);
    EXPECT_NEAR(run.run().summary().figures.wpm.value, 60.0, 0.6);
    EXPECT_EQ(run.run().result().pauses, 0);
    EXPECT_THAT(run.run().result().cards, testing::ElementsAre(wanted));
}

TEST(Cards, TheGoldLetterOfATurkishListIsNeitherOfItsTwoIs) {
    RunSetup setup = holding("lucky");
    typing::Vocabulary turkish = *setup.vocabulary;
    // By their counts alone, the choice would be one of those.
    turkish.entries = {U"ata", U"tat", U"taka", U"atık", U"Irak", U"ait", U"az"};
    turkish.casing = Casing::Turkish;
    setup.vocabulary = std::make_shared<typing::Vocabulary>(turkish);
    const TestRun run{setup};
    EXPECT_THAT(run.state().hand.goldLetter().value(),
                testing::AnyOf(U'a', U'k', U'r', U't', U'z'));
}

TEST(Cards, TypingOnLetsTheOfferLapse) {
    CardRun run;
    run.typeWord();
    EXPECT_TRUE(run.state().dealer.isOffering());
    const Seconds offered = run.now();
    run.typeUntil([&] { return !run.state().dealer.isOffering(); });
    EXPECT_LT(run.now() - offered, 7s);
    EXPECT_THAT(run.state().hand.cards(), testing::IsEmpty());
}

TEST(Cards, OverdriveTakesTwoAndRaisesThePace) {
    CardRun run{holding("overdrive")};
    run.type(run.wordOf(0));
    run.type(run.wordOf(2));
    EXPECT_EQ(run.count<CardTaken>(), 2);
    EXPECT_NEAR(toWpm(TestRun{holding("overdrive")}.state().pace.now()).value, 39.0 * 1.15, 0.01);
}

TEST(Cards, TheirWordsAreInTheAlphabetOfTheList) {
    RunSetup setup = endlessFor(60_wpm, 2);
    setup.vocabulary = std::make_shared<typing::Vocabulary>(
        typing::Vocabulary{.entries = {U"дом", U"река", U"лес", U"ночь", U"трава", U"зима"},
                           .sideWords = typing::sideWordsIn(Script::Cyrillic),
                           .script = Script::Cyrillic});
    const CardRun run{setup};
    for (const Dealer::Choice& choice : run.state().dealer.choices()) {
        EXPECT_EQ(scriptOf(choice.word.front()), Script::Cyrillic);
    }
}

TEST(Cards, TheDailyOffersEveryoneTheSameWhateverTheyTake) {
    const auto offersAt = [](Wpm speed) {
        RunSetup setup = endlessFor(speed, 7);
        setup.rules = rulesFor(Mode::Daily);
        setup.difficulty = Difficulty::Relaxed;
        TestRun run{setup};
        const Seconds interval = Chars{1.0} / toCharRate(speed);
        const auto done = [&run] { return run.count<CardsOffered>() == 3; };
        speed > 50_wpm ? run.playUntil(done, interval) : run.typeUntil(done, interval);
        std::vector<KindName> firsts;
        for (const CardsOffered& offer : run.all<CardsOffered>()) {
            firsts.insert(firsts.end(), offer.choices.begin(), offer.choices.begin() + 2);
        }
        return firsts;
    };
    EXPECT_EQ(offersAt(25_wpm), offersAt(100_wpm));
}

TEST(Cards, BreathTurnsOneCrashOfAZoneIntoACloseCall) {
    TestRun run{holding("breath")};
    run.typeUpTo("spikes");
    ASSERT_TRUE(run.waitUntil([&] { return run.count<CardPlayed>() == 1; }));
    run.typeWord();
    EXPECT_EQ(run.all<WordDone>().back().grade, Grade::Close);
    EXPECT_EQ(run.count<Crashed>(), 0);
    EXPECT_TRUE(run.waitUntil([&] { return run.count<Crashed>() == 1; }));
}

TEST(Cards, GlassDoublesTheScoreAndASlipCostsFiveRings) {
    TestRun plain{endlessFor(60_wpm, 2)};
    TestRun glass{holding("glass")};
    plain.typeUntil([&] { return plain.now() > 8s; });
    glass.typeUntil([&] { return glass.now() > 8s; });
    EXPECT_NEAR(glass.tally().score / plain.tally().score, 2.0, 0.1);
    glass.tally().rings = Rings{12};
    glass.type(U"##", 0s);
    EXPECT_EQ(glass.tally().rings, Rings{7});
}

TEST(Cards, EachChangesARunAndIsSeenToOrIsHeld) {
    const auto outcomeOf = [](const RunSetup& setup) {
        TestRun run{setup};
        Random random{Seed{4}};
        for (int key = 0; key < 450; ++key) {
            // Spells of even keys and of uneven ones, with slips and a stall.
            run.wait(key % 110 == 109 ? 3600ms
                                      : 170ms * std::exp(key / 60 % 2 * 0.5 * random.normal()));
            run.type(key % 130 == 100 ? U"#" : U"", 0s);
            run.run().press({run.state().dealer.isOffering() ? *ribbonOnly(run.run())
                                                             : *suggestKey(run.run())});
        }
        return std::pair{run.tally().score, run.count<CardPlayed>()};
    };
    RunSetup plain = endlessFor(60_wpm, 2);
    const Points plainScore = outcomeOf(plain).first;
    for (const CardSpec& card : kCardSpecs) {
        const auto [score, plays] = outcomeOf(holding(card.name.text));
        const bool isHeld = card.rules.front().trigger == Trigger::Held;
        EXPECT_TRUE(isHeld ? score != plainScore : plays > 0) << card.name.text;
    }
}

}  // namespace
}  // namespace qd::run
