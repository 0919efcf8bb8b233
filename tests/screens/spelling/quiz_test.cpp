#include <gmock/gmock.h>

#include "content/zones/zone.hpp"
#include "core/errors.hpp"
#include "game/spelling/asking.hpp"
#include "game/spelling/graded.hpp"
#include "game/spelling/paper.hpp"
#include "game/spelling/review.hpp"
#include "render/image_of.hpp"
#include "render/renderer.hpp"
#include "screens/spelling/speller.hpp"
#include "typing/block_list.hpp"

namespace qd::screens {
namespace {

using testing::ElementsAre;

constexpr std::string_view kFriendAndHouse =
    "word,sentence\nfriend,My friend lives next door.\nhouse,Our house is old.\n";
constexpr std::string_view kDogAndSofa = "English,German\ndog,Hund\nsofa / couch,Sofa\n";

TEST(SpellingQuiz, ThreeRightAndSevenWrongGiveThreeOutOfTenAndSevenAreDueTomorrow) {
    Speller game{
        "word\nsaid\nhouse\nwater\nschool\npeople\nagain\nfriend\nbecause\nlaugh\ncould\n"};
    game.begin();
    for (int word = 0; word < 10; ++word) {
        word < 3 ? game.answer(game.asked()) : game.miss(game.asked() + "e");
    }
    for (const char* word : {"school", "people", "again", "friend", "because", "laugh", "could"}) {
        ASSERT_EQ(game.asked(), word);
        game.answer(word);
    }
    game.wait(2s);
    EXPECT_TRUE(game.shows("3 out of 10"));
    EXPECT_TRUE(game.shows("friende"));
    EXPECT_EQ(game.count<AnswerGiven>(), 10);
    EXPECT_EQ(game.all<RunEnded>().at(0).summary.mark, (SpellingMark{3, 10}));

    game.restart();
    const history::Profile& profile = game.context().trainer.history().profile();
    EXPECT_EQ(profile.spelling.tests.at(0).mark(), (SpellingMark{3, 10}));
    EXPECT_EQ(profile.spelling.tests.at(0).list, "week");
    EXPECT_TRUE(profile.days.empty());
    EXPECT_EQ(game::wordsDueToday(game.context()), 0);
    game.passDays(1);
    EXPECT_EQ(spelling::status(game.context()), U"7 words to review");
}

TEST(SpellingQuiz, TheCollisionOverlayMarksWhereQuillStandsOnTheDeck) {
    Speller game{kFriendAndHouse};
    game.begin();
    const auto marks = [&game] {
        return std::ranges::count_if(game.scene().widgets, [](const Widget& widget) {
            const auto* disc = std::get_if<Disc>(&widget);
            return disc != nullptr && disc->colour == palette::kError;
        });
    };
    EXPECT_EQ(marks(), 0);
    game.context().settingsFile.unsaved().groundCollision = true;
    EXPECT_EQ(marks(), 1);
}

TEST(SpellingQuiz, AWordThatStaysRightComesBackAtGrowingGapsEvenWithoutItsList) {
    Speller game{kFriendAndHouse};
    game.begin();
    game.miss("frend");
    game.restart();
    remove(game.folder().path() / "words/week.csv");
    std::vector<int> days;
    for (int day = 1; day <= 16; ++day) {
        game.passDays(1);
        if (game::wordsDueToday(game.context()) > 0) {
            days.push_back(day);
            game.begin({.review = true});
            EXPECT_THAT(game.said(), ElementsAre("friend", "My friend lives next door.", "friend"));
            game.answer("friend");
        }
    }
    EXPECT_THAT(days, ElementsAre(1, 3, 7, 15));
}

TEST(SpellingQuiz, TabRepeatsItSlowlyAndTypingDoesNotCutItOff) {
    Speller game{kFriendAndHouse};
    game.begin();
    const std::size_t before = game.count<Speak>();
    game.type("frx");
    game.press(Command::Backspace);
    EXPECT_EQ(game.count<Speak>(), before);
    game.press(Command::Tab);
    EXPECT_EQ(game.all<Speak>().back().phrases.at(1).tempo, Tempo::Slow);
    game.answer("iend");
    EXPECT_TRUE(game.all<AnswerGiven>().at(0).right);
}

TEST(SpellingQuiz, AnEmptyAnswerAndAPasteAreNotTaken) {
    Speller game{kFriendAndHouse};
    game.begin();
    game.send(Pasted{U"friend"});
    game.press(Command::Enter);
    EXPECT_EQ(game.count<AnswerGiven>(), 0);
}

TEST(SpellingQuiz, AMissMustBeCopiedAndItsPlankIsBlankUntilItHasComeBack) {
    Speller game{kFriendAndHouse};
    game.begin();
    game.answer("frend");
    EXPECT_TRUE(game.shows("One letter is missing"));
    game.answer("frend");
    EXPECT_EQ(game.asked(), "friend");
    game.answer("friend");
    game.answer("house");
    game.wait(1s);
    EXPECT_TRUE(game.shows("house"));
    EXPECT_FALSE(game.shows("friend"));
    game.answer("friend");
    game.wait(500ms);
    EXPECT_TRUE(game.shows("friend"));
}

TEST(SpellingQuiz, AWordThatIsAlwaysMissedDoesNotKeepTheTestGoing) {
    Speller game{"word\nfriend\n"};
    game.begin();
    for (int time = 0; time < 3; ++time) {
        game.miss("frend");
    }
    EXPECT_EQ(game.all<RunEnded>().at(0).summary.mark, (SpellingMark{0, 1}));
}

TEST(SpellingQuiz, AQuestionsFrameIsTheSameWhateverItsAnswer) {
    const auto frameOf = [](const std::string& word, std::string_view typed) {
        Speller game{"word,sentence\n" + word + ",My " + word + " lives next door.\n" + word +
                     "s,\n"};
        game.begin();
        game.type(typed, kTick);
        game.wait(1s);
        const std::filesystem::path& assets = game.context().folders.assets;
        render::Renderer renderer{assets, game.context().fonts,
                                  looksOf(content::loadZones(assets / "zones"))};
        return render::imageOf(renderer.paint({320.0, 180.0}, game.scene(), {}, {}));
    };
    const sf::Image cat = frameOf("cat", "ca");
    EXPECT_EQ(render::difference(cat, frameOf("great-grandmother", "ca")), 0.0);
    EXPECT_GT(render::difference(cat, frameOf("cat", "co")), 0.0);
}

TEST(SpellingQuiz, TheCardsOwnWordsAreNeverTheAnswer) {
    Speller game{"word\nagain\nanswer\nenter\ntab\nhear\nword\nspell\n"};
    game.begin();
    for (int word = 0; word < 7; ++word) {
        for (const std::string& label : game.labels()) {
            EXPECT_EQ(caseless(toText(label)).find(toText(game.asked())), Text::npos) << label;
        }
        game.answer(game.asked());
    }
}

TEST(SpellingQuiz, WithNoVoiceItSaysHowToGetOneAndTheWordIsShownAndCovered) {
    Speller game{kFriendAndHouse};
    game.begin();
    game.context().voicing = Voicing::NoVoice;
    game.wait(100ms);
    EXPECT_TRUE(game.shows("espeak-ng"));
    EXPECT_TRUE(game.shows("friend"));
    game.type("f");
    game.wait(100ms);
    EXPECT_FALSE(game.shows("friend"));
    game.answer("riend");
    const history::SpellingAnswer answer =
        game::spellingBookOf(game.context()).tests.at(0).answers.at(0);
    EXPECT_TRUE(answer.right && answer.shown);
}

TEST(SpellingQuiz, SomeoneWhoCannotHearMayHaveEveryWordShownAndTheMarkSaysSo) {
    Speller game{kFriendAndHouse};
    game.begin();
    game.type("xx");
    game.click("I can't hear it");
    for (const char* word : {"friend", "house"}) {
        EXPECT_TRUE(game.shows(word));
        game.answer(word);
    }
    game.wait(2s);
    EXPECT_EQ(game.all<RunEnded>().at(0).summary.mark, (SpellingMark{2, 2}));
    EXPECT_TRUE(game.shows("shown and covered"));
}

TEST(SpellingQuiz, OnceAnAnswerIsGivenNoWordCanBePeepedAt) {
    Speller game{kFriendAndHouse};
    game.begin();
    game.answer("friend");
    EXPECT_FALSE(game.shows("I can't hear it"));
    game.press(Command::Down);
    EXPECT_FALSE(game.shows("house"));
}

TEST(SpellingQuiz, APlanksWordFollowsTheTextSize) {
    const auto sizeAt = [](const std::string& percent) {
        Speller game{kFriendAndHouse, "[SCREEN]\ntextsize = " + percent};
        game.begin();
        game.answer("friend");
        game.wait(1s);
        for (const Widget& widget : game.scene().widgets) {
            if (const auto* label = std::get_if<Label>(&widget);
                label != nullptr && label->text == U"friend") {
                return label->size;
            }
        }
        return -1.0;
    };
    EXPECT_EQ(sizeAt("200"), 2.0 * sizeAt("100"));
}

TEST(SpellingQuiz, WithSpeechOffNothingIsSaid) {
    Speller game{kFriendAndHouse, "[SOUND]\nspeech = off\n"};
    game.begin();
    EXPECT_TRUE(game.shows("friend"));
    game.answer("friend");
    EXPECT_EQ(game.count<Speak>(), 0);
}

TEST(SpellingQuiz, LearnShowsEachWordFirstAndStoresNothing) {
    Speller game{kFriendAndHouse};
    game.open(spelling::openList(game.context(), "week"));
    game.click("Look, cover, type, check");
    EXPECT_TRUE(game.shows("friend"));
    game.press(Command::Enter);
    EXPECT_FALSE(game.shows("friend"));
    game.miss("frend");
    EXPECT_TRUE(game::spellingBookOf(game.context()).tests.empty());
}

TEST(SpellingQuiz, PractiseIsARunInWhichEachWordIsSaid) {
    Speller game{kFriendAndHouse};
    game.open(spelling::openList(game.context(), "week"));
    game.click("Practise");
    game.wait(100ms);
    EXPECT_EQ(game.screenName(), "play");
    EXPECT_THAT(game.said(), ElementsAre("friend"));
    game.type("friend ");
    EXPECT_THAT(game.said(), ElementsAre("house"));
}

TEST(SpellingQuiz, AClueAsksInEitherDirection) {
    Speller game{kDogAndSofa};
    game.begin({.clue = "english"});
    EXPECT_TRUE(game.shows("dog"));
    EXPECT_FALSE(game.shows("Hund"));
    EXPECT_THAT(game.said(), ElementsAre("dog"));
    game.answer("hund");
    EXPECT_EQ(game.all<Speak>().back().phrases.at(0).language, "de");

    game.begin({.clue = "2"});
    EXPECT_EQ(game.all<QuestionAsked>().back().clue, "Hund");
    game.answer("dog");
    game.answer("couch");
    EXPECT_EQ(game.all<RunEnded>().back().summary.mark, (SpellingMark{2, 2}));
    EXPECT_THROW(game.begin({.clue = "French"}), BadInput);
}

TEST(SpellingQuiz, APlainListOfMeaningsCanBeTurnedRoundToo) {
    Speller game{""};
    const auto file = game.folder().write("pets.txt", "dog - Hund\nfish\ncat - Katze\n");
    game.open(spelling::start(game.context(), {.words = file.string(), .spelling = {.clue = "1"}}));
    game.answer("Hund");
    game.answer("Katze");
    EXPECT_EQ(game.all<RunEnded>().at(0).summary.mark, (SpellingMark{2, 2}));
}

TEST(SpellingQuiz, TheListSaysItsLanguageAndWhetherCapitalsCount) {
    Speller game{"# language: nl\nword\nHOND\nKAT\n"};
    game.begin();
    EXPECT_EQ(game.all<Speak>().back().phrases.at(0).language, "nl");
    game.answer("hond");
    EXPECT_TRUE(game.all<AnswerGiven>().at(0).right);
}

TEST(SpellingQuiz, TheMenuOffersBothDirections) {
    Speller game{kDogAndSofa};
    game.open(spelling::openList(game.context(), "week"));
    game.press(Command::Tab, 2);
    EXPECT_TRUE(game.shows("English → German"));
    game.click("From memory, for a mark");
    game.wait(kTick);
    EXPECT_EQ(game.asked(), "Hund");
}

TEST(SpellingQuiz, AWordCanBeTakenOutOfReviewForGood) {
    Speller game{kFriendAndHouse};
    game.begin();
    game.miss("frend");
    game.miss("hows");
    game.open(spelling::openReview(game.context()));
    game.press(Command::Delete);
    game.restart();
    game.passDays(1);
    const game::Paper due = game::reviewPaper(game.context());
    ASSERT_EQ(due.questions.size(), 1);
    EXPECT_EQ(due.questions[0].word, U"house");
}

TEST(SpellingQuiz, EveryGradedWordHasASentenceThatHidesItAndIsFitForChildren) {
    TestGame game;
    const auto lists = game::gradedLists(game.context());
    ASSERT_EQ(lists.size(), 42);
    EXPECT_EQ(lists.back().name, "age-11-6");
    for (const game::GradedList& list : lists) {
        const std::string file = game::spellingListFile(game.context().folders, list.name);
        for (const auto& question : game::readPaper(game.context(), {.words = file}).questions) {
            EXPECT_FALSE(game::promptOf(question).empty()) << toUtf8(question.word);
            EXPECT_TRUE(question.language.starts_with("en")) << list.name;
            EXPECT_FALSE(game.context().blocked()->blocks(question.sentence))
                << toUtf8(question.sentence);
        }
    }
}

}  // namespace
}  // namespace qd::screens
