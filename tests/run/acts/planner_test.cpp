#include <gmock/gmock.h>

#include "run/test_run.hpp"

namespace qd::run {
namespace {

RunSetup actOf(std::vector<ActPart> parts, Wpm speed = 60_wpm) {
    RunSetup setup = setupForAct("1-1", speed);
    setup.act = std::make_shared<Act>(Act{.parts = std::move(parts)});
    return setup;
}

ActPart storyPart() {
    return {.line = {Section::Story}, .says = U"The pier is rather wobbly.", .inShort = U"wobbly"};
}

/// Every word, as it was typed.
std::vector<std::string> typedToTheEnd(RunSetup setup) {
    const Seconds interval = Chars{1.0} / toCharRate(*setup.recentSpeed);
    TestRun test{std::move(setup)};
    test.typeUntil([&] { return test.run().phase() == Phase::Over; }, interval);
    EXPECT_EQ(test.run().ending(), Ending::FinishLine);
    std::vector<std::string> words;
    for (const WordDone& word : test.all<WordDone>()) {
        words.push_back(word.text);
    }
    return words;
}

/// Without the plain word that leads to the finish line.
std::vector<std::string> wordsOfKind(WordKind kind, RunSetup setup = actOf({})) {
    setup.act = actOf({{.line = {Section::Calm, 10s}, .words = kind}}).act;
    std::vector<std::string> words = typedToTheEnd(std::move(setup));
    words.pop_back();
    EXPECT_GE(words.size(), 3);
    return words;
}

RunSetup withList(std::vector<Text> entries, Script script = Script::Latin) {
    RunSetup setup = actOf({storyPart()});
    setup.vocabulary = std::make_shared<typing::Vocabulary>(
        typing::Vocabulary{.entries = std::move(entries), .script = script});
    return setup;
}

TEST(ActStory, IsTypedAsWrittenAndCanEndTheAct) {
    EXPECT_THAT(typedToTheEnd(actOf({storyPart()})),
                testing::ElementsAre("The", "pier", "is", "rather", "wobbly."));
}

TEST(ActStory, IsShortForASlowTypistAndForOneWhoseSpeedIsNotKnown) {
    EXPECT_THAT(typedToTheEnd(actOf({storyPart()}, 12_wpm)), testing::ElementsAre("wobbly"));
    RunSetup first = actOf({storyPart()});
    first.recentSpeed.reset();
    EXPECT_EQ(TestRun{first}.word().plan.text, U"wobbly");
}

TEST(ActStory, GivesWayToTheListInAnotherAlphabet) {
    EXPECT_THAT(typedToTheEnd(withList({U"кот"}, Script::Cyrillic)), testing::Each("кот"));
}

TEST(ActStory, CanBeReadAtLeisure) {
    TestRun test{actOf({storyPart(), {.line = {Section::Open, 10s}, .density = 1.0}})};
    test.typeWord();
    test.wait(60s);
    test.typeUntil([&] { return test.run().phase() == Phase::Over; });
    EXPECT_EQ(test.count<Crashed>(), 0);
    EXPECT_GT(test.count<ActionBegan>(), 0);
}

TEST(ActWords, AreOfTheKindThatThePartAsksFor) {
    using testing::Each;
    const RunSetup list =
        withList({U"we",   U"red",  U"sea",  U"wave", U"grass", U"star", U"bed",  U"cat",  U"tree",
                  U"fast", U"card", U"west", U"up",   U"hop",   U"moon", U"pink", U"milk", U"you",
                  U"lion", U"hill", U"join", U"pony", U"ink",   U"on",   U"quick"});
    const auto madeOf = [](const char* keys) {
        return testing::Truly([keys](const std::string& word) {
            return word.find_first_not_of(keys) == std::string::npos;
        });
    };
    EXPECT_THAT(wordsOfKind(WordKind::LeftHand, list), Each(madeOf("qwertasdfgzxcvb")));
    EXPECT_THAT(wordsOfKind(WordKind::RightHand, list), Each(madeOf("yuiophjklnm")));
    EXPECT_THAT(wordsOfKind(WordKind::Digits),
                Each(testing::AllOf(madeOf("0123456789"), testing::SizeIs(3))));
    const std::vector<std::string> threes = wordsOfKind(WordKind::Threes);
    ASSERT_EQ(threes.size() % 3, 0);
    for (std::size_t word = 0; word < threes.size(); ++word) {
        EXPECT_EQ(threes[word], threes[word - word % 3]);
    }
}

TEST(ActWords, AListWithNoneOfTheKindLendsWhatItHas) {
    EXPECT_THAT(wordsOfKind(WordKind::TwoLetters, withList({U"because"})),
                testing::Each("because"));
}

TEST(ActPace, IsGentlerOnRequest) {
    RunSetup setup = setupForAct("3-1", 60_wpm);
    const CharRate usual = TestRun{setup}.state().pace.now();
    setup.gentler = true;
    EXPECT_LT(TestRun{setup}.state().pace.now(), usual * 0.8);
}

}  // namespace
}  // namespace qd::run
