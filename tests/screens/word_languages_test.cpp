#include <gmock/gmock.h>

#include "fonts/fonts.hpp"
#include "game/spelling/language.hpp"
#include "screens/options/screen.hpp"
#include "screens/spelling/speller.hpp"
#include "screens/test_game.hpp"
#include "screens/word_lists/screen.hpp"
#include "typing/languages.hpp"

namespace qd::screens {
namespace {

/// Whether the keys finish a list's first word without a slip.
bool keysTypeFirstWord(const std::string& list, std::string_view keys,
                       std::string_view settings = {}) {
    TestGame game{{}, settings};
    game.restart(game::RunRequest{.mode = Mode::List,
                                  .words = game.folder().write("list.txt", list).string()});
    game.type(keys);
    const auto words = game.all<WordDone>();
    return words.size() == 1 && game.count<KeyWrong>() == 0;
}

TEST(TypingInCapitals, EachTurkishIHasItsOwnCapital) {
    const std::string list = "# language: tr\nkışlık\nev\nsu";
    EXPECT_TRUE(keysTypeFirstWord(list, "KIŞLIK"));
    EXPECT_FALSE(keysTypeFirstWord(list, "KİŞLİK"));
    EXPECT_FALSE(keysTypeFirstWord(list, "kişlik"));
    EXPECT_TRUE(keysTypeFirstWord(list, "kislik", "[TYPING]\naccents = lenient"));
}

TEST(TypingInCapitals, AListIsKnownForTurkishByItsLetters) {
    EXPECT_TRUE(keysTypeFirstWord("İklim\nılık\nsu", "iklİm"));
    EXPECT_FALSE(keysTypeFirstWord("İklim\nılık\nsu", "IKLIM"));
    EXPECT_TRUE(keysTypeFirstWord("Island\nsun\nsea", "islanD"));
}

TEST(TypingInCapitals, GreekCapitalsNeedNoTonosButSmallLettersDo) {
    const std::string list = "ήλιος\nγάτα\nνερό";
    EXPECT_TRUE(keysTypeFirstWord(list, "ΗΛΙΟΣ"));
    EXPECT_TRUE(keysTypeFirstWord("ΗΛΙΟΣ\nΓΑΤΑ\nΝΕΡΟ", "ήλιος"));
    EXPECT_FALSE(keysTypeFirstWord(list, "ηλιος"));
    EXPECT_FALSE(keysTypeFirstWord(list, "ήλιοσ"));
    EXPECT_TRUE(keysTypeFirstWord(list, "ηλιοσ", "[TYPING]\naccents = lenient"));
}

bool isMarkedRight(const std::string& list, const std::string& answer) {
    Speller game{list};
    game.begin();
    game.answer(answer);
    return game.all<AnswerGiven>().at(0).right;
}

TEST(SpellingInCapitals, TurkishIsMarkedByItsOwnLetters) {
    EXPECT_TRUE(isMarkedRight("# language: tr\nkır", "KIR"));
    EXPECT_FALSE(isMarkedRight("# language: tr\nkır", "kir"));
    EXPECT_FALSE(isMarkedRight("# language: tr\nİzmir", "Izmir"));
    EXPECT_TRUE(isMarkedRight("IŞIK", "ışık"));
}

TEST(SpellingInCapitals, GreekNeedsItsTonosAndFinalSigmaExceptInCapitals) {
    EXPECT_TRUE(isMarkedRight("ήλιος", "ΗΛΙΟΣ"));
    EXPECT_TRUE(isMarkedRight("ΗΛΙΟΣ", "ήλιος"));
    EXPECT_FALSE(isMarkedRight("ήλιος", "Ηλιος"));
    EXPECT_FALSE(isMarkedRight("ήλιος", "ήλιοσ"));
}

/// Of a punctuated test, word by word.
std::vector<Text> punctuatedWords(TestGame& game, const std::string& list) {
    game::RunRequest request{.mode = Mode::Sprint, .words = list, .seed = Seed{1}};
    request.test.punctuation = true;
    request.test.count = 1000;
    return game.setupFor(request).vocabulary->entries;
}

TEST(PunctuatedTests, ATurkishSentenceBeginsWithTheRightI) {
    TestGame game;
    const std::vector<Text> known = game.context().words.load("turkish")->entries;
    int dotted = 0;
    for (const Text& written : punctuatedWords(game, "turkish")) {
        const Text word = runsOfLetters(written).at(0);
        EXPECT_EQ(std::ranges::count(known, lowerCase(word, Casing::Turkish)), 1) << toUtf8(word);
        dotted += word.front() == U'İ' ? 1 : 0;
    }
    EXPECT_GT(dotted, 0);
}

TEST(PunctuatedTests, EveryLanguageAsksQuestionsWithItsOwnWordsAndMark) {
    TestGame game;
    for (const typing::WordLanguage& language : typing::wordLanguages()) {
        if (!language.hasList()) {
            continue;
        }
        Text opener;
        int questions = 0;
        for (const Text& word : punctuatedWords(game, std::string{language.name})) {
            opener = opener.empty() ? runsOfLetters(word).at(0) : opener;
            const bool asks = word.find(language.punctuation.questionMark) != Text::npos;
            EXPECT_TRUE(!asks ||
                        typing::isAmong(opener, language.punctuation.askers, language.casing))
                << language.name << ' ' << toUtf8(opener);
            questions += asks ? 1 : 0;
            opener = asks || word.find_first_of(U".!") != Text::npos ? Text{} : opener;
        }
        EXPECT_GT(questions, 0) << language.name;
    }
}

TEST(SpokenLanguages, AFewWordsOfAListAreKnownForItsLanguage) {
    TestGame game;
    for (const typing::WordLanguage& language : typing::wordLanguages()) {
        if (language.hasList()) {
            const auto list = game.context().words.load(std::string{language.name});
            EXPECT_EQ(game::guessLanguage(std::span{list->entries}.subspan(700, 15),
                                          game.context().folders.assets / "words"),
                      language.code);
        }
    }
}

TEST(TypingFonts, BothShowEveryLetterOfEveryLanguage) {
    fonts::Fonts faces{fonts::fontFilesIn(QUILLDASH_FONTS)};
    for (const fonts::Font font : {fonts::Font::Mono, fonts::Font::Dyslexic}) {
        const auto imageOf = [&](char32_t letter) {
            return faces.rasterise({.character = letter, .pixelSize = 32, .font = font});
        };
        const fonts::GlyphImage missing = imageOf(U'学');
        for (const typing::WordLanguage& language : typing::wordLanguages()) {
            std::vector<fonts::GlyphImage> seen{missing, imageOf(U' ')};
            for (const char32_t letter : language.letters) {
                EXPECT_EQ(std::ranges::count(seen, imageOf(letter)), 0) << toUtf8(letter);
                EXPECT_FALSE(imageOf(upperCase(letter, language.casing)) == missing);
                seen.push_back(imageOf(letter));
            }
        }
    }
}

TEST(ManyLists, ALetterFindsAListByEitherOfItsNames) {
    TestGame game;
    game.open(word_lists::open(game.context()));
    game.type("у");
    EXPECT_TRUE(game.shows("Українська"));
    game.type("tt");
    game.press(Command::Enter);
    EXPECT_EQ(game.context().settings.words, "turkish");
}

TEST(ManyLists, ALetterFindsAListInOptionsToo) {
    TestGame game;
    game.open(options::open(game.context()));
    for (int section = 0; section < 6 && !game.shows("english"); ++section) {
        game.press(Command::Tab);
    }
    for (int row = 0; row < 12 && game.context().settings.words == "english"; ++row) {
        game.type("u");
        game.press(Command::Down);
    }
    EXPECT_EQ(game.context().settings.words, "ukrainian");
    EXPECT_TRUE(game.shows("українська"));
}

}  // namespace
}  // namespace qd::screens
