#include <gmock/gmock.h>

#include "core/text/text_file.hpp"
#include "game/sentences.hpp"
#include "run/cards/dealer.hpp"
#include "screens/adventuring.hpp"
#include "screens/test_game.hpp"

namespace qd::screens {
namespace {

constexpr const char* kGermanMotto = "Renn so schnell, wie du tippst";

/// As a person starts it for the first time, on a system that is set to these languages.
void startAfresh(TestGame& game, const std::vector<std::string>& languages) {
    game.arrange = [=](game::GameSetup& setup) {
        setup.systemLanguages = languages;
        setup.isFirstStart = true;
    };
    game.restart();
}

bool titleIsGerman(TestGame& game) {
    return game.shows(toUtf8(inCapitals(toText(kGermanMotto)))) || game.shows(kGermanMotto);
}

TEST(Language, AFirstStartTakesTheSystemsLanguageAndKeepsItsWords) {
    TestGame game{{}, settings::defaultSettingsText()};
    startAfresh(game, {"ja_JP", "de_AT.UTF-8", "en"});
    EXPECT_TRUE(titleIsGerman(game));
    game.arrange = {};
    game.restart();
    EXPECT_FALSE(titleIsGerman(game));
    EXPECT_EQ(game.context().settings.words, "german");
}

TEST(Language, OneWithNoMenusStillGetsItsWords) {
    TestGame game;
    startAfresh(game, {"el-GR"});
    EXPECT_EQ(languageCode(), "en");
    EXPECT_EQ(game.context().settings.words, "greek");
}

TEST(Language, WordsThatSomeoneMayHaveChosenAreLeftAlone) {
    TestGame edited{{}, settings::defaultSettingsText() + "; Class 4 learns English\n"};
    startAfresh(edited, {"de"});
    EXPECT_EQ(edited.context().settings.words, "english");
    edited.stop();

    TestGame played{{}, settings::defaultSettingsText()};
    played.arrange = [](game::GameSetup& setup) { setup.systemLanguages = {"de"}; };
    played.restart();
    EXPECT_TRUE(titleIsGerman(played));
    EXPECT_EQ(played.context().settings.words, "english");
    startAfresh(played, {"en_GB", "de"});
    EXPECT_FALSE(titleIsGerman(played));
    EXPECT_EQ(played.context().settings.words, "english");
}

TEST(Language, TheTitleLeadsToTheListByKeyAndByMouse) {
    TestGame game;
    game.press(Command::Left);
    EXPECT_THAT(game.labels(), testing::IsSupersetOf({"English", "Deutsch", "Русский", "Türkçe"}));
    game.press(Command::Down);
    game.press(Command::Enter, 2);
    EXPECT_EQ(game.context().settings.words, "german");
    EXPECT_TRUE(titleIsGerman(game));
    game.restart();
    game.click("Deutsch");
    game.click("English");
    game.click("No, change nothing");
    EXPECT_FALSE(titleIsGerman(game));
    EXPECT_EQ(game.context().settings.words, "german");
}

TEST(Language, ItBelongsToTheProfileThatIsAboutToPlay) {
    TestGame game;
    for (const char* name : {"Anna", "Ben"}) {
        game.context().trainer.history().chooseProfile(name);
    }
    game.restart();
    ASSERT_EQ(game.screenName(), "profiles");
    game.press(Command::BackTab);
    game.click("Deutsch");
    EXPECT_EQ(languageCode(), "de");
    game.click("Anna");
    game.press(Command::Escape);
    EXPECT_TRUE(titleIsGerman(game));
    game.click("Anna");
    game.click("Ben");
    EXPECT_FALSE(titleIsGerman(game));
    game.click("Ben");
    game.click("Anna");
    EXPECT_TRUE(titleIsGerman(game));
}

TEST(Language, TheOptionsChangeItAtOnceEvenAfterTheFlag) {
    TestGame game;
    game.choose("Options");
    game.click("Language");
    EXPECT_EQ(game.context().settings.language, "en");
    game.press(Command::Right);
    EXPECT_TRUE(game.shows("Sprache"));
    game.arrange = [](game::GameSetup& setup) { setup.language = "en"; };
    game.restart();
    game.choose("Options");
    game.click("Language");
    EXPECT_TRUE(game.shows("Sprache"));
}

std::string wordsTypedIn(TestGame& game, std::size_t count) {
    game.playUntil([&] { return game.count<WordDone>() >= count; }, 200_wpm, 30s);
    std::string typed;
    for (const WordDone& word : game.all<WordDone>()) {
        typed += word.text + ' ';
    }
    return typed;
}

TEST(Language, TheStoryIsTypedInThatOfTheWordsAndReadInThatOfTheMenus) {
    game::RunRequest request = levelCalled("1-1");
    request.pace = 100_wpm;
    for (const auto& [settings, typed, read] :
         {std::array{"language = en\nwords = german", "Eines Morgens ", "One morning"},
          std::array{"language = de\nwords = english", "One morning, ", "Eines Morgens"},
          std::array{"language = de\nwords = greek", "Ένα πρωί, ", "Eines Morgens"}}) {
        TestGame game{request, settings};
        EXPECT_THAT(wordsTypedIn(game, 2), testing::StartsWith(typed));
        EXPECT_THAT(toUtf8(game.scene().hud.value().speech.value().says),
                    testing::StartsWith(read));
    }
}

TEST(Language, MovesCardsSentencesAndPrismFollowTheWords) {
    TestGame game{game::RunRequest{.mode = Mode::Classic}, "words = german"};
    EXPECT_THAT(wordsTypedIn(game, 8), testing::HasSubstr("spring "));

    const run::RunSetup setup = game.setupFor({});
    EXPECT_THAT(setup.vocabulary->sentences, testing::Contains(U"Alles meins!"));
    Events events;
    run::Dealer dealer{setup, Seed{1}, events};
    dealer.offer(3, 1, 0s);
    for (const run::Dealer::Choice& choice : dealer.choices()) {
        EXPECT_EQ(choice.word, setup.vocabulary->typedLanguage().find(choice.card->word));
    }

    game.restart(game::RunRequest{
        .mode = Mode::Prism, .puzzle = QUILLDASH_CHECKOUT "/assets/puzzles/01-first-light.txt"});
    game.type("feuer", 0s);
    EXPECT_EQ(game.count<KeyRight>(), 5);
}

TEST(Language, ADamagedFileLeavesTheMenusInEnglish) {
    const TemporaryFolder assets;
    assets.write("translations/de.po", "msgid \"Back\"\nmsgstr \"Zurück");
    const game::Languages languages{assets.path(), {}, "de"};
    EXPECT_EQ(tr("Back"), U"Back");
}

}  // namespace
}  // namespace qd::screens
